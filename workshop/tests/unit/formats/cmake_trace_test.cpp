#include "formats/cmake_trace.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

std::string traced(const std::string& command, const std::string& arguments,
                   const std::string& file = R"(/k\u00e4ta/test/CMakeLists.txt)") {
  return R"({"args":[)" + arguments + R"(],"cmd":")" + command + R"(","file":")" + file + "\"}\n";
}

TEST(CMakeTraces, NameWhatTheProjectCopies) {
  EXPECT_THAT(cmake_trace_in(traced("FILE", R"("COPY","a;../b","DESTINATION","/build")"), "/käta").files_read,
              ElementsAre("/käta/test/a", "/käta/b"));
}

TEST(CMakeTraces, LeaveOutWhatCMakesOwnModulesRead) {
  EXPECT_THAT(cmake_trace_in(traced("file", R"("READ","a","text")", "/usr/share/cmake/Find.cmake"), "/käta")
                  .files_read,
              IsEmpty());
}

TEST(CMakeTraces, HaveTheFirstDeclarationOfEachDependencyThatIsUsed) {
  const std::string trace = traced("FetchContent_Declare", R"("Lamp","URL","first")") +
                            traced("FetchContent_Declare", R"("lamp","URL","second")") +
                            traced("FetchContent_Declare", R"("unused","URL","third")") +
                            traced("FetchContent_Populate", R"("Lamp")", "/usr/share/cmake/Fetch.cmake");

  EXPECT_EQ(cmake_trace_in(trace, "/käta").dependencies,
            (std::map<std::string, Pieces>{{"lamp", {"URL", "first"}}}));
}

TEST(CMakeTraces, ShowAProjectThatBuildsWhileItIsConfigured) {
  EXPECT_TRUE(cmake_trace_in(traced("execute_process", R"("COMMAND","cmake","--build",".")"), "/käta")
                  .builds_while_configuring);
  EXPECT_FALSE(cmake_trace_in(traced("execute_process", R"("COMMAND","git","describe")"), "/käta")
                   .builds_while_configuring);
}

}  // namespace
}  // namespace kata

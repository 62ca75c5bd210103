#pragma once

#include <optional>

#include "model/files/snapshot.hpp"
#include "model/verdict/run.hpp"
#include "text/strings.hpp"

namespace kata {

// Every sentence that the coach adds to a tool's own words. A sentence is here only if its cause is certain.

// For a message that has the signs of a known mistake. Empty for any other.
std::string explanation_for(const std::string& message);

// For mistakes that are found by looking at the code. {} stands for a name or a place.
namespace explanation {
inline constexpr auto missing_brace =
    "This file has more { than }. By the indentation, this is the block that is not closed.";
inline constexpr auto extra_brace =
    "This file has more } than {. The extra one is here, or in the lines above.";
inline constexpr auto missing_class_name = "At {} the class's name is missing: write {}::{}.";
inline constexpr auto missing_body = "Give it a body, in a .cpp file that is built.";
inline constexpr auto second_main =
    "This main() runs in place of GoogleTest's, so no test ran. Remove it, or move it to src/main.cpp.";
inline constexpr auto reads_the_keyboard =
    "{} reads std::cin, but a test gets no keyboard input. Pass the value as a parameter.";
inline constexpr auto no_assertion = "{} checks nothing: it has no EXPECT_ or ASSERT_.";
inline constexpr auto out_of_memory = "The test ran out of memory: tests get 1 GiB.";
}  // namespace explanation

// The run as a learner needs it: with the cause of each failure, where that is certain, and a warning for a
// test that cannot fail. Its verdict stays the same.
Run explained(Run run, const Snapshot& code);

// The first error of a build, with its real place and one plain sentence, where the code shows them.
Failure explained_build_error(Failure error, const Snapshot& code);

// A main() that does not run the tests. The linker takes it in place of GoogleTest's without a word.
std::optional<Failure> second_main_in(const Snapshot& files);

}  // namespace kata

#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "formats/json.hpp"
#include "text/text.hpp"

// The tests' driver: they use the programs only as a person or a tool would.
namespace kata {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Answer {
  int code = 0;
  std::string out;
  std::string err;

  std::vector<Json> objects() const;
  Json json() const { return objects().at(0); }
};

void PrintTo(const Answer& answer, std::ostream* out);

MATCHER_P2(Exits, code, words, "") { return arg.code == code && contains(arg.out + arg.err, words); }
MATCHER(Succeeds, "") { return arg.code == 0; }

// Waits for it to come true, and is false after a minute.
bool eventually(const std::function<bool()>& condition);

// Someone's machine: a home folder with a git identity, and a workspace that may not exist yet.
class Laptop {
 public:
  explicit Laptop(const std::string& owner);

  const fs::path& home() const { return home_.path(); }
  const fs::path& workspace() const { return workspace_; }
  void moves_to(const fs::path& folder) { workspace_ = folder; }
  void sets(const std::string& name, const std::string& value) { environment_[name] = value; }

  // Commands run in the workspace once it exists, and at home until then.
  Command command(const Arguments& arguments) const;
  Answer runs(const Arguments& arguments, const std::string& input = "") const;
  Answer kata(const Arguments& arguments) const { return runs(Arguments{KATA_PROGRAMS "/kata"} + arguments); }
  // These fail the test unless they succeed.
  std::string does(const Arguments& arguments) const;
  std::string git(const Arguments& arguments) const;

  Answer starts(const std::string& exercise, const Arguments& options = {}) const {
    return kata(Arguments{"start", exercise, workspace_} + options);
  }
  Json verdict(const Arguments& options = {}) const {
    return kata(Arguments{"test", "--json"} + options).json();
  }
  Json asks(const std::string& command) const { return kata({command, "--json"}).json(); }

  void writes(const std::string& path, const std::string& text) const {
    write_file(workspace_ / path, {text});
  }
  void writes_script(const fs::path& path, const std::string& text) const;
  void adds_test(const std::string& body) const {
    writes("tests/added_test.cpp", "#include <gtest/gtest.h>\nTEST(Added, Test) { " + body + "\n}\n");
  }
  void edits(const std::string& path, const std::string& old_part, const std::string& new_part) const;
  std::string reads(const std::string& path) const {
    return read_text(workspace_ / path).value_or("(missing)");
  }

  // Whether that version of the file is on disk, or in any commit of any ref.
  bool can_recover(const std::string& path, const std::string& text) const;

 private:
  TemporaryFolder home_{fs::temp_directory_path()};
  fs::path workspace_ = home() / "my kätä";
  std::map<std::string, std::string> environment_;
};

// One person in a new bowling workspace.
class Alone : public testing::Test {
 protected:
  Alone() { ann.does({"start", "bowling", ann.workspace()}); }

  Laptop ann{"Ann"};
};

// Two people who have started bowling on one bare repository.
struct Partners {
  Partners();

  TemporaryFolder server{fs::temp_directory_path()};
  fs::path room = server.path() / "room.git";
  Laptop ann{"Ann"};
  Laptop bob{"Bob"};
};

}  // namespace kata

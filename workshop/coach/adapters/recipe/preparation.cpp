#include "adapters/recipe/toolchain.hpp"

#include <atomic>
#include "adapters/os/machine.hpp"
#include "adapters/tools/output.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

// How the driver links a test program.
struct Link {
  Arguments flags = googletest_folder_flags() + Arguments{"-pthread"};
  Arguments harness;  // First, so that its constructors are, even where their priorities are not kept.
};

// Fills a folder for one compiler: first for the plain way, and then with each shortcut that works.
class Preparation {
 public:
  Preparation(const BuildSetup& setup, const fs::path& compiler, fs::path folder)
      : setup_(setup), compiler_{compiler}, folder_(std::move(folder)) {
    remove_all(folder_);
    write_tree(folder_, setup.harness);
    write_tree(folder_, {{"trial.cpp", {"int main() { delete new int; }\n"}},
                         {"trial_test.cpp", {"TEST(Trial, Works) { EXPECT_EQ(std::string(), \"\"); }\n"}}});
    is_clang_ = contains(attempt({"--version"}).out, "clang");
  }

  // Returns why they cannot be on, if they cannot.
  std::string turn_on_checks() {
    Arguments checks = setup_.recipe.checks;
    Outcome outcome = try_checks(checks);
    if (contains(outcome.err, "LeakSanitizer"))
      outcome = try_checks(checks += Arguments{"-DWITHOUT_THE_LEAK_CHECK"});
    if (outcome.end == Outcome::End::timed_out)
      return compiler_.front() +
             ": a checked program never starts. Update the compiler, which on a Mac is Xcode's";
    if (!outcome.succeeded())
      return compiler_.front() + ": " + clipped(first_line(trimmed(outcome.err + "\nit crashes")), 200);
    compiler_ += checks;
    for (const auto& flag : setup_.recipe.checks_where_known) {
      if (attempt({"-Werror", flag, "-fsyntax-only", "trial.cpp"}).succeeded()) compiler_.push_back(flag);
    }
    return "";
  }

  void finish(const std::string& why_unchecked, const OnWait& on_wait) {
    on_wait("Preparing the compiler, 2 of 3: compiling for GoogleTest…");
    std::atomic<bool> is_precompiled = setup_.takes_shortcuts;
    std::set<std::string> ingredients;
    in_parallel(2, [&](std::size_t half) {
      if (is_precompiled &&
          !(half == 0 ? compile_the_inline_functions() : precompiles("gmock") && precompiles("gtest")))
        is_precompiled = false;
      if (half == 1) {
        compile({"-c", "reporter.cpp"});
      } else {
        compile({"-c", "limits.cpp", "checks.cpp", "missing_printers.cpp"});
        for (const auto& path : dependencies_in(
                 compile({"-M", "-include", "gmock/gmock.h", "-x", "c++", "usual_headers.hpp"}).out))
          ingredients.insert(path);
      }
    });
    on_wait("Preparing the compiler, 3 of 3: trying quicker ways to link…");
    link_.harness = {folder_ / "limits.o", folder_ / "reporter.o"};
    if (setup_.takes_shortcuts) choose_a_linker();
    require_success(trial_of(command_for(link_)));
    if (setup_.takes_shortcuts) take_shortcuts(is_precompiled);
    const Arguments linker =
        includes(shortcuts_, shortcut::direct_linking) ? command_of_the_driver() : command_for(link_);
    write_tree(folder_, {{"compiler", {joined(compiler_, "\n")}},
                         {"linker", {joined(linker, "\n")}},
                         {"shortcuts", {joined(shortcuts_, "\n")}},
                         {"family", {is_clang_ ? "clang" : ""}},
                         {"unchecked", {why_unchecked}}});
    for (const auto& file : entries_of(folder_)) ingredients.insert(file);
    std::erase_if(ingredients, [](const auto& path) { return !path.starts_with('/'); });
    write_file(folder_ / "ingredients", {joined({ingredients.begin(), ingredients.end()}, "\n")});
    write_file(folder_ / "stamp", {stamp_of({ingredients.begin(), ingredients.end()})});
  }

 private:
  Outcome use(const Arguments& command) const {
    return execute(
        {.arguments = command, .folder = folder_, .set = {"LC_ALL=C"}, .timeout = std::chrono::minutes(10)});
  }
  Outcome attempt(const Arguments& arguments) const {
    return use(compiler_ + compile_flags_of(setup_) + arguments);
  }
  Outcome compile(const Arguments& arguments) const { return require_success(attempt(arguments)); }

  Outcome require_success(Outcome outcome) const {
    if (outcome.succeeded()) return outcome;
    require_free_space(folder_);
    throw Error(compiler_.front() + " cannot build with GoogleTest: run " + setup_command() + "\n" +
                clipped(outcome.err, 600));
  }

  Outcome run_the_program() const {
    const FixedAddresses fixed;
    return execute({.arguments = {folder_ / "PROGRAM"},
                    .folder = folder_,
                    .set = {"KATA_REPORT=1"},
                    .unset = variables_of_test_frameworks,
                    .timeout = std::chrono::seconds(6)});
  }

  Outcome try_checks(const Arguments& checks) const {
    Outcome outcome = attempt(checks + Arguments{"trial.cpp", "checks.cpp", "-o", "PROGRAM"});
    // Where addresses cannot be fixed, an old AddressSanitizer fails only now and then.
    for (int runs = 0; runs < 12 && outcome.succeeded(); ++runs) outcome = run_the_program();
    return outcome;
  }

  // GoogleTest's header, or GoogleMock's.
  bool precompiles(const std::string& name) const {
    return precompile(compiler_ + compile_flags_of(setup_) + flags_to_precompile(is_clang_),
                      folder_ / (name + ".hpp"), text_to_precompile({name + "/" + name + ".h"}, folder_), {});
  }

  // clang leaves a precompiled header's inline functions out of each object. This one has those of every
  // header that may be precompiled.
  bool compile_the_inline_functions() const {
    const bool is_compiled =
        !is_clang_ ||
        (precompile(compiler_ + compile_flags_of(setup_) + flags_to_precompile(is_clang_),
                    folder_ / "all.hpp",
                    text_to_precompile({"gmock/gmock.h", folder_ / "usual_headers.hpp"}, folder_), {}) &&
         attempt({"-c", "all.hpp.gch", "-o", "all.o"}).succeeded());
    remove(folder_ / "all.hpp.gch");
    return is_compiled;
  }

  Arguments command_for(const Link& link) const {
    return compiler_ + compile_flags_of(setup_) + link.flags + link.harness +
           Arguments{"OBJECTS", folder_ / "checks.o", "-lgmock_main", "-lgmock", "-lgtest", "-o", "PROGRAM"};
  }

  // Links the trial's test, if there is one yet, and runs the program.
  Outcome trial_of(Arguments command) const {
    std::ranges::replace(command, std::string("OBJECTS"), trial_object_);
    std::erase(command, "");
    remove(folder_ / "PROGRAM");
    const Outcome linked = use(command);
    return linked.succeeded() ? run_the_program() : linked;
  }

  bool takes(const std::string& name, const Link& link) {
    const Outcome outcome = trial_of(command_for(link));
    if (!outcome.succeeded() || !contains(outcome.out, "] Finished.")) return false;
    link_ = link;
    shortcuts_.push_back(name);
    return true;
  }

  // None of these may accept what a plain link refuses, as --gc-sections would.
  void choose_a_linker() {
    for (const std::string linker : {"mold", "lld", "gold"}) {
      const Arguments flags = {"-fuse-ld=" + linker, "-Wl,--build-id=none",
                               "-Wl,--export-dynamic-symbol=__asan_default_options",
                               "-Wl,--export-dynamic-symbol=__ubsan_default_options"};
      if (takes("the linker " + linker, {link_.flags + flags, link_.harness})) return;
    }
  }

  void take_shortcuts(bool is_precompiled) {
    // clang's default is to link all of its sanitizers' code into each program, which takes longer than the
    // rest.
    for (const auto& word : arguments_in(attempt({"checks.o", "-shared-libsan", "-###"}).err)) {
      if (contains(word, "libclang_rt.asan") && word.ends_with(".so"))
        takes(
            "shared sanitizers",
            {link_.flags + Arguments{"-shared-libsan", "-Wl,-rpath," + fs::path(word).parent_path().string()},
             link_.harness});
    }
    if (is_precompiled) take_the_precompiled_headers();

    // Linking against one shared library takes half as long as against its parts.
    const std::string whole = folder_ / "harness.so";
    if (attempt(link_.flags + Arguments{"-shared", "-Wl,-s", "-Wl,--whole-archive"} + link_.harness +
                Arguments{"-lgmock", "-lgtest", "-Wl,--no-whole-archive", "-o", whole})
            .succeeded())
      takes("a shared harness", {link_.flags, {"-Wl,--no-as-needed", whole}});

    const Arguments direct = command_of_the_driver();
    if (includes(direct, "OBJECTS") && trial_of(direct).succeeded())
      shortcuts_.push_back(shortcut::direct_linking);
  }

  void take_the_precompiled_headers() {
    if (!attempt({"-include", "gtest.hpp", "-c", "trial_test.cpp"}).succeeded()) return;
    trial_object_ = "trial_test.o";
    const Arguments objects = {folder_ / "missing_printers.o", folder_ / "all.o"};
    if (!takes(shortcut::precompiled_headers,
               {link_.flags, link_.harness + (is_clang_ ? objects : Arguments{})}))
      trial_object_ = "";
    else if (can_wait_for_its_file())
      shortcuts_.push_back(shortcut::spare_compilers);
  }

  bool can_wait_for_its_file() const {
    LateInput input;
    input.end_with("#include \"" + (folder_ / "trial_test.cpp").string() + "\"\n");
    const Arguments spare = {"-include", "gmock.hpp", "-fsyntax-only", "-x", "c++", "spare.cpp.in"};
    return execute({.arguments = compiler_ + compile_flags_of(setup_) + spare,
                    .folder = folder_,
                    .timeout = std::chrono::seconds(30),
                    .input_descriptor = input.descriptor()})
        .succeeded();
  }

  // What the driver would run to link, which spares starting the driver.
  Arguments command_of_the_driver() const {
    write_file(folder_ / "OBJECTS", {});
    const Strings printed = lines_of(use(command_for(link_) + Arguments{"-###"}).err);
    const auto last = std::find_if(printed.rbegin(), printed.rend(), [](const auto& line) {
      return contains(line, " OBJECTS") || contains(line, "\"OBJECTS");
    });
    return last == printed.rend() ? Arguments{} : arguments_in(*last);
  }

  const BuildSetup& setup_;
  Arguments compiler_;
  fs::path folder_;
  bool is_clang_ = false;
  Link link_;
  std::string trial_object_;
  Names shortcuts_;
};

}  // namespace

// A false green is worse than a wait, so a slower compiler that has the checks goes before a quicker one.
Prepared prepare(const BuildSetup& setup, const fs::path& folder, const OnWait& on_wait) {
  on_wait("Preparing the compiler, 1 of 3: trying the memory checks. All this takes some seconds, once.");
  Sentences lacks;
  Sentences troubles;
  const auto succeeds = [&](const fs::path& compiler, bool wants_checks) {
    try {
      Preparation preparation(setup, compiler, folder);
      if (const std::string lack = wants_checks ? preparation.turn_on_checks() : ""; !lack.empty()) {
        lacks.push_back(lack);
        return false;
      }
      preparation.finish(wants_checks ? "" : first_line((lacks + troubles).at(0)), on_wait);
      return true;
    } catch (const Error& error) {
      require_free_space(folder);
      troubles.emplace_back(error.what());
      return false;
    }
  };
  for (const bool wants_checks : {true, false}) {
    for (const auto& compiler : compilers_of(setup.recipe)) {
      if (succeeds(compiler, wants_checks)) return prepared_in(folder).value();
    }
  }
  throw Error(troubles.at(0));
}

}  // namespace kata

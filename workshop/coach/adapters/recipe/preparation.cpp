#include "adapters/recipe/preparation.hpp"

#include "adapters/os/installation.hpp"
#include "adapters/os/platform.hpp"
#include "adapters/tools/compiler_output.hpp"
#include "model/parallel.hpp"
#include "text/columns.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

// Fills a folder for one compiler.
class Preparation {
 public:
  Preparation(const BuildSetup& setup, const fs::path& compiler, fs::path folder)
      : setup_(setup), compiler_{compiler}, folder_(std::move(folder)) {
    remove_all(folder_);
    write_tree(folder_, setup.harness);
  }

  // Returns why they cannot be on, if they cannot.
  std::string turn_on_checks() {
    write_file(folder_ / "trial.cpp", {"int main() { delete new int; }\n"});
    Outcome outcome = attempt(setup_.recipe.checks + Arguments{"trial.cpp", "checks.cpp", "-o", "PROGRAM"});
    // Where addresses cannot be fixed, an old AddressSanitizer fails only now and then.
    for (int runs = 0; runs < 12 && outcome.succeeded(); ++runs) outcome = run_the_program();
    if (!outcome.succeeded())
      return compiler_.front() + ": " + clipped(first_line(trimmed(outcome.err + "\nit crashes")), 200);
    compiler_ += setup_.recipe.checks;
    for (const auto& flag : setup_.recipe.checks_where_known) {
      if (attempt({"-Werror", flag, "-fsyntax-only", "trial.cpp"}).succeeded()) compiler_.push_back(flag);
    }
    return "";
  }

  void finish(const std::string& why_unchecked, const OnWait& on_wait) const {
    on_wait("Preparing the compiler, 2 of 3: precompiling GoogleTest…");
    in_parallel(2, [&](std::size_t half) {
      precompile(half == 0 ? "testing" : "standard");
      if (half == 1) compile({"-c", "limits.cpp", "checks.cpp", "missing_printers.cpp", "reporter.cpp"});
    });
    on_wait("Preparing the compiler, 3 of 3: choosing a linker…");
    write_tree(folder_, {{"compiler", {joined(compiler_, "\n")}},
                         {"linker", {joined(linker(), "\n")}},
                         {"unchecked", {why_unchecked}}});
    Paths ingredients = PrecompiledHeader(folder_ / "testing_warm_up.hpp", "").headers_read();
    for (const auto& file : entries_of(folder_)) ingredients.push_back(file);
    std::erase_if(ingredients, [](const auto& path) { return !path.starts_with('/'); });
    write_file(folder_ / "ingredients", {joined(ingredients, "\n")});
    write_file(folder_ / "stamp", {stamp_of({ingredients.begin(), ingredients.end()})});
  }

 private:
  Outcome attempt(const Arguments& arguments) const {
    return execute({.arguments = compiler_ + compile_flags_of(setup_) + arguments,
                    .folder = folder_,
                    .set = {"LC_ALL=C"},
                    .timeout = std::chrono::minutes(10)});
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
    return execute(
        {.arguments = {folder_ / "PROGRAM"}, .folder = folder_, .unset = {"GTEST_", "ASAN_OPTIONS"}});
  }

  // clang can also compile the header's inline functions once, into an object for every program.
  void precompile(const std::string& name) const {
    const bool is_clang = contains(compile({"--version"}).out, "clang");
    const PrecompiledHeader header(folder_ / (name + "_warm_up.hpp"), is_clang ? ".pch" : ".gch");
    compile(header.arguments() +
            (is_clang ? Arguments{"-fpch-instantiate-templates", "-fpch-codegen"} : Arguments{}));
    compile(Arguments{"-c", "-o", name + ".o"} +
            (is_clang ? Arguments{header.product()} : Arguments{"-x", "c++", "/dev/null"}));
  }

  Arguments linker() const {
    Arguments flags =
        fast_linker_flags() + googletest_folder_flags() + Arguments{"-pthread", "-o", "PROGRAM"};
    flags += shared_sanitizer_flags(flags);
    const Arguments last = Arguments{folder_ / "checks.o", "-lgmock_main"} + libraries(flags) + flags;
    compile(last);
    require_success(run_the_program());
    write_file(folder_ / "OBJECTS", {});
    const Strings printed = lines_of(compile(Arguments{"OBJECTS"} + last + Arguments{"-###"}).err);
    for (auto line = printed.rbegin(); line != printed.rend(); ++line) {
      if (contains(*line, "OBJECTS")) return arguments_in(*line);
    }
    throw Error(compiler_.front() + " does not say how it links: set KATA_CXX to clang++ or g++");
  }

  // Linking against one shared library takes half as long as against its parts. Not every system can make it.
  Arguments libraries(const Arguments& flags) const {
    Arguments parts;
    for (const char* object : {"limits.o", "reporter.o", "missing_printers.o", "testing.o", "standard.o"})
      parts.push_back(folder_ / object);
    parts += Arguments{"-lgmock", "-lgtest"};
    const std::string whole = folder_ / "harness.so";
    const Arguments shared = Arguments{"-shared", "-Wl,-s", "-Wl,--whole-archive"} + parts +
                             Arguments{"-Wl,--no-whole-archive", "-o", whole};
    const Arguments used = {"-Wl,--no-as-needed", whole, "-lgmock", "-lgtest"};
    const bool works = attempt(flags + shared).succeeded() &&
                       attempt(Arguments{"checks.o", "-lgmock_main"} + used + flags).succeeded() &&
                       run_the_program().succeeded();
    return works ? used : parts;
  }

  // clang's default is to link all of its sanitizers' code into each program, which takes longer than the
  // rest.
  Arguments shared_sanitizer_flags(const Arguments& other_flags) const {
    const Arguments trial = {"trial.cpp", "checks.o", "-shared-libsan"};
    for (const auto& word : arguments_in(attempt(trial + Arguments{"-###"}).err)) {
      if (!contains(word, "libclang_rt.asan") || !word.ends_with(".so")) continue;
      Arguments flags = {"-shared-libsan", "-Wl,-rpath," + fs::path(word).parent_path().string()};
      if (attempt(trial + flags + other_flags).succeeded() && run_the_program().succeeded()) return flags;
    }
    return {};
  }

  // None of these may accept what a plain link refuses, as --gc-sections would.
  Arguments fast_linker_flags() const {
    for (const std::string linker : {"mold", "lld", "gold"}) {
      Arguments flags = {"-fuse-ld=" + linker, "-Wl,--build-id=none",
                         "-Wl,--export-dynamic-symbol=__asan_default_options",
                         "-Wl,--export-dynamic-symbol=__ubsan_default_options"};
      if (attempt(flags + Arguments{"-Wl,--version"}).succeeded()) return flags;
    }
    return {};
  }

  const BuildSetup& setup_;
  Arguments compiler_;
  fs::path folder_;
};

}  // namespace

Arguments PrecompiledHeader::arguments() const {
  return {"-c", "-MD", "-MF", header_.string() + ".d", "-x", "c++-header", header_, "-o", product_};
}

void PrecompiledHeader::note_as_made() const { write_file(header_.string() + ".stamp", {stamp()}); }

bool PrecompiledHeader::is_up_to_date() const { return read_text(header_.string() + ".stamp") == stamp(); }

std::string PrecompiledHeader::stamp() const {
  const Paths read = headers_read();
  return stamp_of({read.begin(), read.end()}) + stamp_of({product_});
}

Paths PrecompiledHeader::headers_read() const {
  return dependencies_in(read_text(header_.string() + ".d").value_or(""));
}

Arguments compile_flags_of(const BuildSetup& setup) {
  // libc++ would hide its inline functions in the shared library that holds the precompiled ones.
  const std::string visibly = "-D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS";
  return setup.flags() +
         Arguments{"-O0", "-pipe", "-g1", "-gdwarf-4", "-fPIC", "-fdiagnostics-color=never", visibly};
}

std::vector<fs::path> compilers_of(const Recipe& recipe) {
  const std::string chosen = environment("KATA_CXX");
  std::vector<fs::path> compilers;
  for (const auto& name : chosen.empty() ? recipe.compilers : Names{chosen}) {
    if (const auto path = find_program(name)) compilers.push_back(*path);
  }
  if (!compilers.empty()) return compilers;
  throw Error(chosen.empty() ? "no C++ compiler called " + joined(recipe.compilers, " or ") +
                                   ": check `compilers` in " + Recipe::path + ", or run " + setup_command()
                             : "KATA_CXX names " + chosen + ", which is not a program: run unset KATA_CXX");
}

std::optional<Prepared> prepared_in(const fs::path& folder) {
  const auto stored = [&](const char* name) { return read_text(folder / name).value_or(""); };
  const Paths ingredients = lines_of(stored("ingredients"));
  if (stored("stamp") != stamp_of({ingredients.begin(), ingredients.end()})) return std::nullopt;
  return Prepared{lines_of(stored("compiler")),
                  lines_of(stored("linker")),
                  stored("unchecked"),
                  {ingredients.begin(), ingredients.end()},
                  stored("stamp")};
}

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

#include "system/toolchain.hpp"

#include <fmt/core.h>

#include <iomanip>
#include <sstream>

#include "model/error.hpp"
#include "system/cache.hpp"
#include "system/installation.hpp"
#include "system/parallel.hpp"
#include "system/process.hpp"

namespace kata {
namespace {

// Splits at blanks, and takes off the quotes that compiler drivers print.
Words words_of(const std::string& text) {
  std::istringstream stream(text);
  Words words;
  for (std::string word; stream >> std::quoted(word);) words.push_back(word);
  return words;
}

Snapshot harness() {
  return overlaid(read_tree(data_folder() / "workshop/template/cmake"),
                  read_tree(data_folder() / "workshop/harness"));
}

Words compile_flags() {
  return language_flags() +
         Words{"-O0", "-Wall", "-Wextra", "-fPIC", "-ffunction-sections", "-fdiagnostics-color=never"};
}

fs::path folder_for(const fs::path& compiler) {
  const std::string search_paths =
      environment("CPATH") + environment("CPLUS_INCLUDE_PATH") + environment("LIBRARY_PATH");
  const std::string key =
      stamp_of({compiler}) + joined(compile_flags(), " ") + fingerprint(harness()) + search_paths;
  return cache_folder() / "toolchains" / digest(key);
}

// What was precompiled there, as a digest; empty if nothing was, or if a system header has changed since.
std::string valid_stamp_in(const fs::path& folder) {
  const std::string stamp = read_text(folder / "stamp").value_or("");
  return stamp == stamp_of(lines_of(read_text(folder / "headers").value_or(""))) ? stamp : "";
}

// Fills a toolchain's folder: the precompiled headers, the harness's objects and the linker's command line.
class Preparation {
 public:
  Preparation(fs::path compiler, fs::path folder)
      : compiler_(std::move(compiler)), folder_(std::move(folder)) {
    remove_all(folder_);
    write_tree(folder_, harness());
    is_clang_ = contains(compile({"--version"}).out, "clang");
  }

  void run() const {
    in_parallel(2, [&](std::size_t half) {
      precompile(half == 0 ? "testing" : "standard");
      if (half == 1) compile({"-c", "limits.cpp"});
    });
    write_file(folder_ / "linker", {joined(linker(), "\n")});
    Words headers = words_of(read_text(folder_ / "testing.d").value_or(""));
    std::erase_if(headers, [](const auto& word) { return !word.starts_with('/'); });
    write_file(folder_ / "headers", {joined(headers, "\n")});
    write_file(folder_ / "stamp", {stamp_of(headers)});
  }

 private:
  Outcome attempt(const Words& words) const {
    return execute({.words = Words{compiler_} + compile_flags() + words, .folder = folder_});
  }

  Outcome compile(const Words& words) const {
    Outcome outcome = attempt(words);
    if (outcome.succeeded()) return outcome;
    throw Error(fmt::format("{} cannot build with GoogleTest: run {}\n{}", compiler_.string(),
                            setup_command(), clipped(outcome.err, 600)));
  }

  // Both compilers take "-include NAME" to mean NAME.pch or NAME.gch when that is there.
  void precompile(const std::string& name) const {
    const std::string header = name + "_warm_up.hpp";
    const Words words = {"-MD", "-MF", name + ".d", "-x", "c++-header", folder_ / header};
    if (is_clang_) {
      compile(words + Words{"-fpch-instantiate-templates", "-fpch-codegen", "-o", header + ".pch"});
      compile({"-c", header + ".pch", "-o", name + ".o"});
    } else {
      compile(words + Words{"-o", header + ".gch"});
      compile({"-c", "-x", "c++", "/dev/null", "-o", name + ".o"});
    }
  }

  // The command that the driver would run, which spares starting the driver on every save.
  Words linker() const {
    write_file(folder_ / "OBJECTS", {});
    const Words flags = fast_linker_flags() + Words{"-pthread", "-o", "PROGRAM"};
    const Words inputs = Words{folder_ / "limits.o", "OBJECTS", "-lgmock_main"} + libraries(flags);
    const Words printed = lines_of(compile(inputs + flags + Words{"-###"}).err);
    for (auto line = printed.rbegin(); line != printed.rend(); ++line) {
      if (contains(*line, "OBJECTS")) return words_of(*line);
    }
    throw Error(compiler_.string() + " does not say how it links: set KATA_CXX to clang++ or g++");
  }

  // Linking against one shared library takes half as long as against its parts. Not every system can make it.
  Words libraries(const Words& flags) const {
    const Words parts = {folder_ / "testing.o", folder_ / "standard.o", "-lgmock", "-lgtest"};
    const Words whole = {folder_ / "harness.so", "-Wl,--allow-shlib-undefined"};
    const Words recipe = Words{"-shared", "-Wl,--whole-archive"} + parts +
                         Words{"-Wl,--no-whole-archive", "-o", whole.front()};
    const bool works =
        attempt(flags + recipe).succeeded() && attempt(Words{"-lgmock_main"} + whole + flags).succeeded() &&
        execute(
            {.words = {folder_ / "PROGRAM", "--gtest_list_tests"}, .folder = folder_, .unset = {"GTEST_"}})
            .succeeded();
    return works ? whole : parts;
  }

  // Debian's GoogleTest lacks printers that the precompiled code names but never calls: hence gc-sections.
  Words fast_linker_flags() const {
    if (contains(compile({"-dumpmachine"}).out, "apple")) return {"-Wl,-dead_strip"};
    for (const std::string linker : {"mold", "lld", "gold"}) {
      Words flags = {"-fuse-ld=" + linker, "-Wl,--gc-sections", "-Wl,--build-id=none", "-Wl,-s"};
      if (attempt(flags + Words{"-Wl,--version"}).succeeded()) return flags;
    }
    return {"-Wl,--gc-sections"};
  }

  fs::path compiler_;
  fs::path folder_;
  bool is_clang_ = false;
};

}  // namespace

Words language_flags() { return {"-std=c++20", "-D_GLIBCXX_ASSERTIONS", "-Isrc", "-Igiven"}; }

std::string forced_header_of(const std::string& unit) {
  return unit.starts_with("tests/") ? "testing.hpp" : "standard.hpp";
}

Words package_config(const std::string& what, const Words& packages) {
  if (packages.empty()) return {};
  const Outcome outcome = execute({.words = Words{"pkg-config", what, "--"} + packages});
  if (outcome.succeeded()) return words_of(outcome.out);
  throw Error(
      fmt::format("this exercise needs the libraries {}: run {}", joined(packages, ", "), setup_command()));
}

fs::path Toolchain::compiler() {
  const std::string chosen = environment("KATA_CXX");
  for (const auto& name : chosen.empty() ? Words{"clang++", "g++", "c++"} : Words{chosen}) {
    if (const auto path = find_program(name)) return *path;
  }
  throw Error(chosen.empty() ? "no C++ compiler: run " + setup_command()
                             : "KATA_CXX names " + chosen + ", which is not a program: run unset KATA_CXX");
}

bool Toolchain::is_prepared() { return !valid_stamp_in(folder_for(compiler())).empty(); }

Toolchain::Toolchain(const Words& packages)
    : compiler_(compiler()),
      folder_(folder_for(compiler_)),
      package_flags_(package_config("--cflags", packages)),
      package_libraries_(package_config("--libs", packages)) {
  const FileLock lock(folder_.string() + ".lock");
  std::string stamp = valid_stamp_in(folder_);
  if (stamp.empty()) {
    Preparation(compiler_, folder_).run();
    stamp = valid_stamp_in(folder_);
  }
  linker_ = lines_of(read_text(folder_ / "linker").value_or(""));
  identity_ = folder_.filename().string() + stamp +
              joined(package_flags_ + package_config("--modversion", packages), " ");
}

Words Toolchain::compile_command(const std::string& unit, const fs::path& object) const {
  const fs::path header = folder_ / replaced(forced_header_of(unit), ".hpp", "_warm_up.hpp");
  return Words{compiler_} + compile_flags() + package_flags_ +
         Words{"-include", header, "-c", unit, "-o", object};
}

Words Toolchain::link_command(const Words& objects, const fs::path& program) const {
  Words command;
  for (const auto& word : linker_) {
    command = std::move(command) + (word == "OBJECTS" ? objects + package_libraries_
                                                      : Words{word == "PROGRAM" ? program.string() : word});
  }
  return command;
}

}  // namespace kata

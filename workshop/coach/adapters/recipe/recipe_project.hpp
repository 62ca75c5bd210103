#pragma once

#include "adapters/recipe/native_runner.hpp"
#include "adapters/tools/libclang_reader.hpp"
#include "ports/project.hpp"

namespace kata {

// Reads an exercise's code as the runner's compiler sees it.
class NativeReader : public LibclangReader {
 public:
  explicit NativeReader(const NativeRunner& runner) : runner_(runner) {}

  Outlines outlines_of(const Snapshot& code, const std::string& folder) const override;

 private:
  static fs::path precompiled(const std::string& header, const Toolchain& toolchain,
                              const Arguments& system_headers);

  const NativeRunner& runner_;
};

// An exercise's workspace, which the coach builds itself, as its cmake/recipe.toml says.
class RecipeProject : public Project {
 public:
  RecipeProject(fs::path root, Names packages, const OnWait& on_wait)
      : root_(std::move(root)), packages_(std::move(packages)), runner_(packages_, on_wait) {}

  const TestRunner& runner() const override { return runner_; }
  const CodeReader& reader() const override { return reader_; }
  Coverage coverage_of(const Snapshot& code, Duration timeout) const override;
  void forget_builds(const Snapshot& code) override;

  // Writes build/compile_commands.json, where clangd looks, so that an editor knows the flags at once.
  void prepare_for_edits(const Snapshot& code, const Cancellation& cancelled) const override;

 private:
  fs::path root_;
  Names packages_;
  NativeRunner runner_;
  NativeReader reader_{runner_};
  mutable Paths known_to_editors_;
};

}  // namespace kata

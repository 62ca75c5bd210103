#pragma once

#include "adapters/recipe/native_build.hpp"
#include "adapters/tools/cache.hpp"
#include "adapters/tools/measuring.hpp"

namespace kata {

// An exercise's workspace. The coach builds it as its cmake/recipe.toml says, without CMake, and runs the
// tests under the limits of workshop/coach/files/harness.
class RecipeProject : public Project {
 public:
  explicit RecipeProject(Names packages = {}, OnWait on_wait = {}, fs::path root = {})
      : packages_(std::move(packages)), on_wait_(std::move(on_wait)), root_(std::move(root)) {}

  std::unique_ptr<TestProgram> build(const Snapshot& code, const Cancellation& cancelled) const override;
  Caveat caveat_for(const Snapshot& code) const override;
  bool has_other_inputs_changed() const override { return !outside_files_.changed().empty(); }
  void look_ahead(const Snapshot& code, const Cancellation& cancelled) const override;
  void build_ahead(const Snapshot& code, const Cancellation& cancelled) const override;
  bool can_read_code() const override { return exists(syntax_program()); }
  Outlines outlines_of(const Snapshot& code, const std::string& folder) const override;
  Coverage coverage_of(const Snapshot& code, Duration timeout) const override;
  void forget_builds(const Snapshot& code) override;
  // Writes build/compile_commands.json, where clangd looks, so that an editor knows the flags at once.
  void prepare_for_edits(const Snapshot& code, const Cancellation& cancelled) const override;

  // It follows the recipe among the files, and is prepared when it is first needed.
  std::shared_ptr<const Toolchain> toolchain_for(const Snapshot& files) const;

 private:
  Names packages_;
  OnWait on_wait_;
  fs::path root_;
  mutable std::mutex mutex_;
  mutable Snapshot made_from_;
  mutable std::shared_ptr<const Toolchain> toolchain_;
  mutable SpareCompilers spares_;
  mutable OutsideFiles outside_files_;
  mutable std::unique_ptr<TestProgram> built_ahead_;
  mutable std::string built_ahead_for_;
  mutable Paths known_to_editors_;
};

}  // namespace kata

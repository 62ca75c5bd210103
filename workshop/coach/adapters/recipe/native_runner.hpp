#pragma once

#include <memory>
#include <mutex>
#include <utility>

#include "adapters/recipe/spare_compilers.hpp"
#include "adapters/tools/outside_files.hpp"
#include "ports/test_runner.hpp"

namespace kata {

// Builds with this machine's compiler, without CMake, and runs the tests under the limits of
// workshop/coach/files/harness.
class NativeRunner : public TestRunner {
 public:
  explicit NativeRunner(Names packages = {}, OnWait on_wait = {})
      : packages_(std::move(packages)), on_wait_(std::move(on_wait)) {}

  std::unique_ptr<TestProgram> build(const Snapshot& code, const Cancellation& cancelled) const override;
  Caveat caveat_for(const Snapshot& code) const override;
  bool has_other_inputs_changed() const override { return !outside_files_.changed().empty(); }
  void look_ahead(const Snapshot& code, const Cancellation& cancelled) const override;
  void build_ahead(const Snapshot& code, const Cancellation& cancelled) const override;

  // It follows the recipe among the files, and is prepared when it is first needed.
  std::shared_ptr<const Toolchain> toolchain_for(const Snapshot& files) const;

 private:
  struct BuiltAhead;

  Names packages_;
  OnWait on_wait_;
  mutable std::mutex mutex_;
  mutable Snapshot made_from_;
  mutable std::shared_ptr<const Toolchain> toolchain_;
  mutable SpareCompilers spares_;
  mutable OutsideFiles outside_files_;
  mutable std::shared_ptr<BuiltAhead> built_ahead_;
};

}  // namespace kata

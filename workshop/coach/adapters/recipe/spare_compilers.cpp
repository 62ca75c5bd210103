#include "adapters/recipe/native_build.hpp"

#include <set>
#include <thread>

#include "adapters/tools/output.hpp"
#include "model/files/snapshot.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

constexpr std::size_t most_spares = 11;

// A compiler drops the folders of its include path that are not there when it starts.
std::set<std::string> folders_with_code_in(const Snapshot& code) {
  std::set<std::string> folders;
  for (const auto& [path, file] : code) folders.insert(fs::path(path).parent_path());
  return folders;
}

// "In file included from" the two files through which a spare compiler reaches the pair's.
std::string without_our_own_includes(const std::string& output) {
  std::string kept;
  for (const auto& line : lines_of(output)) {
    if (!contains(line, " from ") || !contains_any(line, {"/spare.cpp.in:", "/dev/stdin:"}))
      kept += line + "\n";
  }
  return kept;
}

std::string purpose_for(const Toolchain& toolchain, const Arguments& compiler, const Snapshot& code) {
  const auto folders = folders_with_code_in(code);
  return toolchain.identity() + joined(compiler, "\n") + joined({folders.begin(), folders.end()}, "\n");
}

}  // namespace

// A compiler that has been started, has loaded its precompiled header, and waits to be told which file to
// compile. It has seen none of the pair's code, so it makes the object that a new one would.
class SpareCompiler {
 public:
  // `compiler` is from Toolchain::compiler_for().
  SpareCompiler(const Toolchain& toolchain, const Arguments& compiler, const Snapshot& code)
      : purpose_(purpose_for(toolchain, compiler, code)) {
    for (const auto& folder : folders_with_code_in(code)) create_directories(stage() / folder);
    const Command command{.arguments = compiler + arguments_to_make(folder_.path() / "spare.o") +
                                       Arguments{"-x", "c++", toolchain.folder() / "spare.cpp.in",
                                                 "-fmacro-prefix-map=" + stage().string() + "/="},
                          .folder = stage(),
                          .set = {"LC_ALL=C"},
                          .timeout = std::chrono::hours(24),
                          .output_limit = std::size_t{8} << 20U,
                          .cancelled = [this] { return is_unwanted_.load(); },
                          .input_descriptor = input_.descriptor(),
                          .tick = Duration(50)};
    outcome_ = meanwhile([command] { return execute(command); });
  }

  ~SpareCompiler() { dismiss(); }

  bool suits(const Toolchain& toolchain, const Arguments& compiler, const Snapshot& code) const {
    const bool is_waiting = outcome_.wait_for(Duration(0)) != std::future_status::ready && exists(stage());
    return is_waiting && purpose_ == purpose_for(toolchain, compiler, code);
  }

  // Once. Nothing if it failed in a way that a new one might not.
  std::optional<Outcome> compile(const std::string& unit, const Snapshot& code, const fs::path& object,
                                 const Cancellation& cancelled) {
    if (contains_any((stage() / unit).string(), {"\"", "\n", "\\", "="})) return std::nullopt;
    write_tree(stage(), code);
    input_.end_with("#include \"" + (stage() / unit).string() + "\"\n");
    while (outcome_.wait_for(Duration(5)) != std::future_status::ready) {
      if (cancelled && cancelled()) throw Cancelled();
    }
    Outcome outcome = outcome_.get();
    outcome.err = as_from_a_new_compiler(without_our_own_includes(outcome.err));
    if (!outcome.succeeded()) {
      const bool is_the_codes_fault = outcome.end == Outcome::End::exited &&
                                      !blames_the_machine(outcome.err) &&
                                      !errors_in(outcome.err).front().file.empty();
      if (!is_the_codes_fault) return std::nullopt;
    }

    std::string rule = "object:";
    for (const auto& path : dependencies_in(read_text(folder_.path() / "spare.o.d").value_or(""))) {
      if (path != "/dev/stdin" && !path.starts_with("/proc/"))
        rule += " " + replaced(replaced(as_from_a_new_compiler(path), "$", "$$"), " ", "\\ ");
    }
    write_file(object.string() + ".d", {rule});
    if (outcome.succeeded()) rename(folder_.path() / "spare.o", object);
    return outcome;
  }

  void dismiss() { is_unwanted_ = true; }

 private:
  fs::path stage() const { return folder_.path() / "code"; }
  std::string as_from_a_new_compiler(const std::string& text) const {
    return replaced(text, stage().string() + "/", "");
  }

  std::string purpose_;
  TemporaryFolder folder_ = scratch_folder();
  LateInput input_;
  std::atomic<bool> is_unwanted_ = false;
  std::future<Outcome> outcome_;
};

SpareCompilers::SpareCompilers() = default;

SpareCompilers::~SpareCompilers() {
  for (const auto& spare : waiting_) spare->dismiss();
}

void SpareCompilers::start_for(const Toolchain& toolchain, std::vector<Arguments> wanted,
                               const Snapshot& code, const Cancellation& cancelled) {
  // Of a file that is included, a compiler gives a few warnings less, which -Werror would make a verdict.
  if (!toolchain.takes(shortcut::spare_compilers) ||
      contains(joined(toolchain.setup().recipe.flags, " "), "-Werror"))
    return;
  are_in_use_ = true;
  wanted.resize(std::min(wanted.size(), most_spares));
  std::unique_lock guard(mutex_);
  std::erase_if(waiting_, [&](const auto& spare) {
    const auto use = std::ranges::find_if(
        wanted, [&](const auto& compiler) { return spare->suits(toolchain, compiler, code); });
    if (use == wanted.end()) return true;
    wanted.erase(use);
    return false;
  });
  for (const auto& compiler : wanted) {
    if (cancelled()) return;
    waiting_.push_back(std::make_unique<SpareCompiler>(toolchain, compiler, code));
    // One at a time, so that a save finds the processors nearly free.
    guard.unlock();
    for (int naps = 0; naps < 24 && !cancelled(); ++naps) std::this_thread::sleep_for(Duration(5));
    guard.lock();
  }
}

std::optional<Outcome> SpareCompilers::compile(const Toolchain& toolchain, const Arguments& compiler,
                                               const std::string& unit, const Snapshot& code,
                                               const fs::path& object, const Cancellation& cancelled) {
  std::unique_lock guard(mutex_);
  const auto found = std::ranges::find_if(
      waiting_, [&](const auto& spare) { return spare->suits(toolchain, compiler, code); });
  if (found == waiting_.end()) return std::nullopt;
  auto spare = std::move(*found);
  waiting_.erase(found);
  guard.unlock();
  return spare->compile(unit, code, object, cancelled);
}

}  // namespace kata

#include "cli/editor_display.hpp"

#include "adapters/os/installation.hpp"
#include "adapters/os/interruption.hpp"
#include "adapters/os/process.hpp"
#include "adapters/os/terminal.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

OpenDocuments::Disk disk_at(const fs::path& root) {
  const auto path_of = [root](const std::string& absolute) {
    // The editor may have reached the workspace through a link.
    std::error_code unreadable;
    const fs::path folder = weakly_canonical(fs::path(absolute).parent_path(), unreadable);
    const std::string path = (folder / fs::path(absolute).filename()).lexically_relative(root);
    return path.starts_with("..") ? "" : path;
  };
  return {root, path_of, [root](const std::string& path) { return read_text(root / path); }};
}

// The command itself answers, so that an editor and a terminal can never differ.
Json answer_of(const std::string& command, const fs::path& root) {
  const Outcome outcome = execute({.arguments = {this_program(), command, "--json"},
                                   .folder = root,
                                   .timeout = std::chrono::minutes(30)});
  const Json answer = Json::parse(first_line(outcome.out), nullptr, false);
  return answer.is_object() ? answer
                            : Json{{"error", "kata " + command + " gave no answer: " + trimmed(outcome.err)}};
}

}  // namespace

EditorDisplay::EditorDisplay(const fs::path& root)
    : root_(root), server_(*this, disk_at(root)), listener_(meanwhile([this] { listen(); })) {}

EditorDisplay::~EditorDisplay() {
  is_ending_ = true;
  listener_.wait();
  if (last_command_.valid()) last_command_.wait();
}

void EditorDisplay::listen() {
  LspReader reader;
  while (!is_ending_) {
    const auto bytes = read_input();
    if (!bytes) return quit();
    reader.add(*bytes);
    const std::lock_guard guard(mutex_);
    while (const auto item = reader.next()) server_.receive(*item);
  }
}

bool EditorDisplay::is_ready() {
  const std::lock_guard guard(mutex_);
  return server_.is_ready();
}

void EditorDisplay::open(WatchFrame frame, const Controls& controls) {
  while (!is_ready()) {
    if (!pause_for(Duration(10))) throw Cancelled();
  }
  const std::lock_guard guard(mutex_);
  controls_.emplace(controls);
  server_.show({.notice = frame.caveat});
}

void EditorDisplay::say_why_it_ends(const std::string& trouble) {
  for (int naps = 0; naps < 200 && !is_ready(); ++naps) pause_for(Duration(10));
  if (is_ready()) show({.trouble = trouble});
}

void EditorDisplay::close() {
  const std::lock_guard guard(mutex_);
  controls_.reset();
}

void EditorDisplay::show(const WatchState& state) {
  const std::lock_guard guard(mutex_);
  server_.show(state);
}

void EditorDisplay::announce(const Attempt& attempt, const Reply& verdict) {
  const std::lock_guard guard(mutex_);
  server_.announce(attempt, verdict.json);
}

void EditorDisplay::interject(const std::string& notice) {
  const std::lock_guard guard(mutex_);
  server_.show_progress(notice);
}

std::vector<Watch::Event> EditorDisplay::take_events() {
  const std::lock_guard guard(mutex_);
  return std::exchange(events_, {});
}

// From here on, the caller holds the mutex.

void EditorDisplay::tell_the_watch(Watch::Event event) {
  events_.push_back(std::move(event));
  if (controls_) controls_->wake_ups.wake();
}

void EditorDisplay::send(const Json& message) { print_text(stdout, framed(message)); }

void EditorDisplay::notice_typing(const Snapshot& unsaved) {
  if (controls_) controls_->build_ahead.notice_typing(unsaved);
}

void EditorDisplay::notice_a_save() {
  if (controls_) controls_->wake_ups.wake();
}

void EditorDisplay::run_one_test(const std::string& name) {
  tell_the_watch(Watch::AskedForOneTest{controls_ && controls_->can_run_one_test ? name : ""});
}

// Each waits for the one before, so that they happen in the order in which they were given.
void EditorDisplay::run_command(const std::string& command, const Json& id) {
  last_command_ = meanwhile([this, command, id, before = last_command_]() mutable {
    if (before.valid()) std::exchange(before, {}).wait();
    const Json answer = answer_of(command, root_);
    const std::lock_guard guard(mutex_);
    send(lsp_result(id, answer));
    if (command != "hint" && command != "step") tell_the_watch(Watch::TaskEnded{});
  });
}

void EditorDisplay::quit() { interrupt(); }

}  // namespace kata

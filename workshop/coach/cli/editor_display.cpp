#include <future>
#include <mutex>

#include "adapters/os/machine.hpp"
#include "adapters/os/process.hpp"
#include "adapters/os/terminal.hpp"
#include "adapters/os/waiting.hpp"
#include "cli/open_workspace.hpp"
#include "cli/watcher.hpp"
#include "model/parallel.hpp"
#include "views/language_server.hpp"
#include "views/views.hpp"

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
Json answer_of(const std::string& command, const Arguments& options, const fs::path& root) {
  const Outcome outcome = execute({.arguments = Arguments{this_program(), command, "--json"} + options,
                                   .folder = root,
                                   .timeout = std::chrono::minutes(30)});
  Json answer = Json::parse(first_line(outcome.out), nullptr, false);
  for (const char* field : {"message", "error", "hint"}) {
    if (answer.contains(field)) answer[field] = in_an_editors_words(answer[field], this_program());
  }
  return answer.is_object() ? answer
                            : Json{{"error", "kata " + command + " gave no answer: " + trimmed(outcome.err)}};
}

// Shows a watch in an editor, which speaks the Language Server Protocol on standard input and output. A
// thread of its own reads that, so the editor gets its answers during a build too.
class EditorDisplay : public WatchDisplay, private LanguageServer::Host {
 public:
  EditorDisplay() : server_(*this, disk_at("/nowhere")), listener_(meanwhile([this] { listen(); })) {}

  ~EditorDisplay() override {
    is_ending_ = true;
    listener_.wait();
    if (last_command_.valid()) last_command_.wait();
  }

  // Waits until the editor is ready, and has named a workspace or a file of one. Makes that the current
  // folder.
  void enter_the_next_workspace() {
    const auto wait_until = [](const auto& is_so) {
      while (!is_so()) {
        if (!pause_for(Duration(10))) throw Cancelled();
      }
    };
    wait_until([this] { return is_ready(); });
    std::unique_lock guard(mutex_);
    if (root_.empty() && next_.empty())
      next_ = workspace_around(server_.folder()).value_or(workspace_around_here().value_or(""));
    if (root_.empty() && next_.empty())
      server_.show(
          {.trouble = "This folder is not in a workspace: open a file of one, or make one with make start."});
    guard.unlock();
    if (root_.empty()) wait_until([this] { return wants_another_workspace(); });
    guard.lock();
    if (next_.empty()) return;
    root_ = canonical(std::exchange(next_, {}));
    fs::current_path(root_);
    server_.move_to(disk_at(root_), manifest_at(root_).exercise);
  }

  bool wants_another_workspace() override {
    const std::lock_guard guard(mutex_);
    return !next_.empty();
  }

  // The protocol wants the exit code 1 then.
  bool left_without_a_shutdown() const { return left_without_a_shutdown_; }

  void open(WatchFrame frame, const Controls& controls) override {
    const std::lock_guard guard(mutex_);
    controls_.emplace(controls);
    options_ = {
        {"take", {"--timeout", std::to_string(std::chrono::duration<double>(controls.timeout).count())}}};
    if (const auto& joining = controls.joining)
      options_["join"] = Arguments{"--pair=" + *joining->pair, "--remote=" + *joining->remote} +
                         (joining->keeps_journal_private ? Arguments{"--no-share"} : Arguments{});
    server_.show({.notice = frame.caveat});
  }

  void close() override {
    const std::lock_guard guard(mutex_);
    controls_.reset();
  }

  void show(const WatchState& state) override {
    const std::lock_guard guard(mutex_);
    if (!is_taking_ || state.alert == WatchState::Alert::none) return server_.show(state);
    // The files that a take brings look like edits without it.
    WatchState calm = state;
    calm.alert = WatchState::Alert::none;
    server_.show(calm);
  }

  void announce(const Attempt& attempt, const Reply& verdict) override {
    const std::lock_guard guard(mutex_);
    server_.announce(attempt, verdict.json);
  }

  void interject(const std::string& notice) override {
    const std::lock_guard guard(mutex_);
    server_.show_progress(notice);
  }

  std::vector<Event> take_events() override {
    const std::lock_guard guard(mutex_);
    is_taking_ =
        is_taking_ && (!events_.empty() || last_command_.wait_for(Duration(0)) != std::future_status::ready);
    return std::exchange(events_, {});
  }

  // For a watch that cannot begin or go on. An editor shows nothing of standard error.
  void say_why_it_ends(const std::string& trouble) {
    for (int naps = 0; naps < 200 && !is_ready(); ++naps) pause_for(Duration(10));
    if (is_ready()) show({.trouble = trouble});
  }

 private:
  void listen() {
    LspReader reader;
    while (!is_ending_) {
      const auto bytes = read_input();
      if (!bytes) return interrupt();
      reader.add(*bytes);
      const std::lock_guard guard(mutex_);
      while (const auto item = reader.next()) server_.receive(*item);
    }
  }

  bool is_ready() {
    const std::lock_guard guard(mutex_);
    return server_.is_ready();
  }

  // From here on, the caller holds the mutex.

  void tell_the_watch(Event event) {
    events_.push_back(std::move(event));
    if (controls_) controls_->wake_ups.wake();
  }

  void send(const Json& message) override { print_text(stdout, framed(message)); }

  void notice_typing(const Snapshot& unsaved) override {
    if (controls_) controls_->build_ahead.notice_typing(unsaved);
  }

  void notice_a_save() override {
    if (controls_) controls_->wake_ups.wake();
  }

  // The coach runs the code that it follows. So it keeps to the folder that the editor was trusted with, and
  // to the workspaces beside this one, where a new round's is.
  void notice_a_file(const std::string& absolute_path, bool is_edited) override {
    const auto root = workspace_around(fs::path(absolute_path).parent_path());
    if (!root && is_edited && contains(absolute_path, "/starter/") &&
        !std::exchange(has_said_how_to_begin_, true))
      server_.show_message(
          "This is the starter that every workspace is copied from, and no test runs here. To begin, run "
          "make "
          "start in a terminal, and open a file in dojo/.");
    if (!root || canonical(*root) == root_ || (!is_edited && !root_.empty())) return;
    const fs::path folder = server_.folder().empty() ? first_folder_ : fs::path(server_.folder());
    if (absolute_path.starts_with((folder / "").string()) ||
        canonical(*root).parent_path() == root_.parent_path())
      next_ = *root;
    notice_a_save();
  }

  void run_one_test(const std::string& name) override {
    tell_the_watch([test = controls_ && controls_->can_run_one_test ? name : ""](Watch& watch) {
      return watch.asked_for_one_test(test);
    });
  }

  // Each waits for the one before, so that they happen in the order in which they were given.
  void run_command(const std::string& command, const Json& id) override {
    if (command == "join" && !options_.contains("join"))
      return send(lsp_result(id, {{"error", "this workspace has no room, so there is no round to join"}}));
    is_taking_ = is_taking_ || command == "take";
    const Arguments options = options_.contains(command) ? options_.at(command) : Arguments{};
    last_command_ = meanwhile([this, command, options, id, root = root_, before = last_command_]() mutable {
      if (before.valid()) std::exchange(before, {}).wait();
      const Json answer = answer_of(command == "join" ? "start" : command, options, root);
      const std::lock_guard guard(mutex_);
      send(lsp_result(id, answer));
      if (command == "join" && answer.contains("workspace")) next_ = answer["workspace"].get<std::string>();
      if (command != "hint" && command != "step")
        tell_the_watch([](Watch& watch) { return watch.task_ended({}); });
    });
  }

  void quit() override {
    left_without_a_shutdown_ = !server_.was_shut_down();
    interrupt();
  }

  fs::path first_folder_ = fs::current_path();
  fs::path root_;
  fs::path next_;
  std::map<std::string, Arguments> options_;
  bool is_taking_ = false;
  bool has_said_how_to_begin_ = false;
  std::atomic<bool> left_without_a_shutdown_ = false;
  std::mutex mutex_;
  LanguageServer server_;
  std::optional<Controls> controls_;
  std::vector<Event> events_;
  std::atomic<bool> is_ending_ = false;
  std::shared_future<void> last_command_;
  std::future<void> listener_;
};

}  // namespace

// Standard output belongs to the protocol, so no error is printed there.
Exit serve_an_editor(const WatchOptions& options, const Spelling& kata) {
  EditorDisplay display;
  decltype(error_from({}, kata)) error;
  try {
    error = error_from(
        [&] {
          do {
            display.enter_the_next_workspace();
          } while (!watch_one_workspace(options, kata, display).is_for_good);
        },
        kata);
  } catch (const Cancelled&) {
    error.reset();
  }
  if (!error) return done_if(!display.left_without_a_shutdown());
  warn("kata: " + error->words);
  display.say_why_it_ends(error->words);
  return error->exit;
}

}  // namespace kata

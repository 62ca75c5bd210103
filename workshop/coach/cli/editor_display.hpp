#pragma once

#include <future>
#include <mutex>
#include "cli/watcher.hpp"
#include "views/language_server.hpp"

namespace kata {

// Shows a watch in an editor, which speaks the Language Server Protocol on standard input and output. A
// thread of its own reads that, so the editor gets its answers during a build too.
class EditorDisplay : public WatchDisplay, private LanguageServer::Host {
 public:
  EditorDisplay();
  EditorDisplay(const EditorDisplay&) = delete;
  EditorDisplay& operator=(const EditorDisplay&) = delete;
  ~EditorDisplay() override;

  // Waits until the editor is ready, and has named a workspace or a file of one. Makes that the current
  // folder.
  void enter_the_next_workspace();
  bool wants_another_workspace() override;
  // The protocol wants the exit code 1 then.
  bool left_without_a_shutdown() const { return left_without_a_shutdown_; }

  void open(WatchFrame frame, const Controls& controls) override;
  void close() override;
  void show(const WatchState& state) override;
  void announce(const Attempt& attempt, const Reply& verdict) override;
  void interject(const std::string& notice) override;
  std::vector<Watch::Event> take_events() override;

  // For a watch that cannot begin or go on. An editor shows nothing of standard error.
  void say_why_it_ends(const std::string& trouble);

 private:
  void listen();
  bool is_ready();
  void tell_the_watch(Watch::Event event);

  void send(const Json& message) override;
  void notice_typing(const Snapshot& unsaved) override;
  void notice_a_save() override;
  void notice_a_file(const std::string& absolute_path, bool is_edited) override;
  void run_one_test(const std::string& name) override;
  void run_command(const std::string& command, const Json& id) override;
  void quit() override;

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
  std::vector<Watch::Event> events_;
  std::atomic<bool> is_ending_ = false;
  std::shared_future<void> last_command_;
  std::future<void> listener_;
};

}  // namespace kata

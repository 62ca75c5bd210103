#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>

#include "formats/lsp_messages.hpp"
#include "loop/watch.hpp"
#include "model/files/snapshot.hpp"

namespace kata {

// The files of a workspace that an editor has open.
class OpenDocuments {
 public:
  struct Disk {
    std::string root;
    std::function<std::string(const std::string& absolute_path)> path_of;  // Empty outside the workspace.
    std::function<std::optional<std::string>(const std::string& path)> text_of;
  };

  explicit OpenDocuments(Disk disk) : disk_(std::move(disk)) {}

  void set_text(const std::string& uri, const std::string& text) {
    elsewhere_[uri] = text;
    if (const std::string path = path_of(uri); !path.empty()) {
      documents_[path] = {uri, text, !is_on_disk(path, text)};
      elsewhere_.erase(uri);
    }
  }

  void mark_as_saved(const std::string& uri) {
    if (const auto found = documents_.find(path_of(uri)); found != documents_.end())
      found->second.was_edited = false;
  }

  void close(const std::string& uri) {
    documents_.erase(path_of(uri));
    elsewhere_.erase(uri);
  }

  void move_to(Disk disk) {
    disk_ = std::move(disk);
    for (const auto& [path, document] : std::exchange(documents_, {}))
      elsewhere_[document.uri] = document.text;
    for (const auto& [uri, text] : std::exchange(elsewhere_, {})) set_text(uri, text);
  }

  const std::string& root() const { return disk_.root; }

  std::string path_of(const std::string& uri) const {
    const std::string absolute = path_in_uri(uri);
    return absolute.empty() ? "" : disk_.path_of(absolute);
  }

  // As the editor spells it, if it has the file open.
  std::string uri_of(const std::string& path) const {
    return documents_.contains(path) ? documents_.at(path).uri : kata::uri_of(disk_.root + "/" + path);
  }

  // What the editor shows, or else what is on disk.
  std::string text_of(const std::string& path) const {
    return documents_.contains(path) ? documents_.at(path).text : disk_.text_of(path).value_or("");
  }

  // What was typed and differs from the disk. A buffer that is only out of date is not among them.
  Snapshot unsaved() const {
    Snapshot files;
    for (const auto& [path, document] : documents_) {
      if (document.was_edited && !is_on_disk(path, document.text)) files[path] = {document.text};
    }
    return files;
  }

 private:
  struct Document {
    std::string uri;
    std::string text;
    bool was_edited = false;
  };

  // Editors hide a byte-order mark, may change the line ends, and send UTF-8 whatever the file has.
  bool is_on_disk(const std::string& path, const std::string& text) const {
    const std::string saved = replaced(disk_.text_of(path).value_or(""), "\xEF\xBB\xBF", "");
    const bool is_utf8 = Json::parse(kata::text_of(Json(saved))) == saved;
    const auto comparable = [&](std::string one) {
      if (!is_utf8) std::erase_if(one, [](unsigned char byte) { return byte > 127; });
      return lines_of(one);
    };
    return comparable(saved) == comparable(text);
  }

  Disk disk_;
  std::map<std::string, Document> documents_;
  std::map<std::string, std::string> elsewhere_;  // The texts of those outside the workspace, by URI.
};

// One editor's conversation with a watch. It has no rules about runs: it only translates.
class LanguageServer {
 public:
  // What it needs from outside. None of these may wait.
  class Host {
   public:
    virtual ~Host() = default;
    virtual void send(const Json& message) = 0;
    virtual void notice_typing(const Snapshot& unsaved) = 0;
    virtual void notice_a_save() = 0;
    virtual void notice_a_file(const std::string& /*absolute_path*/, bool /*is_edited*/) {}
    virtual void run_one_test(const std::string& name) = 0;

    // Runs "kata COMMAND --json", and answers the request with what that prints.
    virtual void run_command(const std::string& command, const Json& id) = 0;
    virtual void quit() = 0;
  };

  LanguageServer(Host& host, OpenDocuments::Disk disk) : host_(host), documents_(std::move(disk)) {}

  void receive(const LspReader::Item& item);

  // The protocol allows nothing else to be sent before that.
  bool is_ready() const { return is_ready_; }

  // The one that the editor has named, if any.
  const std::string& folder() const { return folder_; }
  bool was_shut_down() const { return was_shut_down_; }
  // Goes on in another workspace.
  void move_to(OpenDocuments::Disk disk, const std::string& exercise);

  // `verdict` is the run as --json prints it.
  void announce(const Attempt& attempt, const Json& verdict);
  void show(const WatchState& state);
  void show_message(const std::string& message);
  void show_progress(const std::string& notice);

 private:
  void answer(const std::string& method, const Json& params, const Json& id);
  void hear(const std::string& method, const Json& params);
  void execute(const Json& params, const Json& id);
  Json lenses_in(const std::string& path) const;
  void remember(const Attempt& attempt);
  void publish_diagnostics();
  void publish_tests();

  Host& host_;
  OpenDocuments documents_;
  bool is_initialized_ = false;
  bool is_ready_ = false;
  bool was_shut_down_ = false;
  bool can_refresh_lenses_ = false;
  int requests_sent_ = 0;

  Attempt known_;  // The latest whole run, with any later run of one test in its place.
  std::set<std::string> marked_uris_;
  WatchState shown_;
  Json last_status_;
  std::string folder_;
  std::string exercise_;
};

}  // namespace kata

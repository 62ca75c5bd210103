#include "views/language_server.hpp"

#include "text/strings.hpp"
#include "views/editor_view.hpp"

namespace kata {
namespace {

const Names commands = {"kata.hint", "kata.step",    "kata.pass",   "kata.take",
                        "kata.undo", "kata.approve", "kata.runTest"};

// These read or replace the files on disk, so what was typed must be there first.
const Names commands_that_need_saved_files = {"kata.pass", "kata.take", "kata.undo", "kata.approve"};

Json capabilities() {
  constexpr int whole_documents = 1;
  return {{"capabilities",
           {{"textDocumentSync", {{"openClose", true}, {"change", whole_documents}, {"save", true}}},
            {"codeLensProvider", Json::object()},
            {"executeCommandProvider", {{"commands", commands}}}}},
          {"serverInfo", {{"name", "kata"}}}};
}

std::string uri_in(const Json& params) { return params.at("textDocument").at("uri"); }

}  // namespace

void OpenDocuments::set_text(const std::string& uri, const std::string& text) {
  if (const std::string path = path_of(uri); !path.empty())
    documents_[path] = {uri, text, !is_on_disk(path, text)};
}

void OpenDocuments::mark_as_saved(const std::string& uri) {
  if (const auto found = documents_.find(path_of(uri)); found != documents_.end())
    found->second.was_edited = false;
}

std::string OpenDocuments::path_of(const std::string& uri) const {
  const std::string absolute = path_in_uri(uri);
  return absolute.empty() ? "" : disk_.path_of(absolute);
}

std::string OpenDocuments::uri_of(const std::string& path) const {
  return documents_.contains(path) ? documents_.at(path).uri : kata::uri_of(disk_.root + "/" + path);
}

std::string OpenDocuments::text_of(const std::string& path) const {
  return documents_.contains(path) ? documents_.at(path).text : disk_.text_of(path).value_or("");
}

Snapshot OpenDocuments::unsaved() const {
  Snapshot files;
  for (const auto& [path, document] : documents_) {
    if (document.was_edited && !is_on_disk(path, document.text)) files[path] = {document.text};
  }
  return files;
}

// Editors hide a byte-order mark, and may change the line ends.
bool OpenDocuments::is_on_disk(const std::string& path, const std::string& text) const {
  return lines_of(replaced(disk_.text_of(path).value_or(""), "\xEF\xBB\xBF", "")) == lines_of(text);
}

void LanguageServer::receive(const LspReader::Item& item) {
  if (const auto* error = std::get_if<LspError>(&item)) return host_.send(lsp_error(nullptr, *error));
  const Json& message = std::get<Json>(item);
  const bool is_a_request = message.contains("id");
  const Json id = is_a_request ? message["id"] : Json();
  if (message.contains("result") || message.contains("error")) return;
  if (!message.contains("method") || !message["method"].is_string())
    return host_.send(lsp_error(id, {LspErrorCode::invalid_request, "the message has no method"}));
  try {
    const Json params = message.value("params", Json::object());
    is_a_request ? answer(message["method"], params, id) : hear(message["method"], params);
  } catch (const Json::exception& mistake) {
    if (is_a_request) host_.send(lsp_error(id, {LspErrorCode::invalid_params, mistake.what()}));
  }
}

void LanguageServer::answer(const std::string& method, const Json& params, const Json& id) {
  if (was_shut_down_)
    return host_.send(lsp_error(id, {LspErrorCode::invalid_request, "the server has been shut down"}));
  if (method == "initialize") {
    can_refresh_lenses_ =
        params.value(Json::json_pointer("/capabilities/workspace/codeLens/refreshSupport"), false);
    is_initialized_ = true;
    return host_.send(lsp_result(id, capabilities()));
  }
  if (!is_initialized_)
    return host_.send(lsp_error(id, {LspErrorCode::not_initialized, "send initialize first"}));
  if (method == "textDocument/codeLens")
    return host_.send(lsp_result(id, lenses_in(documents_.path_of(uri_in(params)))));
  if (method == "workspace/executeCommand") return execute(params, id);
  was_shut_down_ = method == "shutdown";
  host_.send(was_shut_down_ ? lsp_result(id, nullptr)
                            : lsp_error(id, {LspErrorCode::unknown_method, "kata does not know " + method}));
}

void LanguageServer::hear(const std::string& method, const Json& params) {
  if (method == "exit") return host_.quit();
  if (!is_initialized_) return;
  if (method == "initialized") is_ready_ = true;
  if (method == "textDocument/didOpen")
    documents_.set_text(uri_in(params), params.at("textDocument").at("text"));
  if (method == "textDocument/didClose") documents_.close(uri_in(params));
  if (method == "textDocument/didChange") {
    for (const Json& change : params.at("contentChanges"))
      documents_.set_text(uri_in(params), change.at("text"));
    host_.notice_typing(documents_.unsaved());
  }
  if (method == "textDocument/didSave") {
    documents_.mark_as_saved(uri_in(params));
    host_.notice_a_save();
  }
}

void LanguageServer::execute(const Json& params, const Json& id) {
  const std::string command = params.at("command");
  if (!includes(commands, command))
    return host_.send(lsp_error(id, {LspErrorCode::invalid_params, "there is no command " + command}));
  if (command == "kata.runTest") {
    host_.run_one_test(params.value(Json::json_pointer("/arguments/0"), ""));
    return host_.send(lsp_result(id, nullptr));
  }
  const Paths unsaved = paths_of(documents_.unsaved());
  if (unsaved.empty() || !includes(commands_that_need_saved_files, command))
    return host_.run_command(text_after(command, "."), id);
  host_.send(lsp_result(id, {{"error", "nothing was changed, because this is not saved: " +
                                           joined(unsaved, ", ") + ". Save it, and try again"}}));
}

Json LanguageServer::lenses_in(const std::string& path) const {
  Json lenses = Json::array();
  if (path.empty()) return lenses;
  for (const WrittenTest& test : tests_written_in(path, documents_.text_of(path), known_.run.tests))
    lenses.push_back(lens_of(test, known_.run));
  return lenses;
}

void LanguageServer::remember(const Attempt& attempt) {
  const Run& run = attempt.run;
  const bool adds_to_the_known =
      !run.only.empty() && attempt.inputs == known_.inputs && run.cause != Cause::compile_error;
  if (!adds_to_the_known) {
    known_ = attempt;
    return;
  }
  const TestNames again = run.tests + run.failing;
  std::erase_if(known_.run.failures, [&](const Failure& failure) { return includes(again, failure.test); });
  std::erase_if(known_.run.failing, [&](const auto& test) { return includes(again, test); });
  known_.run.failures += run.failures;
  known_.run.failing += run.failing;
  known_.run.tests += run.tests;
}

void LanguageServer::publish_diagnostics() {
  const auto uri_of = [&](const std::string& path) { return documents_.uri_of(path); };
  std::map<std::string, Json> by_uri;
  for (const auto& uri : std::exchange(marked_uris_, {})) by_uri[uri] = Json::array();
  for (const auto& [path, diagnostics] : diagnostics_of(known_.run, known_.inputs, uri_of))
    by_uri[*marked_uris_.insert(uri_of(path)).first] = diagnostics;
  for (const auto& [uri, diagnostics] : by_uri)
    host_.send(
        lsp_notification("textDocument/publishDiagnostics", {{"uri", uri}, {"diagnostics", diagnostics}}));
}

void LanguageServer::publish_tests() {
  Json tests = Json::array();
  for (const auto& [path, file] : known_.inputs) {
    for (const WrittenTest& test : tests_written_in(path, file.text, known_.run.tests))
      tests.push_back({{"name", test.name},
                       {"uri", documents_.uri_of(path)},
                       {"line", test.line},
                       {"state", state_of(test, known_.run)}});
  }
  host_.send(lsp_notification("kata/tests", {{"tests", tests}}));
  if (can_refresh_lenses_)
    host_.send({{"jsonrpc", "2.0"}, {"id", ++requests_sent_}, {"method", "workspace/codeLens/refresh"}});
}

void LanguageServer::announce(const Attempt& attempt, const Json& verdict) {
  remember(attempt);
  publish_diagnostics();
  host_.send(lsp_notification("kata/verdict", verdict));
  publish_tests();
}

void LanguageServer::show(const WatchState& state) {
  constexpr int information = 3;
  if (!state.trouble.empty() && state.trouble != shown_.trouble) announce({}, {{"error", state.trouble}});
  if (state.first_results && state.first_results != shown_.first_results) {
    remember(*state.first_results);
    publish_diagnostics();
  }
  for (const auto& message : messages_between(shown_, state))
    host_.send(lsp_notification("window/showMessage", {{"type", information}, {"message", message}}));
  if (const Json status = status_for_an_editor(state); status != status_for_an_editor(shown_))
    host_.send(lsp_notification("kata/status", status));
  shown_ = state;
}

void LanguageServer::show_progress(const std::string& notice) {
  if (is_ready_) host_.send(lsp_notification("kata/progress", {{"message", notice}}));
}

}  // namespace kata

#include "views/language_server.hpp"

#include "text/text.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

const Names commands = {"kata.hint", "kata.step",    "kata.pass",    "kata.take",
                        "kata.undo", "kata.approve", "kata.runTest", "kata.join"};

// These read or replace the files on disk, so what was typed must be there first.
const Names commands_that_need_saved_files = {"kata.pass",    "kata.take",    "kata.undo",
                                              "kata.approve", "kata.runTest", "kata.join"};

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
    for (const char* place : {"/workspaceFolders/0/uri", "/rootUri"}) {
      const Json::json_pointer field(place);
      if (folder_.empty() && params.contains(field) && params.at(field).is_string())
        folder_ = path_in_uri(params.at(field));
    }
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
  if (method == "textDocument/didOpen") {
    documents_.set_text(uri_in(params), params.at("textDocument").at("text"));
    host_.notice_a_file(path_in_uri(uri_in(params)), /*is_edited=*/false);
    // Through a link, the editor has another name for the file.
    if (!marked_uris_.empty() && !marked_uris_.contains(uri_in(params))) publish_diagnostics();
  }
  if (method == "textDocument/didChange" || method == "textDocument/didSave")
    host_.notice_a_file(path_in_uri(uri_in(params)), /*is_edited=*/true);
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
  const Paths unsaved = paths_of(documents_.unsaved());
  if (unsaved.empty() || !includes(commands_that_need_saved_files, command)) {
    if (command != "kata.runTest") return host_.run_command(text_after(command, "."), id);
    host_.run_one_test(params.value(Json::json_pointer("/arguments/0"), ""));
    return host_.send(lsp_result(id, nullptr));
  }
  host_.send(lsp_result(id, {{"error", "nothing was done, because this is not saved: " +
                                           joined(unsaved, ", ") + ". Save it, and try again"}}));
}

Json LanguageServer::lenses_in(const std::string& path) const {
  Json lenses = Json::array();
  if (path.empty()) return lenses;
  for (const WrittenTest& test : tests_written_in(path, documents_.text_of(path), known_.run.tests))
    lenses.push_back(lens_of(test, path, known_.run));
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
  std::erase_if(known_.run.printed, [&](const Printout& each) { return includes(again, each.test); });
  known_.run.printed += run.printed;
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
      tests.emplace_back(json_of(test, path, known_.run))["uri"] = documents_.uri_of(path);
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
  if (!state.trouble.empty() && state.trouble != shown_.trouble) announce({}, {{"error", state.trouble}});
  if (state.first_results && state.first_results != shown_.first_results) {
    remember(*state.first_results);
    publish_diagnostics();
  }
  for (const auto& message : messages_between(shown_, state)) show_message(message);
  Json status = status_for_an_editor(state);
  status["workspace"] = documents_.root();
  status["exercise"] = exercise_;
  if (std::exchange(last_status_, status) != status) host_.send(lsp_notification("kata/status", status));
  shown_ = state;
}

void LanguageServer::show_message(const std::string& message) {
  constexpr int information = 3;
  host_.send(lsp_notification("window/showMessage",
                              {{"type", information}, {"message", in_an_editors_words(message, "kata")}}));
}

void LanguageServer::move_to(OpenDocuments::Disk disk, const std::string& exercise) {
  documents_.move_to(std::move(disk));
  exercise_ = exercise;
  known_ = {};
  if (!marked_uris_.empty()) publish_diagnostics();
}

void LanguageServer::show_progress(const std::string& notice) {
  if (is_ready_) host_.send(lsp_notification("kata/progress", {{"message", notice}}));
}

}  // namespace kata

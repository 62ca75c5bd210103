#include "review/room_server.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <future>
#include <mutex>

#include "model/error.hpp"
#include "model/names.hpp"
#include "review/page.hpp"
#include "review/retro.hpp"
#include "review/room_view.hpp"
#include "system/interruption.hpp"

namespace kata {
namespace {

const std::string loopback = "127.0.0.1";
const char* const html_type = "text/html; charset=utf-8";
const char* const text_type = "text/plain; charset=utf-8";

class RoomServer {
 public:
  explicit RoomServer(Room& room) : room_(room) {
    refresh();
    server_.set_keep_alive_timeout(1);
    server_.set_payload_max_length(0);
    server_.set_default_headers({{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}});
    // The library's default would let a second server share the port.
    server_.set_socket_options([](int socket) {
      const int on = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    });
    server_.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
      answer(request, response);
      return httplib::Server::HandlerResponse::Handled;
    });
  }

  int bind(int port) {
    if (port == 0) return server_.bind_to_any_port(loopback);
    if (server_.bind_to_port(loopback, port)) return port;
    throw Error(fmt::format("port {} is in use or not allowed: choose another with --port", port));
  }

  void run() {
    const auto listening = std::async(std::launch::async, [this] { server_.listen_after_bind(); });
    try {
      while (pause_for(std::chrono::seconds(2))) refresh();
    } catch (...) {
      server_.stop();
      throw;
    }
    while (listening.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) server_.stop();
  }

 private:
  void refresh() {
    const RoomView view = room_.look();
    Json rows = Json::array();
    for (const auto& row : view.rows) rows.push_back(json_of(row));
    const std::lock_guard guard(mutex_);
    view_ = {{"rows", rows}, {"trouble", view.trouble}};
  }

  Json view() {
    const std::lock_guard guard(mutex_);
    return view_;
  }

  void answer(const httplib::Request& request, httplib::Response& response) {
    const auto reply = [&](int status, const std::string& body, const char* type) {
      response.status = status;
      response.set_content(body, type);
    };
    // Another site's page must not read the pairs' code by pointing its own name at this address.
    const std::string host = request.get_header_value("Host");
    if (!includes({loopback, "localhost"}, host.substr(0, host.find(':'))))
      return reply(403, "Open this page as 127.0.0.1.\n", text_type);
    const std::string pair = request.get_param_value("pair");
    const std::string exercise = request.get_param_value("exercise");
    try {
      if (request.path == "/") return reply(200, page_with("room", view()), html_type);
      if (request.path == "/room.json") return reply(200, text_of(view()), "application/json");
      if (request.path != "/retro" || !is_pair_name(pair) || !is_exercise_name(exercise))
        return reply(404, "No such page: go to /.\n", text_type);
      reply(200, page_of(retrospective_of(room_.mirror(), pair, exercise)), html_type);
    } catch (const std::exception& error) {
      reply(500, error.what(), text_type);
    }
  }

  Room& room_;
  std::mutex mutex_;
  Json view_;
  httplib::Server server_;
};

}  // namespace

void serve_room(Room& room, int port, const std::function<void(const std::string&)>& on_listening) {
  RoomServer server(room);
  on_listening(fmt::format("http://{}:{}/", loopback, server.bind(port)));
  server.run();
}

}  // namespace kata

#include "adapters/os/http_server.hpp"

#include "adapters/os/machine.hpp"
#include "model/error.hpp"
#include "model/parallel.hpp"

#ifdef KATA_HAS_HTTPLIB
#include <httplib.h>

#include <future>
#endif

namespace kata {

#ifdef KATA_HAS_HTTPLIB
namespace {

void configure(httplib::Server& server, const std::function<HttpReply(const HttpRequest&)>& answer) {
  server.set_keep_alive_timeout(1);
  server.set_payload_max_length(0);
  server.set_default_headers({{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}});
  // The library's default would let a second server share the port.
  server.set_socket_options([](int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  server.set_pre_routing_handler([&answer](const httplib::Request& request, httplib::Response& response) {
    const HttpReply reply = answer(
        {request.get_header_value("Host"), request.path, {request.params.begin(), request.params.end()}});
    response.status = reply.status;
    response.set_content(reply.body, reply.type);
    return httplib::Server::HandlerResponse::Handled;
  });
}

}  // namespace

void serve_http(int port, const std::function<HttpReply(const HttpRequest&)>& answer,
                const std::function<void(const std::string&)>& while_serving) {
  const std::string loopback = "127.0.0.1";
  httplib::Server server;
  configure(server, answer);
  if (port == 0) {
    port = server.bind_to_any_port(loopback);
  } else if (!server.bind_to_port(loopback, port)) {
    throw Error("port " + std::to_string(port) + " is in use or not allowed: choose another with --port");
  }
  const auto listening = meanwhile([&] { server.listen_after_bind(); });
  auto serving = meanwhile([&] { while_serving("http://" + loopback + ":" + std::to_string(port) + "/"); });
  serving.wait();
  // A stop that comes before the server has begun to listen is lost, so it is repeated.
  while (listening.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) server.stop();
  serving.get();
}

#else

void serve_http(int, const std::function<HttpReply(const HttpRequest&)>&,
                const std::function<void(const std::string&)>&) {
  throw Error("this needs cpp-httplib, which was absent when kata was built: run " + setup_command() +
              ", and then make");
}

#endif

}  // namespace kata

#include "tuned_server.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <chrono>
#include <functional>
#include <future>
#include <limits>
#include <list>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace bowling::api {
namespace {

using namespace std::chrono_literals;

// The library's pool has eight threads, so eight stalled clients would block all the others.
class ThreadPerConnection : public httplib::TaskQueue {
 public:
  // void in some versions of the library, and bool in others
  using Accepted = decltype(std::declval<httplib::TaskQueue&>().enqueue({}));

  Accepted enqueue(std::function<void()> serve_connection) override {
    connections_.remove_if(
        [](const auto& served) { return served.wait_for(0s) == std::future_status::ready; });
    try {
      connections_.push_back(std::async(std::launch::async, serve_connection));
    } catch (const std::system_error&) {
      serve_connection();  // Out of threads: newcomers wait in the backlog meanwhile.
    }
    return static_cast<Accepted>(true);
  }

  void shutdown() override { connections_.clear(); }  // Each future waits for its thread.

 private:
  std::list<std::future<void>> connections_;
};

std::runtime_error cannot_listen(const std::string& host, int port, const std::string& why) {
  return std::runtime_error("cannot listen on " + host + ":" + std::to_string(port) + ": " + why);
}

std::string advice_for(int error) {
  if (error == EADDRINUSE)
    return "the port is in use: choose another with --port, or --port 0 for any free one";
  if (error == EACCES) return "the port is reserved: choose one above 1023 with --port";
  return "check that --host is an address of this machine, and that --port is free";
}

}  // namespace

TunedServer::TunedServer() {
  new_task_queue = [] { return new ThreadPerConnection; };
  // The default is SO_REUSEPORT, under which a second server silently takes half of the requests.
  set_socket_options([](auto socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  // Headers and body are written apart, and the body would wait 40 ms for an acknowledgement.
  set_tcp_nodelay(true);
  set_keep_alive_max_count(std::numeric_limits<int>::max());
  // Stopping waits for idle and stalled connections to time out.
  set_keep_alive_timeout(1);
  set_read_timeout(2s);
  set_write_timeout(2s);
}

int TunedServer::bind(const std::string& host, int port) {
  if (port < 0 || port > 65535) throw cannot_listen(host, port, "choose a --port from 0 to 65535");

  errno = 0;
  const int bound = port == 0 ? bind_to_any_port(host) : port;
  const bool is_bound = port == 0 ? bound > 0 : bind_to_port(host, port);
  if (!is_bound) throw cannot_listen(host, port, advice_for(errno));

  ::listen(svr_sock_, SOMAXCONN);  // The library's backlog of five drops clients that arrive together.
  return bound;
}

}  // namespace bowling::api

#include "until_interrupted.hpp"

#include <pthread.h>

#include <csignal>
#include <iostream>
#include <utility>

#include "http_server.hpp"

namespace bowling::api {
namespace {

// Holds back the signals to stop, in this thread and in those that it starts, so that they can be waited for.
class StopSignals {
 public:
  StopSignals() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals_, &earlier_mask_);
  }
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals() { release(); }

  // A second signal ends the program at once, should a client hold up the clean stop.
  void wait_for_first() const {
    int signal = 0;
    sigwait(&signals_, &signal);
    release();
  }

 private:
  void release() const { pthread_sigmask(SIG_SETMASK, &earlier_mask_, nullptr); }

  sigset_t signals_{};
  sigset_t earlier_mask_{};
};

std::string address_of(const std::string& host, int port) {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return "http://" + (is_ipv6 ? "[" + host + "]" : host) + ":" + std::to_string(port);
}

}  // namespace

void serve_until_interrupted(Routes routes, const std::string& host, int port) {
  const StopSignals stop_signals;
  const HttpServer server(std::move(routes), host, port);

  const std::string address = address_of(host, server.port());
  std::cout << "Score sheet: " << address << "/\n"
            << "Swagger UI:  " << address << "/swagger/index.html\n"
            << "Press Ctrl-C to stop.\n"
            << std::flush;
  stop_signals.wait_for_first();
}

}  // namespace bowling::api

#pragma once

#include <memory>
#include <string>

#include "http.hpp"

namespace bowling::api {

// Serves routes in the background, from its construction until stop() or its destruction.
// Handlers run one at a time, so they need no locks. Nothing is cacheable, and a body over 4 KiB gets 413.
class HttpServer {
 public:
  // Port 0 is any free one. Throws std::runtime_error, naming --port, when it cannot listen.
  explicit HttpServer(Routes routes, const std::string& host = "127.0.0.1", int port = 0);
  ~HttpServer();

  int port() const;

  // Returns when the last connection has closed.
  void stop();

 private:
  class Running;
  std::unique_ptr<Running> running_;
};

}  // namespace bowling::api

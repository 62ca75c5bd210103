#pragma once

#include <httplib.h>

#include <string>

namespace bowling::api {

// cpp-httplib's server, with safer and quicker handling of sockets than it has by default.
// This one header includes the library: use HttpServer instead, which hides it.
class TunedServer : public httplib::Server {
 public:
  TunedServer();

  // Returns the port, which is a free one for 0. Throws std::runtime_error when it cannot be had.
  int bind(const std::string& host, int port);
};

}  // namespace bowling::api

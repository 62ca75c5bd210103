// Built in the place of the real one where there is no cpp-httplib, so that scoring still works.
#include "http_server.hpp"

#include <stdexcept>

namespace bowling::api {

class HttpServer::Running {};

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps the routes.
HttpServer::HttpServer(Routes /*routes*/, const std::string& /*host*/, int /*port*/) {
  throw std::runtime_error(
      "serving needs cpp-httplib, which was absent at the build: run scripts/setup.sh && make");
}

HttpServer::~HttpServer() = default;

int HttpServer::port() const { return 0; }

void HttpServer::stop() {}

}  // namespace bowling::api

#include "http_client.hpp"

#include <httplib.h>

#include <stdexcept>

namespace bowling::api {

Response HttpClient::get(const std::string& path) const { return send({"GET", path, ""}); }

Response HttpClient::post(const std::string& path, const std::string& body) const {
  return send({"POST", path, body});
}

Response HttpClient::send(const Request& request) const {
  httplib::Request out;
  out.method = request.method;
  out.path = request.path;
  out.body = request.body;
  if (!request.body.empty()) out.set_header("Content-Type", "application/json");

  httplib::Client client("127.0.0.1", port_);
  client.set_tcp_nodelay(true);
  const httplib::Result reply = client.send(out);
  if (!reply) {
    throw std::runtime_error("no answer to " + request.method + " " + request.path + " on port " +
                             std::to_string(port_) + ": " + httplib::to_string(reply.error()));
  }
  return {reply->status,
          reply->get_header_value("Content-Type"),
          reply->body,
          {reply->headers.begin(), reply->headers.end()}};
}

}  // namespace bowling::api

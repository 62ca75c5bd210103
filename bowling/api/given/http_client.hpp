#pragma once

#include <string>

#include "http.hpp"

namespace bowling::api {

// For tests: talks real HTTP to a port of this machine. Throws std::runtime_error when nothing answers.
class HttpClient {
 public:
  explicit HttpClient(int port) : port_(port) {}

  Response get(const std::string& path) const;
  Response post(const std::string& path, const std::string& body = "") const;
  Response send(const Request& request) const;

 private:
  int port_;
};

}  // namespace bowling::api

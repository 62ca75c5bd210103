#pragma once

#include <functional>
#include <map>
#include <string>

namespace kata {

struct HttpRequest {
  std::string host;
  std::string path;
  std::map<std::string, std::string> query{};
};

struct HttpReply {
  int status = 200;
  std::string body;
  std::string type = "text/plain; charset=utf-8";
};

// Answers on loopback, from threads of its own, for as long as `while_serving` runs. Port 0 picks a free one.
// Throws Error when the port is taken, or the coach was built without an HTTP library.
void serve_http(int port, const std::function<HttpReply(const HttpRequest&)>& answer,
                const std::function<void(const std::string& url)>& while_serving);

}  // namespace kata

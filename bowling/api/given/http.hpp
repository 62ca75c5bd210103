#pragma once

#include <functional>
#include <iosfwd>
#include <map>
#include <string>
#include <vector>

// HTTP as plain values. The HTTP and JSON libraries take seconds to compile, so no header includes them.
namespace bowling::api {

struct Request {
  std::string method;
  std::string path;
  std::string body;
};

struct Response {
  int status = 0;
  std::string content_type;
  std::string body;
  std::map<std::string, std::string> headers;
};

struct Route {
  std::string method;
  std::string path;
  std::function<Response(const Request&)> handler;
};

using Routes = std::vector<Route>;

Response ok(std::string json);

// RFC 9457 problem details. `detail` gives the cause, and what to do about it.
Response problem(int status, const std::string& detail);

// Null when there is none.
const Route* find_route(const Routes& routes, const std::string& method, const std::string& path);

// The matching route's response, or else a problem: 404 for an unknown path, 405 for a wrong method, and 500
// when the handler throws. HEAD gets an empty 200 wherever there is a GET.
Response respond(const Routes& routes, const Request& request);

std::ostream& operator<<(std::ostream& out, const Response& response);

}  // namespace bowling::api

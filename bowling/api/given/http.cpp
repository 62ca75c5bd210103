#include "http.hpp"

#include <algorithm>
#include <exception>
#include <iostream>
#include <utility>

#include "json_bodies.hpp"

namespace bowling::api {
namespace {

std::string title_of(int status) {
  static const std::map<int, std::string> titles = {
      {400, "Bad Request"},           {404, "Not Found"},
      {405, "Method Not Allowed"},    {409, "Conflict"},
      {413, "Content Too Large"},     {414, "URI Too Long"},
      {416, "Range Not Satisfiable"}, {422, "Unprocessable Content"},
      {500, "Internal Server Error"}, {501, "Not Implemented"}};
  return titles.contains(status) ? titles.at(status) : "Error";
}

// The cause is for whoever runs the server, and no business of a client's.
Response handle(const Route& route, const Request& request) {
  try {
    return route.handler(request);
  } catch (const std::exception& error) {
    std::cerr << route.method << ' ' << route.path << " threw: " << error.what() << '\n';
  } catch (...) {
    std::cerr << route.method << ' ' << route.path << " threw something that is no std::exception\n";
  }
  return problem(
      500, route.method + " " + route.path +
               " threw an exception, so this case is not built yet, or has a bug: see the server's output");
}

std::string methods_at(const std::string& path, const Routes& routes) {
  std::string methods;
  for (const Route& route : routes) {
    if (route.path == path) methods += (methods.empty() ? "" : ", ") + route.method;
  }
  return methods;
}

}  // namespace

Response ok(std::string json) { return {200, "application/json", std::move(json), {}}; }

Response problem(int status, const std::string& detail) {
  return {status, "application/problem+json", problem_json(status, title_of(status), detail), {}};
}

const Route* find_route(const Routes& routes, const std::string& method, const std::string& path) {
  const auto found = std::find_if(routes.begin(), routes.end(), [&](const Route& route) {
    return route.method == method && route.path == path;
  });
  return found == routes.end() ? nullptr : &*found;
}

Response respond(const Routes& routes, const Request& request) {
  if (const Route* route = find_route(routes, request.method, request.path)) return handle(*route, request);
  // HEAD must change nothing, and a GET route may: /start does. So its handler is not run.
  if (request.method == "HEAD" && find_route(routes, "GET", request.path)) return ok("");

  const std::string allowed = methods_at(request.path, routes);
  if (allowed.empty())
    return problem(404, "there is nothing at " + request.path + ": see /swagger/index.html");

  Response refusal = problem(405, request.path + " does not take " + request.method + ": use " + allowed);
  refusal.headers["Allow"] = allowed;
  return refusal;
}

std::ostream& operator<<(std::ostream& out, const Response& response) {
  return out << response.status << ' ' << response.body;
}

}  // namespace bowling::api

#include "http.hpp"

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
      {500, "Internal Server Error"}};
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
  return problem(500, "the route threw an exception: see the server's output");
}

}  // namespace

Response ok(std::string json) { return {200, "application/json", std::move(json), {}}; }

Response problem(int status, const std::string& detail) {
  return {status, "application/problem+json", problem_json(status, title_of(status), detail), {}};
}

Response respond(const Routes& routes, const Request& request) {
  std::string allowed;
  for (const Route& route : routes) {
    if (route.path != request.path) continue;
    if (route.method == request.method) return handle(route, request);
    allowed += (allowed.empty() ? "" : ", ") + route.method;
  }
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

#include "pages.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

namespace bowling::api {
namespace {

using Path = std::filesystem::path;

// The browser itself then keeps the pages from calling any other host.
constexpr const char* own_files_only =
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'";

Response file_response(const Path& file) {
  static const std::map<Path, std::string> types = {{".html", "text/html; charset=utf-8"},
                                                    {".css", "text/css; charset=utf-8"},
                                                    {".js", "text/javascript; charset=utf-8"},
                                                    {".json", "application/json"}};
  const std::ifstream in(file, std::ios::binary);
  if (!in) return problem(404, "the server has no " + file.filename().string() + ": check its installation");

  std::ostringstream content;
  content << in.rdbuf();
  return {200, types.at(file.extension()), content.str(), {{"Content-Security-Policy", own_files_only}}};
}

// Every file has a route of its own, so no part of a request ever becomes part of a file's path.
Route file_route(const std::string& path, const Path& file) {
  return {"GET", path, [file](const Request&) { return file_response(file); }};
}

Route swagger_page(const Path& web, const Path& swagger_ui) {
  return {"GET", "/swagger/index.html", [web, swagger_ui](const Request&) {
            const bool is_fetched =
                exists(swagger_ui / "swagger-ui-bundle.js") && exists(swagger_ui / "swagger-ui.css");
            return file_response(web / (is_fetched ? "swagger.html" : "swagger-missing.html"));
          }};
}

Response to_swagger_page(const Request&) {
  return {302, "text/plain", "See /swagger/index.html\n", {{"Location", "/swagger/index.html"}}};
}

Routes page_routes(const Path& web, const Path& swagger_ui) {
  Routes pages = {file_route("/", web / "index.html")};
  for (const std::string name :
       {"index.html", "sheet.css", "sheet.js", "drawing.js", "server.js", "state.js", "openapi.json"}) {
    pages.push_back(file_route("/" + name, web / name));
  }

  pages.push_back(swagger_page(web, swagger_ui));
  pages.push_back(file_route("/swagger/start.js", web / "swagger-start.js"));
  for (const std::string name : {"swagger-ui.css", "swagger-ui-bundle.js"}) {
    pages.push_back(file_route("/swagger/" + name, swagger_ui / name));
  }
  for (const char* path : {"/swagger", "/swagger/"}) pages.push_back({"GET", path, to_swagger_page});
  return pages;
}

std::string name_of(const Route& route) { return route.method + " " + route.path; }

Response not_built(const Request& request) {
  return problem(501, request.method + " " + request.path + " is not built yet: add it in src/api.cpp");
}

// In the order in which the exercise builds them.
Routes stand_ins_for_those_missing(const Routes& built) {
  Routes stand_ins = {{"GET", "/start", not_built},
                      {"GET", "/state", not_built},
                      {"POST", "/roll", not_built},
                      {"POST", "/start", not_built}};
  std::erase_if(stand_ins,
                [&](const Route& route) { return find_route(built, route.method, route.path) != nullptr; });
  return stand_ins;
}

Route list_of(const Routes& stand_ins) {
  std::string names;
  for (const Route& route : stand_ins) names += (names.empty() ? "\"" : ",\"") + name_of(route) + "\"";
  return {"GET", "/not-built.json", [names](const Request&) { return ok("[" + names + "]"); }};
}

}  // namespace

Routes with_pages(Routes routes, const std::string& web, const std::string& swagger_ui) {
  const Routes stand_ins = stand_ins_for_those_missing(routes);
  routes.insert(routes.end(), stand_ins.begin(), stand_ins.end());
  routes.push_back(list_of(stand_ins));
  for (const Route& page : page_routes(web, swagger_ui)) {
    routes.push_back(page);
    routes.push_back({"HEAD", page.path, page.handler});
  }
  return routes;
}

}  // namespace bowling::api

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

}  // namespace

Routes with_pages(Routes routes, const std::string& web, const std::string& swagger_ui) {
  routes.push_back(file_route("/", Path(web) / "index.html"));
  for (const std::string name : {"sheet.css", "sheet.js", "openapi.json"}) {
    routes.push_back(file_route("/" + name, Path(web) / name));
  }

  routes.push_back(swagger_page(web, swagger_ui));
  routes.push_back(file_route("/swagger/start.js", Path(web) / "swagger-start.js"));
  for (const std::string name : {"swagger-ui.css", "swagger-ui-bundle.js"}) {
    routes.push_back(file_route("/swagger/" + name, Path(swagger_ui) / name));
  }
  for (const char* path : {"/swagger", "/swagger/"}) routes.push_back({"GET", path, to_swagger_page});
  return routes;
}

}  // namespace bowling::api

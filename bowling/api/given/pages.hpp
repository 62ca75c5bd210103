#pragma once

#include <string>

#include "http.hpp"

namespace bowling::api {

// Adds the score sheet at /, Swagger UI at /swagger/index.html, and /openapi.json. Files are read for each
// request: ours from the folder `web`, and Swagger's own from the folder `swagger_ui`, which may be missing.
// A route of that document which `routes` lacks answers 501, "not built yet", and is listed in
// /not-built.json.
Routes with_pages(Routes routes, const std::string& web, const std::string& swagger_ui);

}  // namespace bowling::api

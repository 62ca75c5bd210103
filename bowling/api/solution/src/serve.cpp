#include "serve.hpp"

#include "api.hpp"
#include "fresh_seed.hpp"
#include "pages.hpp"
#include "until_interrupted.hpp"

namespace bowling::api {

void serve(const ServeOptions& options) {
  const Routes routes = api_routes(options.seed.value_or(fresh_seed()));
  serve_until_interrupted(with_pages(routes, options.web, options.swagger_ui), options.host, options.port);
}

}  // namespace bowling::api

#include "serve.hpp"

#include "api.hpp"
#include "fresh_seed.hpp"
#include "pages.hpp"
#include "until_interrupted.hpp"

namespace bowling::api {

void serve(const ServeOptions& options) {
  Api api(options.seed.value_or(fresh_seed()));
  serve_until_interrupted(with_pages(api.routes(), options.web, options.swagger_ui), options.host,
                          options.port);
}

}  // namespace bowling::api

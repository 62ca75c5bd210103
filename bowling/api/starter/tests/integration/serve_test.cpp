#include "serve.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

#include "http_server.hpp"

namespace bowling::api {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Serve, ListensOnPort5000UnlessToldOtherwise) { EXPECT_EQ(ServeOptions().port, 5000); }

TEST(Serve, NamesTheWayOutWhenItsPortIsTaken) {
  const HttpServer squatter({});
  ServeOptions options;
  options.port = squatter.port();

  EXPECT_THAT([&] { serve(options); }, ThrowsMessage<std::runtime_error>(HasSubstr("--port")));
}

}  // namespace
}  // namespace bowling::api

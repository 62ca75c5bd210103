#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace bowling::api {

struct ServeOptions {
  std::string host = "127.0.0.1";
  int port = 5000;  // 0 for any free one
  std::optional<unsigned> seed;
  std::filesystem::path web;         // the folder of the score sheet and the OpenAPI document
  std::filesystem::path swagger_ui;  // the folder of Swagger's own files, which may be missing
};

// Prints the address, and serves until Ctrl-C or SIGTERM.
// Throws std::runtime_error, naming --port, when it cannot listen.
void serve(const ServeOptions& options);

}  // namespace bowling::api

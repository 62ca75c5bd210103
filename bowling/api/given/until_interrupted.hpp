#pragma once

#include <string>

#include "http.hpp"

namespace bowling::api {

// Prints the address, and returns after Ctrl-C or SIGTERM. Throws as HttpServer does.
// Call it before starting any other thread, which the signal might reach instead.
void serve_until_interrupted(Routes routes, const std::string& host, int port);

}  // namespace bowling::api

// The yardstick for the API's speed: the same library and socket tuning, with nothing to work out.

#include <iostream>
#include <stdexcept>
#include <string>

#include "tuned_server.hpp"

int main(int argc, char** argv) try {
  const std::string port = argc == 2 ? argv[1] : "";
  if (port.empty() || port.find_first_not_of("0123456789") != std::string::npos) {
    throw std::runtime_error("usage: fixed_reply PORT, with 0 for any free one");
  }

  bowling::api::TunedServer server;
  server.Get("/state", [](const httplib::Request&, httplib::Response& response) {
    response.set_content(R"({"total":0,"complete":false,"frames":[],"frame":1,"pins_standing":10})",
                         "application/json");
  });
  const int bound = server.bind("127.0.0.1", std::stoi(port));
  std::cout << "Fixed reply: http://127.0.0.1:" << bound << "/state\n" << std::flush;
  return server.listen_after_bind() ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

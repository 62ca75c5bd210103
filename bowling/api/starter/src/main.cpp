#include <exception>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "serve.hpp"

namespace {

template <typename Number>
Number number_after(const std::string& flag, const std::string& text) {
  std::istringstream in(text);
  Number number{};
  if (!(in >> number) || !in.eof()) throw std::runtime_error(flag + " needs a number: try " + flag + " 5001");
  return number;
}

}  // namespace

// For `make run`, in the workspace's folder.
int main(int argc, char** argv) try {
  bowling::api::ServeOptions options;
  options.web = "given/web";
  options.swagger_ui = "assets/swagger-ui";
  for (int at = 1; at < argc; at += 2) {
    const std::string flag = argv[at];
    const std::string value = at + 1 < argc ? argv[at + 1] : "";
    if (flag == "--port") {
      options.port = number_after<int>(flag, value);
    } else if (flag == "--seed") {
      options.seed = number_after<unsigned>(flag, value);
    } else {
      throw std::runtime_error("unknown option " + flag + R"(: try make run ARGS="--port 5001 --seed 7")");
    }
  }
  bowling::api::serve(options);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

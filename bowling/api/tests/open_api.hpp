#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "http.hpp"

namespace bowling::api {

// Knows as much of OpenAPI 3.0 as our document uses. A keyword that it does not know is a breach, so that
// no rule added to the document goes unchecked.
class OpenApi {
 public:
  using Json = nlohmann::json;
  using Breaches = std::vector<std::string>;

  explicit OpenApi(const std::string& document) : document_(Json::parse(document)) {}

  // As "GET /state".
  std::vector<std::string> operations() const;

  Breaches breaches(const Request& request, const Response& response) const;
  Breaches breaches(const std::string& schema_name, const std::string& body) const;

 private:
  const Json& resolved(const Json& node) const;
  void check(const Json& schema, const Json& value, Breaches& found) const;

  Json document_;
};

}  // namespace bowling::api

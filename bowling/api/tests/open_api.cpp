#include "open_api.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>

namespace bowling::api {
namespace {

using Json = OpenApi::Json;

std::string recased(std::string word, int (*recase)(int)) {
  std::transform(word.begin(), word.end(), word.begin(), recase);
  return word;
}

std::string type_of(const Json& value) { return value.is_number_integer() ? "integer" : value.type_name(); }

bool keeps(const std::string& keyword, const Json& schema, const Json& value) {
  const Json& rule = schema.at(keyword);
  if (keyword == "type") return rule == type_of(value);
  if (keyword == "minimum") return value >= rule;
  if (keyword == "maximum") return value <= rule;
  if (keyword == "minItems") return value.size() >= rule.get<std::size_t>();
  if (keyword == "maxItems") return value.size() <= rule.get<std::size_t>();
  if (keyword == "pattern")
    return testing::Value(value.get<std::string>(), testing::ContainsRegex(rule.get<std::string>()));
  if (keyword == "required") {
    return std::all_of(rule.begin(), rule.end(),
                       [&](const Json& name) { return value.contains(name.get<std::string>()); });
  }
  if (keyword == "additionalProperties") {
    const auto fields = value.items();
    return std::all_of(fields.begin(), fields.end(), [&](const auto& field) {
      return rule == true || schema.at("properties").contains(field.key());
    });
  }
  return keyword == "description" || keyword == "example" || keyword == "nullable";
}

}  // namespace

std::vector<std::string> OpenApi::operations() const {
  std::vector<std::string> found;
  for (const auto& path : document_.at("paths").items()) {
    for (const auto& method : path.value().items())
      found.push_back(recased(method.key(), std::toupper) + " " + path.key());
  }
  return found;
}

OpenApi::Breaches OpenApi::breaches(const Request& request, const Response& response) const {
  const Json& operation = document_.at("paths").at(request.path).at(recased(request.method, std::tolower));
  const Json& documented = resolved(operation.at("responses").at(std::to_string(response.status)));
  Breaches found;
  check(documented.at("content").at(response.content_type).at("schema"), Json::parse(response.body), found);
  return found;
}

OpenApi::Breaches OpenApi::breaches(const std::string& schema_name, const std::string& body) const {
  Breaches found;
  check(document_.at("components").at("schemas").at(schema_name), Json::parse(body), found);
  return found;
}

const Json& OpenApi::resolved(const Json& node) const {
  if (!node.contains("$ref")) return node;
  return document_.at(Json::json_pointer(node.at("$ref").get<std::string>().substr(1)));
}

void OpenApi::check(const Json& schema, const Json& value, Breaches& found) const {
  const Json& rules = resolved(schema);
  if (value.is_null() && rules.value("nullable", false)) return;

  for (const auto& rule : rules.items()) {
    if (rule.key() == "items") {
      for (const Json& item : value) check(rule.value(), item, found);
    } else if (rule.key() == "properties") {
      for (const auto& field : rule.value().items()) {
        if (value.contains(field.key())) check(field.value(), value.at(field.key()), found);
      }
    } else if (!keeps(rule.key(), rules, value)) {
      found.push_back(value.dump() + " breaks " + rule.key() + ": " + rule.value().dump());
    }
  }
}

}  // namespace bowling::api

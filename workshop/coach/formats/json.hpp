#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "model/journal/entry.hpp"
#include "model/verdict/run.hpp"

namespace kata {

using Json = nlohmann::ordered_json;

// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string text_of(const Json& json);

// The JSON with which a commit's message ends. If there is none, a value that has no fields.
Json json_in(std::string_view message);

Json json_of(Time time);
Json json_of(const Run& run);
Json json_of(const Progress& progress);

// These throw an exception of the standard family when a field is missing or of the wrong type.
Time time_from(const Json& json);
int count_from(const Json& json);
Run run_from(const Json& json);
Progress progress_from(const Json& json);

// The value up to `last` whose name_of() is `name`.
template <typename Enum>
Enum enum_named(const std::string& name, Enum last) {
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    if (name_of(static_cast<Enum>(value)) == name) return static_cast<Enum>(value);
  }
  throw std::out_of_range("unknown name " + name);
}

}  // namespace kata

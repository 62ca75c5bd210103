#include "model/dependency.hpp"

#include <algorithm>

#include "model/digest.hpp"
#include "model/names.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

bool is_a_keyword(const std::string& word) {
  const bool is_in_capitals = word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ5_") == std::string::npos;
  return is_in_capitals && (contains(word, "_") || includes({"URL", "COMMAND", "SYSTEM", "NETRC"}, word));
}

bool is_about_the_download(const std::string& keyword) {
  return includes({"URL", "GIT", "TLS", "HTTP", "NETRC"}, text_before(keyword, "_")) ||
         includes({"DOWNLOAD_NAME", "DOWNLOAD_NO_EXTRACT"}, keyword);
}

}  // namespace

Pieces Dependency::download_arguments() const {
  Pieces kept;
  bool keeps = false;
  for (const auto& word : arguments) {
    const bool is_a_tag = !kept.empty() && kept.back() == "GIT_TAG";
    if (is_a_keyword(word) && !is_a_tag) keeps = is_about_the_download(word);
    if (keeps) kept.push_back(word);
  }
  return kept;
}

std::string Dependency::key() const {
  return as_exercise_name(name) + "-" + digest(joined(download_arguments(), "\n"));
}

}  // namespace kata

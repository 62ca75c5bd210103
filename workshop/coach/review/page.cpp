#include "review/page.hpp"

#include "system/installation.hpp"

namespace kata {

std::string page_with(const std::string& name, const Json& data) {
  const auto part = [](const std::string& file) { return data_text("workshop/coach/review/web/" + file); };
  std::string page = replaced(part(name + ".html"), "/* style */", part("page.css") + part(name + ".css"));
  page = replaced(page, "/* script */", part("page.js") + part(name + ".js"));
  // Last, and without any "<", so that nobody's text can end the script or be taken for a blank to fill.
  return replaced(page, "/* data */", replaced(text_of(data), "<", "\\u003c"));
}

}  // namespace kata

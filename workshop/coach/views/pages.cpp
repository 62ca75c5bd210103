#include "views/pages.hpp"

#include <fmt/format.h>

#include "text/columns.hpp"
#include "text/strings.hpp"

namespace kata {

std::string page_with(const Snapshot& web, const std::string& name, const Json& data) {
  const auto part = [&](const std::string& file) { return web.at(file).text; };
  std::string page = replaced(part(name + ".html"), "/* style */", part("page.css") + part(name + ".css"));
  std::string script = part("page.js");
  for (const auto& [path, file] : web)
    script += path.starts_with(name + "_") && path.ends_with(".js") ? file.text : "";
  page = replaced(page, "/* script */", script + part(name + ".js"));
  // Last, and without any "<", so that nobody's text can end the script or be taken for a blank to fill.
  return replaced(page, "/* data */", replaced(text_of(data), "<", "\\u003c"));
}

Json pane_of(const Snapshot& files, const std::string& wanted) {
  const Paths paths = files_to_show(files);
  Json pane = {{"files", paths}, {"file", ""}, {"lines", Json::array()}};
  if (paths.empty()) return pane;
  const std::string& path = includes(paths, wanted) ? wanted : paths.front();
  pane["file"] = path;
  if (!wanted.empty() && path != wanted)
    pane["notice"] = clipped(wanted, 80) + " is not in this code, so this is " + path + ".";
  for (const ColouredLine& line : coloured_lines_of(path, files.at(path).text)) {
    Json& parts = pane["lines"].emplace_back(Json::array());
    for (const auto& [kind, text] : line) parts.push_back(Json::array({kind, text}));
  }
  return pane;
}

Json json_of_moments(const Timeline& moments) {
  Json list = Json::array();
  for (const Moment& moment : moments) {
    const Entry& entry = moment.entry;
    const std::string what =
        entry.is_numbered() ? fmt::format("run {}", entry.status.number) : name_of(entry.event);
    list.push_back({{"commit", entry.commit},
                    {"round", entry.round > 0 ? Json(entry.round) : Json()},
                    {"time", json_of(moment.when)},
                    {"label", what + ", " + clipped(entry.driver, 30)},
                    {"verdict", entry.event == Event::run ? name_of(entry.run.verdict()) : ""}});
  }
  return list;
}

}  // namespace kata

#include "model/files/approvals.hpp"

#include "model/files/code.hpp"

namespace kata {
namespace {

std::string with_the_invisible_named(std::string line) {
  line = replaced(line, "\xEF\xBB\xBF", "<byte-order mark>");
  line = replaced(line, "\xC2\xA0", "<no-break space>");
  line = replaced(line, "\xE2\x80\x8B", "<zero-width space>");
  line = replaced(line, "\t", "<tab>");
  return line.ends_with(' ') ? line + "<end of line>" : line;
}

}  // namespace

std::string Received::approved_path() const {
  const std::string_view mark = ".received.";
  return std::string(path).replace(path.rfind(mark), mark.size(), ".approved.");
}

bool is_received_file(std::string_view path) { return contains(file_name_of(path), ".received."); }

bool is_approval_file(std::string_view path) {
  return is_received_file(path) || contains(file_name_of(path), ".approved.");
}

Strings readable_lines_of(const std::string& diff) {
  Strings lines;
  for (const auto& line : lines_of(text_after(text_after(diff, "@@ -"), "\n"))) {
    if (line.starts_with('-') || line.starts_with('+')) {
      lines.push_back(line.substr(0, 1) + " " + with_the_invisible_named(line.substr(1)));
    } else if (line.starts_with('\\') && !lines.empty()) {
      if (!lines.back().starts_with(' ')) lines.back() += "<no line end>";
    } else {
      lines.push_back(line.starts_with("@@") ? "  …" : " " + line);
    }
  }
  return lines;
}

}  // namespace kata

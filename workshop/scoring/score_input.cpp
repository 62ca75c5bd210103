#include "scoring/score_input.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <vector>

#include "scoring/line_reader.hpp"
#include "scoring/typed_text.hpp"

namespace scoring {
namespace {

void flush_results() {
  if (std::fflush(stdout) != 0)
    throw std::runtime_error(std::string("cannot write the results: ") + std::strerror(errno));
}

bool score_line(const Line& line, const Input& input, const Scorer& scorer) {
  try {
    if (line.is_too_long)
      throw std::invalid_argument("the line is over 1 MiB: put each game or match on a line of its own");
    if (line.text.find('\0') != std::string::npos)
      throw std::invalid_argument("this is not plain text: save the file as UTF-8");
    const std::string_view content = content_of(line.text);
    if (const auto hash = content.find('#'); hash != std::string_view::npos)
      throw std::invalid_argument(excerpt_of(content.substr(hash)) +
                                  " is a spreadsheet's error: mend that cell");
    if (const std::string result = scorer(content); !result.empty()) std::puts(result.c_str());
    return true;
  } catch (const std::invalid_argument& refusal) {
    if (input.wants_json) {
      std::puts(nlohmann::ordered_json({{"line", line.number}, {"error", refusal.what()}}).dump().c_str());
    } else {
      flush_results();
      std::fprintf(stderr, "%s%s\n", input.file ? ("line " + std::to_string(line.number) + ": ").c_str() : "",
                   refusal.what());
    }
    return false;
  }
}

bool score_file(const std::string& path, const Input& input, const Scorer& scorer) {
  const auto unreadable = [&] {
    return std::runtime_error("cannot read " + path + " (" + std::strerror(errno) +
                              "): check the name after --file");
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      path == "-" ? fdopen(dup(STDIN_FILENO), "r") : std::fopen(path.c_str(), "r"), std::fclose);
  if (!file) throw unreadable();

  std::vector<char> buffer(std::size_t{64} << 10U);
  LineReader reader([&] {
    flush_results();  // Whoever is feeding us may be waiting for them.
    const auto count = read(fileno(file.get()), buffer.data(), buffer.size());
    if (count < 0) throw unreadable();
    return std::string_view(buffer.data(), count);
  });

  bool all_were_scored = true;
  bool all_were_blank = true;
  while (const auto line = reader.next()) {
    if (!line->is_too_long && content_of(line->text).empty()) continue;
    all_were_blank = false;
    if (!score_line(*line, input, scorer)) all_were_scored = false;
  }
  if (all_were_blank) std::fputs("The file is empty, or has only comments: nothing was scored.\n", stderr);
  return all_were_scored;
}

}  // namespace

int score_input(const Input& input, const Scorer& scorer) {
  if (!input.text && !input.file)
    throw std::runtime_error("there is nothing to score: type it in quotes, or add --file FILE (see --help)");
  const bool all_were_scored =
      input.text ? score_line({1, *input.text}, input, scorer) : score_file(*input.file, input, scorer);
  flush_results();
  return all_were_scored ? 0 : 1;
}

}  // namespace scoring

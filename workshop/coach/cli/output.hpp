#pragma once

#include <functional>

#include "views/reply.hpp"

namespace kata {

enum class Exit { done, not_green, cannot_run };

inline Exit done_if(bool all_is_well) { return all_is_well ? Exit::done : Exit::not_green; }

// Where a command speaks. With --json, standard output has nothing but objects.
struct Output {
  bool wants_json = false;
  Spelling kata{};

  void report(const Reply& reply) const;
  // For people alone: with --json, it goes to standard error.
  void tell(const Lines& lines) const;
  void tell(const std::string& text, Tone tone = Tone::plain) const;
  void complain(const std::string& cause) const;
};

// On standard error.
void warn(const std::string& text);

// Does the work, and returns the words for what stopped it, if anything did. Cancelled passes through.
struct CaughtError {
  std::string words;
  Exit exit;
};
std::optional<CaughtError> error_from(const std::function<void()>& work, const Spelling& kata);

// Says on standard error that a long job is under way, until it ends.
class ProgressLine {
 public:
  explicit ProgressLine(std::string job);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { end(); }

  void end();

  std::function<void(std::size_t done, std::size_t of)> counter() const;

 private:
  std::string job_;
};

}  // namespace kata

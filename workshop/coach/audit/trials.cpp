#include "audit/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include "model/error.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

// What stands in the place of `part` after a change; nothing if the change is not confined to it.
std::optional<std::string> replacement_of(Extent part, std::string_view before, std::string_view after) {
  const std::string_view head = before.substr(0, part.offset);
  const std::string_view tail = before.substr(part.end());
  if (!after.starts_with(head) || !after.substr(head.size()).ends_with(tail)) return std::nullopt;
  return std::string(after.substr(head.size(), after.size() - head.size() - tail.size()));
}

// The file's name that the compiler reports for a fault's case.
std::string file_for(std::size_t fault) { return fmt::format("fault-{}", fault); }

// C cannot give a static variable its value by a call. A header that ends in .h may be read as C.
std::string reading_of_the_fault_in(const std::string& file) {
  const bool may_be_c = file.ends_with(".c") || file.ends_with(".h");
  return std::string(may_be_c ? "" : "static ") + "const int kata_fault = atoi(getenv(\"KATA_FAULT\"));";
}

std::unique_ptr<TestProgram> build_what_compiles(FaultSwitch& faults, const TestRunner& runner) {
  auto program = runner.build(faults.code(), {});
  while (faults.drop_those_in(program->errors())) program = runner.build(faults.code(), {});
  return program;
}

Trial trial_in(const Run& run) {
  if (run.cause == Cause::compile_error) return Trial::does_not_compile;
  return run.is_green() ? Trial::missed : Trial::caught;
}

}  // namespace

FaultSwitch::FaultSwitch(Snapshot sound, const Outlines& outlines, const std::vector<Snapshot>& faults)
    : sound_(std::move(sound)) {
  for (std::size_t fault = 0; fault < faults.size(); ++fault) {
    const Paths changed = changed_paths(sound_, overlaid(sound_, faults[fault]));
    if (changed.size() != 1 || !outlines.contains(changed.front())) continue;
    const std::string& file = changed.front();
    for (const Extent& body : outlines.at(file).bodies) {
      if (const auto text = replacement_of(body, sound_.at(file).text, faults[fault].at(file).text)) {
        cases_.push_back({fault, file, body, *text});
        break;
      }
    }
  }
}

bool FaultSwitch::holds(std::size_t fault) const {
  return std::ranges::any_of(cases_, [&](const Case& each) { return each.fault == fault; });
}

Snapshot FaultSwitch::code() const {
  // The last body first, so that the offsets of the others hold.
  std::map<std::pair<std::string, Extent>, std::string, std::greater<>> cases_by_body;
  for (const auto& [fault, file, body, text] : cases_) {
    cases_by_body[{file, body}] +=
        fmt::format("case {}:\n#line 1 \"{}\"\n{{{}}}\nbreak;\n", fault, file_for(fault), text);
  }
  Snapshot code = sound_;
  for (const auto& [place, cases] : cases_by_body) {
    const auto& [file, body] = place;
    std::string& text = code.at(file).text;
    text.replace(body.offset, body.length,
                 fmt::format("{}\nswitch (kata_fault) {{\ndefault: {{{}}}\nbreak;\n{}#line 1 \"sound\"\n}}",
                             reading_of_the_fault_in(file), text.substr(body.offset, body.length), cases));
  }
  for (const auto& path : changed_paths(sound_, code))
    code[path].text = "#include <stdlib.h>\n#line 1\n" + replaced(code[path].text, "\xEF\xBB\xBF", "");
  return code;
}

bool FaultSwitch::drop_those_in(const std::vector<Failure>& errors) {
  const auto has_an_error = [&](const Case& each) {
    return std::ranges::any_of(errors,
                               [&](const Failure& error) { return error.file == file_for(each.fault); });
  };
  return std::erase_if(cases_, has_an_error) > 0;
}

Run require_green(const Snapshot& code, const TestRunner& runner, Duration timeout) {
  Run run = runner.run(code, {.timeout = timeout});
  if (run.is_green()) return run;
  throw Refusal(
      fmt::format("this needs a green start, and you have {} ({}): run {} test and get to green first",
                  name_of(run.verdict()), summary_of(run), the_coach));
}

std::vector<Trial> try_faults(const SoundCode& sound, const std::vector<Snapshot>& faults,
                              const AuditTools& tools) {
  FaultSwitch together(sound.code, sound.outlines, faults);
  const auto shared = build_what_compiles(together, tools.runner);
  RunOptions options{.timeout = tools.timeout, .left_out = sound.left_out, .needs_only_the_verdict = true};
  const Run faultless = shared->run(options);

  // One at a time, and with the real time limit: tests may share a file or a port, and a slow fault is no
  // caught one.
  std::vector<Trial> trials(faults.size());
  std::mutex one_at_a_time;
  std::size_t done = 0;
  const auto try_with = [&](std::size_t fault, const TestProgram& program) {
    const std::lock_guard guard(one_at_a_time);
    RunOptions chosen = options;
    if (&program == shared.get()) chosen.fault = static_cast<int>(fault);
    trials[fault] = trial_in(program.run(chosen));
    if (tools.on_progress) tools.on_progress(++done, faults.size());
  };
  std::vector<std::size_t> others;
  for (std::size_t fault = 0; fault < faults.size(); ++fault) {
    if (faultless.is_green() && together.holds(fault))
      try_with(fault, *shared);
    else
      others.push_back(fault);
  }
  in_parallel(others.size(), [&](std::size_t at) {
    try_with(others[at], *tools.runner.build(overlaid(sound.code, faults[others[at]]), {}));
  });

  if (!(faultless.is_green() ? shared->run(options) : tools.runner.run(sound.code, options)).is_green())
    throw Refusal(
        "nothing measured: after the trials, the tests fail on sound code too. Does a test leave a file "
        "behind, or pass by luck?");
  return trials;
}

}  // namespace kata

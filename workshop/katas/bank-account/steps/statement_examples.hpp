// The words that the checks share. They see only the printed lines, so they accept any design.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "account.hpp"
#include "clock.hpp"
#include "example.hpp"
#include "printer.hpp"

namespace bank::step_check {

using Lines = std::vector<std::string>;

struct FakeClock : Clock {
  Date today() const override { return date; }

  Date date{2031, 11, 20};
};

struct FakePrinter : Printer {
  void print_line(const std::string& line) override { lines.push_back(line); }

  Lines lines;
};

struct Branch {
  FakeClock clock;
  FakePrinter printer;
  Account account{clock, printer};
};

inline void statement_should_be(const std::string& story, Lines below_the_heading,
                                const std::function<void(Branch&)>& play) {
  below_the_heading.insert(below_the_heading.begin(), "Date | Amount | Balance");
  example::should_be(story + ", the printout", below_the_heading, [&] {
    Branch branch;
    play(branch);
    branch.account.print_statement();
    return branch.printer.lines;
  });
}

}  // namespace bank::step_check

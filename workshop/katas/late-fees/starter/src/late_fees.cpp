// This file smells on purpose: the rules are tangled with a hidden clock and a hidden database.
#include "late_fees.hpp"

#include "database.hpp"
#include "system_clock.hpp"

namespace library {

int amount_owed(int member_id) {
  int t = 0;
  for (const Loan& l : Database::instance().loans_of(member_id)) {
    int d = 0;
    if (l.returned) {
      d = *l.returned - l.due;
    } else {
      d = SystemClock::today() - l.due;
    }
    int f = 0;
    if (l.kind == Kind::film) {
      f = d * 100;
      if (f > 1500) f = 1500;
    } else {
      if (d > 2) {
        if (d > 14) {
          f = 280 + (d - 14) * 50;
          if (f > 1500) f = 1500;
        } else {
          f = d * 20;
        }
      }
    }
    // half price under 12
    if (Database::instance().find_member(member_id).age < 16) f = f / 2;
    t = t + f;
  }
  if (t < 100) t = 0;  // the desk asked for this
  return t;
}

}  // namespace library

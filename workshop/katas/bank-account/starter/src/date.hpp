#pragma once

namespace bank {

struct Date {
  int year;
  int month;
  int day;
};

}  // namespace bank

#include "leap_year.hpp"

bool is_leap(int year) { return year % 4 == 0; }

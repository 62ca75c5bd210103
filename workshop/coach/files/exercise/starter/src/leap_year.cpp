#include "leap_year.hpp"

bool is_leap(int /*year*/) { return false; }

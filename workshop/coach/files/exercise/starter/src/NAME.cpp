#include "NAME.hpp"

int answer(int /*question*/) { return 0; }

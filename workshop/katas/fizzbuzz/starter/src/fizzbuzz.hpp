#pragma once

#include <string>

namespace fizzbuzz {

std::string say(int number);

}  // namespace fizzbuzz

#pragma once

#include <string>

#include "example.hpp"
#include "played_points.hpp"

namespace tennis::step_check {

inline void call_should_be(const std::string& points, const std::string& call) {
  example::should_be(at(points) + " the call", call, [&] { return after(points).call(); });
}

}  // namespace tennis::step_check

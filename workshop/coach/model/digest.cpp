#include "model/digest.hpp"

#include <fmt/format.h>
#include <xxhash.h>

namespace kata {

std::string digest(std::string_view text) {
  return fmt::format("{:016x}", XXH64(text.data(), text.size(), 0));
}

}  // namespace kata

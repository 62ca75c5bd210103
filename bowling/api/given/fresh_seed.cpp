#include "fresh_seed.hpp"

#include <random>

namespace bowling::api {

unsigned fresh_seed() { return std::random_device()(); }

}  // namespace bowling::api

#include "life.hpp"

namespace life {

Picture next_generation(const Picture& picture) { return picture; }

}  // namespace life

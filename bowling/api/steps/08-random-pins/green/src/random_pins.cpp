#include "random_pins.hpp"

#include <random>

namespace bowling::api {
namespace {

class RandomPins : public PinSource {
 public:
  explicit RandomPins(unsigned seed) : engine_(seed) {}

  int knock_down(int standing) override { return std::uniform_int_distribution(0, standing)(engine_); }

 private:
  std::mt19937 engine_;
};

}  // namespace

std::unique_ptr<PinSource> random_pins(unsigned seed) { return std::make_unique<RandomPins>(seed); }

}  // namespace bowling::api

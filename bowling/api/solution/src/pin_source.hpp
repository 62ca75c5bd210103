#pragma once

namespace bowling::api {

// Decides how well a ball is bowled.
class PinSource {
 public:
  virtual ~PinSource() = default;

  // Returns from 0 to `standing`.
  virtual int knock_down(int standing) = 0;
};

}  // namespace bowling::api

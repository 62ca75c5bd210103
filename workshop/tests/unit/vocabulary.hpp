// What the unit tests say without a prefix.
#pragma once

#include <gmock/gmock.h>

#include <chrono>

namespace kata {

using std::chrono::hours;
using std::chrono::minutes;
using std::chrono::seconds;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

}  // namespace kata

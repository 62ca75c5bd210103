#pragma once

#include <gmock/gmock.h>

#include <string>

#include "announcer.hpp"
#include "display.hpp"

namespace tennis {

class MockDisplay : public Display {
 public:
  MOCK_METHOD(void, show, (const std::string& games, const std::string& call), (override));
};

class MockAnnouncer : public Announcer {
 public:
  MOCK_METHOD(void, announce, (const std::string& words), (override));
};

}  // namespace tennis

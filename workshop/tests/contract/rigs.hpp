#pragma once

#include <gmock/gmock.h>

#include "adapters/os/files.hpp"
#include "fakes/fake_laptop.hpp"
#include "ports/room.hpp"

namespace kata {

// A laptop in the coach's roles, with what a test must be able to do to it from outside.
class Seat {
 public:
  virtual ~Seat() = default;

  virtual const Workspace& workspace() = 0;
  virtual Room& room() = 0;
  virtual WorkingCopy& file_writer() = 0;
  virtual Branch& branch_writer() = 0;
  virtual void saves(const std::string& path, const std::string& text) = 0;
  virtual void ignores(const std::string& path) = 0;
};

// Every port, all fake or all real. Ann and Bob have started the exercise "game" in one room.
class Rig {
 public:
  virtual ~Rig() = default;

  virtual Seat& seat(int number) = 0;
  virtual RoomReader& room_reader() = 0;
  virtual std::unique_ptr<NoticeBoard> notice_board() = 0;
  virtual Time time_at_the_host() const = 0;
  virtual void unplug_the_room() = 0;
  virtual void refuse_journals() = 0;
};

enum class Build { fake, real };

void PrintTo(Build build, std::ostream* out);

// Each suite runs on the fake and on the real adapter, to keep the two alike.
#define INSTANTIATE_CONTRACT(Suite)                                                    \
  INSTANTIATE_TEST_SUITE_P(Contract, Suite, testing::Values(Build::fake, Build::real), \
                           testing::PrintToStringParamName())

class Contract : public testing::TestWithParam<Build> {
 protected:
  template <typename Port>
  Port& either(Port& fake, Port& real) const {
    return GetParam() == Build::fake ? fake : real;
  }
};

std::unique_ptr<Rig> rig_of(Build build);

class WorkspaceContract : public Contract {
 protected:
  std::unique_ptr<Rig> rig = rig_of(GetParam());
  Seat& ann = rig->seat(0);
  const Workspace& anns = ann.workspace();
  const Manifest& pair = anns.manifest;
};

}  // namespace kata

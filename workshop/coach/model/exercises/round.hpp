#pragma once

#include <optional>

#include "model/files/layout.hpp"
#include "model/files/names.hpp"
#include "model/files/snapshot.hpp"
#include "model/time.hpp"

namespace kata {

// What a facilitator has announced to a room. Each change is announced whole.
struct Round {
  static constexpr std::size_t longest_message = 200;

  // What the room carries for it, beside the name.
  enum class Carries { none, exercises, folder };

  int number = 1;
  std::string exercise{};
  Duration time_left{0};  // When it was announced.
  std::optional<std::chrono::seconds> turn{};
  std::string say{};
  bool was_ended = false;
  std::string announcer{};
  Names played{};  // The exercises of earlier rounds.

  Time announced{};                   // By the facilitator's clock.
  std::optional<Time> by_the_room{};  // The same moment by the room's own, if that can be read.

  Carries carries = Carries::none;
  std::string files_id{};
  std::string downloads_id{};  // What the folder's build had to download, if anything.

  // These are known once it has been read back.
  std::string id{};
  std::string problem{};  // Why it cannot be read. Then it has nothing else but its id.
  bool is_of_a_newer_format = false;

  bool is_a_repeat() const;
};

// A round as this laptop has heard it.
struct HeardRound {
  Round round;
  Time deadline{};  // By this laptop's clock.

  Duration left_at(Time now) const { return std::max(deadline - now, Duration(0)); }
  bool is_running_at(Time now) const { return left_at(now) > Duration(0); }
};

std::string name_of(Round::Carries carries);

// The files that a room carries for a round. Anyone in the room may have written them.

struct Packed {
  std::string path;
  std::size_t size = 0;
  bool is_a_plain_file = true;
};

struct Limits {
  std::size_t files;
  std::size_t bytes;
  std::string words;
  bool takes_any_file = false;  // Links and large files too.
};
inline const Limits for_a_kata{most_files_in_a_kata, largest_kata, limits_of_a_kata};
inline const Limits for_downloads{6000, std::size_t{100} << 20U, "6,000 files and 100 MiB", true};

// Whether a path stays inside the folder that it is relative to, and out of git's own files.
bool stays_inside(const std::string& path);

// Why they are not to be sent or unpacked, if they are not.
std::optional<std::string> problem_with_round_files(const std::vector<Packed>& files,
                                                    const Limits& limits = for_a_kata);
std::vector<Packed> packing_list_of(const Snapshot& files);

}  // namespace kata

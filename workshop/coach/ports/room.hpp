#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "model/exercises/exercise.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/journal.hpp"
#include "ports/workspace.hpp"

namespace kata {

// The room as one workspace sees it. Whatever uses the network throws RoomTrouble, with the remedy.
class Room {
 public:
  enum class Delivery { delivered, up_to_date, behind };

  struct Pushed {
    Delivery branch;
    bool journal_was_refused = false;  // Some hosts take branches alone.
  };

  virtual ~Room() = default;

  // Empty when the pair works on one laptop.
  virtual std::string address() const = 0;

  // Brings the pair's journals, and returns the commit of its branch if the room has one.
  virtual std::optional<std::string> fetch(const Manifest& pair, const Cancellation& cancelled) = 0;
  // How many journals the pair had at the last fetch.
  virtual int laptops_met() const = 0;

  // Sends the pair's branch up to that commit, which may be HEAD, and, unless sharing is off, the journal.
  virtual Pushed push(const Manifest& pair, const std::string& commit, Hooks hooks) = 0;
  // Sends the journal, unless sharing is off. False when the host takes none.
  virtual bool push_journal(const Manifest& pair, std::optional<Presence> presence,
                            const Cancellation& cancelled) = 0;

  // Only `start` needs the rest.
  virtual bool has_ever_answered() const = 0;
  virtual bool shares_journal() const = 0;
  virtual void connect(const std::string& address) = 0;
  virtual void stop_sharing() = 0;

  // Lets plain git pull and git push work too.
  virtual void track(const Manifest& pair) = 0;

  // Those who have a branch for the exercise, in the room at that address.
  virtual Names pairs_at(const std::string& address, const std::string& exercise) const = 0;

  // The exercises on which journals have come from this pair.
  virtual Names exercises_of(const std::string& pair) const = 0;
};

// The latest that one clone has sent. The names are from its ref, which even a damaged journal has.
struct Report {
  std::string pair;
  std::string exercise;  // As in refs: tennis-match.
  History latest{};
  std::string problem{};
  std::optional<Presence> presence{};
  Duration clock_is_behind{0};  // Known once the room has seen a presence arrive.
};

// The whole room as a facilitator sees it. It only reads: no pair's file is ever checked out.
class RoomReader : public Archive {
 public:
  // Throws RoomTrouble. What was heard before stays.
  virtual void refresh() = 0;
  virtual std::optional<Time> last_refreshed() const = 0;
  virtual std::vector<Report> reports() = 0;
};

// Where a room keeps its rounds. Whatever uses the network throws RoomTrouble, with the remedy.
class NoticeBoard {
 public:
  virtual ~NoticeBoard() = default;

  virtual void refresh(const Cancellation& cancelled) = 0;
  // As of the last refresh, on this laptop, that worked.
  virtual std::optional<Round> latest() const = 0;

  // Before a room's first round.
  virtual void prepare() = 0;
  // Not every host tells it, and some only once they are prepared.
  virtual std::optional<Time> time_in_the_room(const Cancellation& cancelled) = 0;

  // Puts the round after the one with the id `follows`. False when that is not the latest any more.
  virtual bool post(const Round& round, const std::string& follows) = 0;

  // Returns the id to fetch it by.
  virtual std::string send_files(const Snapshot& files) = 0;
  // Throws Refusal, having read no file of it, when it is unsafe to unpack.
  virtual Snapshot fetch_files(const std::string& id, const Limits& limits) = 0;
};

// What a watch has learnt at its last look at the room.
struct RoomNews {
  bool partner_has_passed = false;
  bool is_out_of_reach = false;
  bool journal_was_refused = false;  // Said once.
  Names drivers{};                   // Of an ensemble.
  std::string their_commit{};
};

}  // namespace kata

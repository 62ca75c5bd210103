#pragma once

#include <optional>
#include <string>

#include "model/error.hpp"
#include "model/names.hpp"
#include "model/presence.hpp"
#include "ports/branch.hpp"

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

  // Sends the pair's branch and, unless sharing is off, the journal.
  virtual Pushed push(const Manifest& pair, Hooks hooks) = 0;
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

}  // namespace kata

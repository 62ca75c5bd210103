#pragma once

#include <set>
#include <string>

#include "adapters/git/remote.hpp"
#include "ports/laptop.hpp"
#include "ports/room.hpp"

namespace kata {

// A remote's journals, mirrored in the cache. A refresh brings its notice board up to date as well.
class GitRoomReader : public RoomReader {
 public:
  GitRoomReader(const std::string& address, const Clock& clock);

  void refresh() override;
  std::optional<Time> last_refreshed() const override;
  std::vector<Report> reports() override;

  std::vector<History> journals_of(const Manifest& pair, int most) const override;
  Snapshot files_at(const std::string& commit) const override { return snapshot_at(mirror_, commit); }
  std::map<std::string, std::string> changes_by(const Commits& commits) const override;

 private:
  void fetch_what_can_be(const Names& refs);
  void compare_clocks(const Refs& arrived) const;
  void read_the_journals(const Refs& journals);
  fs::path clock_file_for(const std::string& presence_ref) const;

  RoomMirror room_;
  const Git& mirror_ = room_.git;
  const Clock& clock_;
  std::set<std::string> unfetched_;
  std::map<std::string, Report> by_commit_;  // So that a watch reads only what is new.
};

}  // namespace kata

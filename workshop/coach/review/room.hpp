#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "review/room_rows.hpp"
#include "system/git.hpp"

namespace kata {

struct RoomView {
  std::vector<Row> rows;
  std::string trouble;  // When the remote could not be reached: why, and how old these rows are.
};

// The journals of a remote, mirrored in the cache. It only reads: no pair's file is ever checked out.
class Room {
 public:
  explicit Room(const std::string& url);

  // Throws Error only when the remote has never been reached.
  RoomView look();
  const Git& mirror() const { return mirror_; }

 private:
  struct Seen {
    std::string commit;
    std::optional<Time> arrived;
  };

  Outcome fetch(const std::string& refs) const;
  std::string refresh(Words& unfetched) const;
  std::vector<Report> reports(const Words& unfetched);

  std::string url_;
  Git mirror_;
  std::map<std::string, Seen> seen_;
  bool has_looked_ = false;
};

}  // namespace kata

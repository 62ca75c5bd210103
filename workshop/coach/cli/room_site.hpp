#pragma once

#include <mutex>

#include "adapters/os/http_server.hpp"
#include "formats/json.hpp"
#include "review/room_rows.hpp"

namespace kata {

// The projector's pages. One thread may show new views while others ask for them.
class RoomSite {
 public:
  RoomSite(const Archive& archive, RoomView view) : archive_(archive), view_(std::move(view)) {}

  void show(RoomView view);
  HttpReply answer(const HttpRequest& request) const;

 private:
  RoomView view() const;
  // A pair's files at one of its moments, by default the last; with no pair, the exercise's reference
  // solution.
  Json code_of(const Manifest& pair, const std::string& commit, const std::string& file) const;

  const Archive& archive_;
  mutable std::mutex mutex_;
  RoomView view_;
};

}  // namespace kata

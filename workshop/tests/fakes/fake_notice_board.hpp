#pragma once

#include <functional>

#include "fakes/fake_room.hpp"
#include "formats/json.hpp"
#include "model/exercises/exercise.hpp"
#include "ports/room.hpp"

namespace kata {

class FakeNoticeBoard : public NoticeBoard {
 public:
  explicit FakeNoticeBoard(FakeHost& host) : host_(host) {}

  void refresh(const Cancellation& /*cancelled*/) override {
    host_.answer(host_.address);
    seen_ = host_.rounds;
  }

  std::optional<Round> latest() const override {
    if (seen_.empty()) return std::nullopt;
    Round round = round_from(seen_.back());
    round.id = id_of(seen_);
    return round;
  }

  void prepare() override {}
  std::optional<Time> time_in_the_room(const Cancellation& /*cancelled*/) override { return host_.time; }

  bool post(const Round& round, const std::string& follows) override {
    before_posting();
    host_.answer(host_.address);
    if (!host_.takes_journals) throw RoomTrouble("this host refuses refs/kata/*");
    if (follows != id_of(host_.rounds)) return false;
    host_.rounds.push_back(message_of(round));
    return true;
  }

  std::string send_files(const Snapshot& files) override {
    std::string id = fingerprint(files) + std::string(24, '0');
    host_.round_files[id] = files;
    return id;
  }

  Snapshot fetch_files(const std::string& id, const Limits& limits) override {
    if (const auto problem = problem_with_round_files(packing_list_of(host_.round_files.at(id)), limits))
      throw Refusal(*problem);
    return host_.round_files.at(id);
  }

  std::function<void()> before_posting = [] {};

 private:
  static std::string id_of(const std::vector<std::string>& rounds) {
    return rounds.empty() ? "" : std::to_string(rounds.size());
  }

  FakeHost& host_;
  std::vector<std::string> seen_;
};

}  // namespace kata

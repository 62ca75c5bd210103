#include "pairing/courier.hpp"

#include "system/clock.hpp"
#include "system/journal.hpp"

namespace kata {

Courier::Courier(Workspace workspace, Remote remote)
    : workspace_(std::move(workspace)), remote_(std::move(remote)), thread_([this] { make_rounds(); }) {}

Courier::~Courier() {
  {
    const std::lock_guard guard(mutex_);
    is_stopping_ = true;
  }
  called_.notify_one();
  thread_.join();
}

void Courier::look_again() {
  {
    const std::lock_guard guard(mutex_);
    is_outdated_ = true;
    partner_has_passed_ = false;
  }
  called_.notify_one();
}

void Courier::deliver_journal(const Cancellation& cancelled) {
  const std::string tip = workspace_.git().commit_named(own_journal_ref).value_or("");
  if (!remote_.shares_journal() || tip == delivered_) return;
  remote_.push_journal(cancelled);
  delivered_ = tip;
}

void Courier::make_rounds() {
  // Not the tracking ref, which a take or a git pull may be writing at the same moment.
  const std::string incoming = "refs/kata/incoming";
  const Cancellation cancelled = [this] { return is_stopping_.load(); };
  while (!is_stopping_) {
    is_outdated_ = false;
    try {
      const bool has_news =
          remote_.fetch(incoming, cancelled) && !workspace_.git().is_ancestor(incoming, "HEAD");
      partner_has_passed_ = has_news && !is_outdated_;
      is_cut_off_ = false;
      deliver_journal(cancelled);
    } catch (const std::exception&) {
      is_cut_off_ = true;  // The next round tries again.
    }
    std::unique_lock lock(mutex_);
    called_.wait_for(lock, std::chrono::seconds(3), [this] { return is_stopping_ || is_outdated_; });
  }
}

}  // namespace kata

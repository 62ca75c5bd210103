#include "cli/watch_display.hpp"

#include "cli/output.hpp"
#include "system/terminal.hpp"

namespace kata {
namespace {

class OneScreen : public WatchDisplay {
 public:
  void announce(const Run&, const WatchView& view) override { refresh(view); }

  void refresh(const WatchView& view) override {
    const auto [columns, rows] = screen_.size();
    screen_.show(lay_out(view, columns, rows));
  }

 private:
  Screen screen_;
};

class Transcript : public WatchDisplay {
 public:
  explicit Transcript(Invocation invocation) : invocation_(std::move(invocation)) {}

  void announce(const Run& run, const WatchView& view) override {
    Lines lines = {view.headline};
    report(invocation_, json_of(run), lines += view.details);
  }

  void refresh(const WatchView& view) override {
    for (const auto part : {&WatchView::alert, &WatchView::notice, &WatchView::advice, &WatchView::step}) {
      if (view.*part != told_.*part) tell(invocation_, view.*part);
    }
    if (view.is_time_to_swap() && !told_.is_time_to_swap()) tell(invocation_, "Time to swap.");
    told_ = view;
  }

 private:
  Invocation invocation_;
  WatchView told_;
};

}  // namespace

std::unique_ptr<WatchDisplay> display_for(const Invocation& invocation) {
  if (is_terminal(stdout) && !invocation.wants_json()) return std::make_unique<OneScreen>();
  return std::make_unique<Transcript>(invocation);
}

}  // namespace kata

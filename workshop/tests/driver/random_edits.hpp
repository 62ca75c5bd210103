#pragma once

#include <random>
#include "adapters/os/process.hpp"
#include "model/files/snapshot.hpp"

namespace kata {

// Each file is a row of slots, and an edit gives one slot another of its texts. The first is a sound one. A
// file whose slots are all empty is not there.
struct Slot {
  std::string file;
  Strings texts;
};

// KATA_TEST_SEED and KATA_TEST_EDITS choose another or a longer walk.
class RandomEdits {
 public:
  RandomEdits(std::vector<Slot> slots, int usual_seed)
      : slots_(std::move(slots)), random_(setting("KATA_TEST_SEED", usual_seed)) {}

  static int count_or(int usual) { return setting("KATA_TEST_EDITS", usual); }

  void make_one() {
    // Half of the edits fix everything first, or nearly every state would be amber.
    if (random_() % 2 == 0) choices_.assign(slots_.size(), 0);
    const std::size_t at = random_() % slots_.size();
    choices_[at] = (choices_[at] + 1 + random_() % 2) % slots_[at].texts.size();
  }

  Snapshot code() const {
    Snapshot files;
    for (std::size_t at = 0; at < slots_.size(); ++at) {
      if (const std::string& text = slots_[at].texts.at(choices_[at]); !text.empty())
        files[slots_[at].file].text += text;
    }
    return files;
  }

  const std::vector<std::size_t>& choices() const { return choices_; }

 private:
  static int setting(const char* name, int usual) { return whole_number(environment(name)).value_or(usual); }

  std::vector<Slot> slots_;
  std::mt19937 random_;
  std::vector<std::size_t> choices_ = std::vector<std::size_t>(slots_.size());
};

}  // namespace kata

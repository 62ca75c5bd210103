#pragma once

#include <optional>

#include "model/files/snapshot.hpp"
#include "model/verdict/run.hpp"

namespace kata {

// The run as a learner needs it: with the cause of each failure, where that is certain, and a warning for a
// test that cannot fail. Its verdict stays the same.
Run explained(Run run, const Snapshot& code);

// The first error of a build, with its real place and one plain sentence, where the code shows them.
Failure explained_build_error(Failure error, const Snapshot& code);

// A main() that does not run the tests. The linker takes it in place of GoogleTest's without a word.
std::optional<Failure> second_main_in(const Snapshot& files);

}  // namespace kata

#pragma once

#include "guide/guidance.hpp"
#include "loop/advice.hpp"
#include "views/reply.hpp"
#include "workspace/checks.hpp"

namespace kata {

inline const std::string no_steps_notice =
    "this kata has no steps, and so no hints, checkpoints or planted bugs";

// These three are empty when there is nothing to say.
std::string summary_of(const Progress& progress);
std::string words_for(const Advice& advice, const Spelling& kata);
std::string words_in_watch_for(const Advice& advice);

std::string why_the_step_is_not_done(const Assessment& assessment, const Exercise& exercise);

std::string words_for(const Hint& hint, const Spelling& kata);

// `untested` are the steps done whose planted bugs the pair's tests all miss.
Reply reply_for(const Assessment& assessment, const Exercise& exercise, const std::vector<int>& untested,
                const Spelling& kata);
Reply reply_for(const CaughtUp& caught_up, const Exercise& exercise, const Spelling& kata);

}  // namespace kata

#pragma once

#include "audit/bugs.hpp"
#include "audit/complexity.hpp"
#include "audit/mutants.hpp"
#include "model/verdict/run.hpp"
#include "views/reply.hpp"

namespace kata {

Reply reply_for(const BugReport& bugs, const Spelling& kata);
Reply reply_for(const MutantReport& mutants);
Reply reply_for(const Coverage& coverage);

Line heading_of_comparisons();
Reply reply_for(const Comparison& row);

}  // namespace kata

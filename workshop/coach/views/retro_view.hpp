#pragma once

#include "review/retro.hpp"
#include "views/reply.hpp"

namespace kata {

Reply reply_for(const Retrospective& retrospective, const Spelling& kata);
// All that views/web/retro.js shows.
Json page_data_of(const std::vector<Retrospective>& rounds);

}  // namespace kata

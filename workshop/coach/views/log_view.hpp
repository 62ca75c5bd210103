#pragma once

#include "model/entry.hpp"
#include "model/snapshot.hpp"
#include "views/reply.hpp"

namespace kata {

// On one line.
Reply reply_for(const Entry& entry);
// With its failure, and with what it changed.
Reply reply_for(const Entry& entry, const Snapshot& files, const std::string& diff);

}  // namespace kata

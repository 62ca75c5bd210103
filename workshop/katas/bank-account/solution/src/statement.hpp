#pragma once

#include <string>
#include <vector>

#include "transaction.hpp"

namespace bank {

std::string line_for(const Transaction& transaction);

// The heading, and then a line for each transaction, newest first.
std::vector<std::string> statement_of(const std::vector<Transaction>& oldest_first);

}  // namespace bank

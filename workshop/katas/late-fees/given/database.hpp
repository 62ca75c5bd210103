#pragma once

#include <stdexcept>
#include <vector>

#include "records.hpp"

namespace library {

class DatabaseError : public std::runtime_error {
 public:
  DatabaseError() : std::runtime_error("the database can be reached only from inside the library") {}
};

// This stands for the real database. Outside the library, every question throws DatabaseError.
class Database {
 public:
  static Database& instance() {
    static Database the_only_one;
    return the_only_one;
  }

  Member find_member(int /*member_id*/) const { throw DatabaseError(); }
  std::vector<Loan> loans_of(int /*member_id*/) const { throw DatabaseError(); }

 private:
  Database() = default;
};

}  // namespace library

#pragma once

#include <map>

#include "ports/workspace.hpp"

namespace kata {

class FakeNotes : public Notes {
 public:
  std::string read(const std::string& name) const override {
    return notes_.contains(name) ? notes_.at(name) : "";
  }
  void write(const std::string& name, const std::string& text) override { notes_[name] = text; }

 private:
  std::map<std::string, std::string> notes_;
};

}  // namespace kata

#pragma once

#include <string>
#include <utility>

namespace station {

// A text that counts its objects and its copies, so that a test can see a leak or a needless copy.
class Message {
 public:
  Message() { ++counts().alive; }
  explicit Message(std::string text) : text_(std::move(text)) { ++counts().alive; }
  ~Message() { --counts().alive; }

  Message(const Message& other) : Message(other.text_) { ++counts().copies; }
  Message& operator=(const Message& other) { return *this = Message(other); }

  Message(Message&& other) noexcept : Message(std::move(other.text_)) {}
  Message& operator=(Message&& other) noexcept = default;

  std::string text() const { return text_; }

  // How many messages exist now, empty ones too.
  static int alive() { return counts().alive; }
  // How many times a message has been copied. A move is not a copy.
  static int copies() { return counts().copies; }

 private:
  struct Counts {
    int alive = 0;
    int copies = 0;
  };

  static Counts& counts() {
    static Counts of_all_messages;
    return of_all_messages;
  }

  std::string text_;
};

}  // namespace station

// The words that the checks share. Each example is told and played from the same data, so the two agree.
#pragma once

#include <functional>
#include <initializer_list>
#include <ostream>
#include <string>
#include <vector>

#include "announcer.hpp"
#include "display.hpp"
#include "example.hpp"
#include "umpire.hpp"

namespace court_examples {

// What the crowd has seen or heard, in order.
struct Phrases {
  std::vector<std::string> list;

  bool operator==(const Phrases&) const = default;
};

inline void PrintTo(const Phrases& phrases, std::ostream* out) {
  if (phrases.list.empty()) *out << "nothing";
  const char* separator = "";
  for (const std::string& phrase : phrases.list) {
    *out << separator << '"' << phrase << '"';
    separator = ", then ";
  }
}

struct Crowd : tennis::Display, tennis::Announcer {
  void show(const std::string& games, const std::string& call) override {
    if (display_fault) display_fault();
    sees = {{games + " " + call}};
  }

  void announce(const std::string& words) override {
    heard.list.push_back(words);
    saw_meanwhile.list.push_back(sees.list.empty() ? "" : sees.list.front());
  }

  std::function<void()> display_fault;
  Phrases sees;
  Phrases heard;
  Phrases saw_meanwhile;
};

struct Court {
  Crowd crowd;
  tennis::Umpire umpire{crowd, crowd};
};

struct Event {
  std::string words;
  std::function<void(Court&)> happen;
};

inline Event the_start() {
  return {"the start", [](Court& court) { court.umpire.start(); }};
}

inline Event starting_with(const Event& opening, std::initializer_list<Event> later) {
  const std::vector<Event> events = later;
  std::string words = opening.words;
  for (const Event& event : events) words += (words.empty() ? "" : ", then ") + event.words;
  return {"After " + words + ", ", [=](Court& court) {
            opening.happen(court);
            for (const Event& event : events) event.happen(court);
          }};
}

// In a match under way, the start goes without saying.
inline Event after(std::initializer_list<Event> events) {
  return starting_with({"", the_start().happen}, events);
}

inline void crowd_should_have(const Event& story, const std::string& subject, Phrases Crowd::*noticed,
                              const Phrases& expected) {
  example::should_be(story.words + subject, expected, [&] {
    Court court;
    story.happen(court);
    return court.crowd.*noticed;
  });
}

inline void display_should_show(const Event& story, const std::string& score) {
  crowd_should_have(story, "what the display shows", &Crowd::sees, {{score}});
}

inline void crowd_should_hear(const Event& story, std::initializer_list<std::string> announcements) {
  crowd_should_have(story, "what the crowd has heard", &Crowd::heard, {announcements});
}

}  // namespace court_examples

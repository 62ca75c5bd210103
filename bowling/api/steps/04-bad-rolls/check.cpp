#include <gtest/gtest.h>

#include <string>

#include "example.hpp"
#include "player.hpp"

namespace bowling::api::check {
namespace {

TEST(Check, BadRollsAreProblemsAndChangeNothing) {
  for (const std::string body : {R"({"pins":4})", R"({"pins":-1})", R"({"pins":"two"})", R"({"pins":)"}) {
    should_answer("After a roll of 7, the body " + body + " should get 400 and a cause", [&](Player& player) {
      player.roll(7);
      const Response response = player.send("POST", "/roll", body);
      return response.status == 400 && !detail_in(response).empty();
    });
    example::should_be("After a roll of 7 and the bad body " + body + ", the number of pins standing", 3,
                       [&] {
                         Player player;
                         player.roll(7);
                         player.send("POST", "/roll", body);
                         return player.state().pins_standing;
                       });
  }
}

}  // namespace
}  // namespace bowling::api::check

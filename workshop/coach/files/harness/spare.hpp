// What a compiler does while it waits for a save. clang reads a precompiled header only as far as it has to,
// and the first use of each large template costs it tens of milliseconds. Nothing here ends up in the
// program, and it uses only what that header has.
#pragma once

#ifdef __clang__
namespace kata_spare {

struct Own {
  int number = 0;
#ifdef _GLIBCXX_STRING
  std::string text{"a text of a length that no other has had"};
#endif
};

#ifdef _GLIBCXX_VECTOR
static_assert(sizeof(std::vector<Own>) + sizeof(std::vector<Own>::iterator) > 0);
#endif
#ifdef _GLIBCXX_ARRAY
static_assert(sizeof(std::array<Own, 2>) > 0);
#endif
#ifdef _GLIBCXX_OPTIONAL
static_assert(std::is_copy_constructible_v<std::optional<Own>> &&
              std::is_constructible_v<std::optional<Own>, Own>);
#endif

#ifdef EXPECT_EQ
inline void use_assertions(const std::string& text) {
  EXPECT_EQ(text, text + "a");
  EXPECT_TRUE(text == "a");
  EXPECT_THROW(static_cast<void>(text.at(1)), std::logic_error);
}
#endif

#ifdef MOCK_METHOD
struct Role {
  virtual ~Role() = default;
  virtual void show(const std::string&, const std::string&) = 0;
};

struct Mock : Role {
  MOCK_METHOD(void, show, (const std::string&, const std::string&), (override));
};

static_assert(sizeof(testing::internal::FunctionMocker<void(Own)>) + sizeof(testing::Matcher<Own>) +
                  sizeof(testing::NiceMock<Mock>) + sizeof(testing::Action<void(Own)>) >
              0);
#endif

}  // namespace kata_spare
#endif

// What a compiler does while it waits for a save. clang reads a precompiled header only as far as it has to,
// and the first use of each large template costs it tens of milliseconds. Nothing here ends up in the
// program.
#pragma once

#ifdef __clang__
namespace kata_spare {

struct Own {
  int number = 0;
  std::string text;
};

template <typename... Types>
constexpr bool are_whole = (sizeof(Types) + ...) > 0;

static_assert(are_whole<std::vector<Own>, std::vector<Own>::iterator, std::optional<Own>, std::array<Own, 2>,
                        std::unique_ptr<Own>, std::span<Own>, std::function<void(Own)>>);
static_assert(std::is_copy_constructible_v<std::optional<Own>> &&
              std::is_constructible_v<std::optional<Own>, Own>);
static_assert(std::is_constructible_v<std::string, decltype("a text of a length that no other has had")>);

#ifdef MOCK_METHOD
struct Role {
  virtual ~Role() = default;
  virtual void show(const std::string&, const std::string&) = 0;
};

struct Mock : Role {
  MOCK_METHOD(void, show, (const std::string&, const std::string&), (override));
};

static_assert(are_whole<testing::internal::FunctionMocker<void(Own)>, testing::Matcher<Own>,
                        testing::NiceMock<Mock>, testing::Action<void(Own)>>);

inline void use_assertions(const std::string& text) {
  EXPECT_EQ(text, text + "a");
  EXPECT_TRUE(text == "a");
  EXPECT_THROW(static_cast<void>(text.at(1)), std::logic_error);
}
#endif

}  // namespace kata_spare
#endif

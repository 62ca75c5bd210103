// Precompiled by the coach. Templates that are used here are compiled once, and not on every save.
#pragma once

#include "standard_warm_up.hpp"
#include "testing.hpp"

#ifdef __clang__  // g++ would instantiate them again for every file.
namespace kata_warm_up {

inline void use_assertions(int number, const std::string& text, const std::vector<int>& numbers) {
  EXPECT_EQ(number, 1);
  EXPECT_EQ(text, text);
  EXPECT_EQ(numbers, numbers);
  EXPECT_EQ(text, "a");
  EXPECT_EQ(numbers.size(), 1U);
  EXPECT_TRUE(number == 1) << text << number;
  EXPECT_THROW(static_cast<void>(text.at(1)), std::logic_error);
}

inline void use_matchers(const std::string& text, const std::vector<int>& numbers) {
  EXPECT_THAT(text, testing::HasSubstr("a"));
  EXPECT_THAT(numbers, testing::IsEmpty());
  EXPECT_THAT(numbers, testing::ElementsAre(1));
  EXPECT_THAT(numbers, testing::ElementsAre(1, 2));
  EXPECT_THAT(numbers, testing::ElementsAre(1, 2, 3));
}

struct Mock {
  MOCK_METHOD(void, notify, ());
  MOCK_METHOD(void, show, (const std::string&));
  MOCK_METHOD(void, show_both, (const std::string&, const std::string&));
  MOCK_METHOD(int, answer, (int));
};

inline void use_mocks(Mock& mock) {
  EXPECT_CALL(mock, notify()).Times(1);
  EXPECT_CALL(mock, show("a"));
  EXPECT_CALL(mock, show_both("a", testing::_)).WillOnce(testing::Return()).Times(testing::AnyNumber());
  EXPECT_CALL(mock, answer(testing::_)).WillOnce(testing::Return(1));
  EXPECT_CALL(mock, answer(1)).WillRepeatedly(testing::Return(1));
  const Mock constructed;
  mock.show_both("a", "b");
}

}  // namespace kata_warm_up
#endif

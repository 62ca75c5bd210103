// Precompiled after other headers. Templates that are used here are compiled once, and
// not on every save. It includes nothing, since a file must not see a header that it did not ask for.
#pragma once

#ifdef __clang__  // g++ would instantiate them again for every file.
namespace kata_warm_up {

#if defined(_GLIBCXX_VECTOR) || defined(_LIBCPP_VECTOR)
inline int use_a_vector(std::vector<int> numbers, const std::vector<int>& given) {
  std::vector<int> others;
  others = std::vector<int>{1, 2};
  numbers.push_back(given.at(0));
  numbers.push_back(numbers.at(0) + 1);
  numbers.pop_back();
  numbers = given;
  numbers = {given.begin(), given.begin() + 1};
  std::vector<int> copy = others;
  const std::vector<int> moved = std::move(copy);
  int sum = given[0] + numbers[0] + numbers.back() + given.front() + given.back();
  for (const int number : given) sum += number;
  for (const int number : numbers) sum += number;
  return numbers.empty() || given == moved ? sum : static_cast<int>(given.size());
}
#endif

#if defined(_GLIBCXX_STRING) || defined(_LIBCPP_STRING)
inline std::string use_a_string(std::string text, int number) {
  text += std::to_string(number) + std::to_string(text.size());
  text = std::string(text) + std::string("a");
  if (text == "a" || text == text + text) return "a" + text;
  return text + "a" + text + (text + text) + ("a" + std::string(std::string_view(text)));
}
#endif

#if (defined(_GLIBCXX_VECTOR) && defined(_GLIBCXX_STRING)) || \
    (defined(_LIBCPP_VECTOR) && defined(_LIBCPP_STRING))
inline std::string use_words(const std::vector<std::string>& given) {
  std::vector<std::string> words{"a", given.at(0)};
  words.push_back(given[0]);
  words = std::vector<std::string>(given);
  return words.back();
}
#endif

#ifdef _GLIBCXX_ARRAY
inline int use_an_array(std::array<int, 2> pair, const std::array<int, 2>& given) {
  return pair[0] + pair.at(1) + given[0] + given.at(1);
}
#endif

#ifdef _GLIBCXX_OPTIONAL
inline int use_an_optional(std::optional<int> maybe) {
  if (!maybe) maybe = 1;
  return *maybe + maybe.value_or(0);
}
#endif

#ifdef EXPECT_EQ
inline void use_assertions(int number, const std::string& text, const std::vector<int>& numbers) {
  EXPECT_EQ(number, 1);
  EXPECT_EQ(text, text);
  EXPECT_EQ(numbers, numbers);
  EXPECT_EQ(text, "a");
  EXPECT_EQ(numbers.size(), 1U);
  EXPECT_TRUE(number == 1) << text << number;
  EXPECT_THROW(static_cast<void>(text.at(1)), std::logic_error);
}
#endif

#ifdef MOCK_METHOD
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
#endif

}  // namespace kata_warm_up
#endif

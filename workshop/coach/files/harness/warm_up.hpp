// Precompiled after GoogleTest's or GoogleMock's header. Templates that are used here are compiled once, and
// not on every save. It includes nothing, since a test must not see a header that it did not ask for.
#pragma once

#ifdef __clang__  // g++ would instantiate them again for every file.
namespace kata_warm_up {

struct Members {
  std::vector<int> numbers;
  std::vector<std::string> words;
#if defined(_GLIBCXX_ARRAY) && defined(_GLIBCXX_OPTIONAL)
  std::array<int, 2> pair{};
  std::array<std::string, 2> names;
  std::optional<int> maybe;

  int sum() { return pair[0] + pair.at(1) + std::as_const(pair)[0] + *maybe; }
#endif
};

inline std::string use_the_standard_library(std::vector<int> numbers, std::string text,
                                            const Members& given) {
  Members members;
  members = Members(given);
  const std::vector<int> listed{1, 2};
  const std::vector<std::string> words{"a", text};
  numbers.push_back(listed.at(0));
  numbers.push_back(numbers.at(0) + 1);
  numbers = listed;
  numbers = {listed.begin(), listed.begin() + 1};
  for (const int number : numbers) text += std::to_string(number + listed[0] + numbers[0] + numbers.back());
  if (numbers.empty() || text == "a" || text == words[0]) throw std::invalid_argument("a" + text);
  return text + "a" + words.at(0) + (text + text) + ("a" + std::string(std::string_view(text)));
}

inline void use_assertions(int number, const std::string& text, const std::vector<int>& numbers) {
  EXPECT_EQ(number, 1);
  EXPECT_EQ(text, text);
  EXPECT_EQ(numbers, numbers);
  EXPECT_EQ(text, "a");
  EXPECT_EQ(numbers.size(), 1U);
  EXPECT_TRUE(number == 1) << text << number;
  EXPECT_THROW(static_cast<void>(text.at(1)), std::logic_error);
}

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

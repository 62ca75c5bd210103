#include "adapters/tools/output.hpp"

#include <pugixml.hpp>

#include <utility>

#include "model/source/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Some writers put a namespace before each element's name.
pugi::xpath_node_set elements(const pugi::xml_node& node, const std::string& axis, const Strings& names) {
  const std::string query = axis + "::*[local-name()='" + joined(names, "' or local-name()='") + "']";
  return node.select_nodes(query.c_str());
}

std::string attribute(const pugi::xml_node& node, const char* name) {
  return trimmed(node.attribute(name).value());
}

std::string words_in(const pugi::xml_node& failure) {
  const std::string heading = attribute(failure, "message");
  const std::string body = trimmed(failure.text().get());
  // CppUTest has its own sign for a line break.
  return replaced(contains(body, heading) ? body : trimmed(heading + "\n" + body), "{newline}", "\n");
}

// Most writers say it with a child element, and some with an attribute.
TestRecord::State state_of(const pugi::xml_node& test) {
  const auto says = [&](const Strings& words) {
    return includes(words, lowercase(attribute(test, "status"))) ||
           includes(words, lowercase(attribute(test, "result")));
  };
  const bool is_a_todo =
      lowercase(attribute(elements(test, "child", {"skipped"}).first().node(), "type")) == "todo" ||
      says({"todo"});
  // When an Environment skips every test, GoogleTest calls them completed, but says that they began in 1970.
  const bool never_began = says({"completed"}) && attribute(test, "timestamp").starts_with("19");
  if (is_a_todo || never_began) return TestRecord::State::skipped;
  if (!elements(test, "child", {"failure", "error"}).empty() || says({"fail", "failed", "failure", "error"}))
    return TestRecord::State::failed;
  if (!elements(test, "child", {"skipped"}).empty() ||
      says({"notrun", "disabled", "skipped", "suppressed", "ignored"}))
    return TestRecord::State::skipped;
  return TestRecord::State::passed;
}

TestRecord record_of(const pugi::xml_node& test, const Snapshot& code) {
  const std::string name = attribute(test, "name");
  const std::string group = attribute(test, "classname");
  TestRecord record{{}, state_of(test)};
  if (record.state == TestRecord::State::failed)
    record.where = first_place_in(attribute(test, "file") + ":" + attribute(test, "line"), code);
  record.where.test = group.empty() || group == name ? name : group + "." + name;
  for (const auto& stream : elements(test, "child", {"system-out", "system-err"}))
    record.printed += trimmed(stream.node().text().get());
  if (record.state != TestRecord::State::failed) return record;

  const std::string words = words_in(elements(test, "child", {"failure", "error"}).first().node());
  record.first_failure = first_place_in(words + "\n" + record.printed, code);
  record.first_failure->message =
      words.empty() || words == "Failed" ? std::exchange(record.printed, "") : words;
  return record;
}

// A suite may have failed before any of its tests began, and then some writers only count that.
std::vector<Failure> failures_of_the_suite(const pugi::xml_node& suite) {
  std::vector<Failure> failures;
  for (const auto& failure : elements(suite, "child", {"failure", "error"}))
    failures.push_back({.message = words_in(failure.node())});

  const auto tests = elements(suite, "descendant", {"testcase"});
  const bool is_explained =
      !elements(suite, "descendant", {"failure", "error", "flakyFailure", "flakyError"}).empty() ||
      std::ranges::any_of(
          tests, [](const auto& test) { return state_of(test.node()) == TestRecord::State::failed; });
  if (!is_explained && suite.attribute("failures").as_int() + suite.attribute("errors").as_int() > 0)
    failures.push_back({.message = "The report counts a failure in " + attribute(suite, "name") +
                                   ", and does not say which."});
  return failures;
}

}  // namespace

JUnitReport junit_report_in(const std::string& xml, const Snapshot& code) {
  pugi::xml_document document;
  if (!document.load_buffer(xml.data(), xml.size())) return {JUnitReport::Kind::broken};
  const auto suites = elements(document, "descendant", {"testsuite", "testsuites"});
  const auto tests = elements(document, "descendant", {"testcase"});
  if (suites.empty() && tests.empty()) return {JUnitReport::Kind::other_xml};

  Evidence evidence{.reached_the_end = true};
  for (const auto& test : tests) evidence.tests.push_back(record_of(test.node(), code));
  for (const auto& suite : suites) evidence.failures_outside_tests += failures_of_the_suite(suite.node());
  return {JUnitReport::Kind::junit, evidence};
}

}  // namespace kata

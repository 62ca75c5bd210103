#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "fakes/lines_in.hpp"

namespace scoring {
namespace {

RC_GTEST_PROP(ReaderProperty, LinesDoNotDependOnHowTheBytesArrive, ()) {
  const auto text = *rc::gen::container<std::string>(rc::gen::element('a', '\r', '\n'));

  RC_ASSERT(lines_in(text, *rc::gen::inRange(1, 5)) == lines_in(text, 1000));
}

}  // namespace
}  // namespace scoring

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "text/text.hpp"

namespace kata {
namespace {

RC_GTEST_PROP(TextProperty, PrintableTextHasNoEscape, (const std::string& text)) {
  RC_ASSERT(!contains(printable(text), "\x1b"));
}

RC_GTEST_PROP(TextProperty, ClippedTextFits, (const std::string& text)) {
  RC_ASSERT(width_of(clipped(printable(text), 10)) <= 10U);
}

}  // namespace
}  // namespace kata

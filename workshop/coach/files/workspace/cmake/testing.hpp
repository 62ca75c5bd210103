// Precompiled into every file of tests/, by CMake and by the coach alike, to make builds quick.
#pragma once

#include <gtest/gtest.h>

#if __has_include(<gmock/gmock.h>)
#include <gmock/gmock.h>
#endif

#include "standard.hpp"

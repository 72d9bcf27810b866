#pragma once

#include <gtest/gtest.h>

/// Prints both texts when it fails. Far quicker to compile than GoogleMock's HasSubstr.
#define EXPECT_CONTAINS(text, part) \
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, std::string(part), std::string(text))
#define EXPECT_LACKS(text, part) \
  EXPECT_PRED_FORMAT2(::testing::IsNotSubstring, std::string(part), std::string(text))

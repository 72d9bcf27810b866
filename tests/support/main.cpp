// The main function of every test program.
#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "tests/support/effort.hpp"

/// Left to itself RapidCheck draws a random seed, and a `reproduce=` that lingers in RC_PARAMS makes every
/// other property pass untested. So RC_PARAMS is replaced; SHARKLAB_RC_PARAMS sets parameters on purpose.
int main(int argc, char** argv) {
  const char* const chosen = std::getenv("SHARKLAB_RC_PARAMS");
  const std::string usual = "seed=1 max_success=" + std::to_string(sharklab::testing::thinned(100)) + ' ';
  setenv("RC_PARAMS", (usual + (chosen != nullptr ? chosen : "")).c_str(), /*overwrite=*/1);
  setenv("LANGUAGE", "en", /*overwrite=*/1);
  ::testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}

#include "tests/support/known_cases.hpp"

#include <gtest/gtest.h>

#include "solvers/baby_shark.hpp"
#include "solvers/fishing_king.hpp"
#include "solvers/rain_dance.hpp"

namespace sharklab::testing {
namespace {

template <class Input>
void expectKnownAnswers(Answer (*solve)(const Input&)) {
  for (const KnownCase& known : knownCases(Input::info())) {
    EXPECT_EQ(solve(Input::read(known.input)), known.answer) << known.input;
  }
}

TEST(Solvers, GiveTheKnownAnswers) {
  expectKnownAnswers<baby_shark::Input>(baby_shark::solver::solve);
  expectKnownAnswers<fishing_king::Input>(fishing_king::solver::solve);
  expectKnownAnswers<rain_dance::Input>(rain_dance::solver::solve);
}

}  // namespace
}  // namespace sharklab::testing

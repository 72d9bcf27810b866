#include "stress/baby_shark.hpp"

#include "embedded/baby_shark_witnesses.hpp"
#include "generators/baby_shark.hpp"
#include "naive/baby_shark.hpp"
#include "solvers/baby_shark.hpp"
#include "stress/baby_shark/parts.hpp"
#include "stress/make_problem.hpp"
#include "stress/make_rule_book.hpp"

namespace sharklab::baby_shark {

stress::Problem stressProblem() {
  return stress::makeProblem<Input>(
      {naive::solve, naive::solve}, {solver::solve, solver::solve}, inputSpace(),
      stress::makeRuleBook<Input, naive::Step>({.mistakes = mistakes(),
                                                .witnesses = embedded::baby_shark_witnesses(),
                                                .events = events(),
                                                .quantities = quantities(),
                                                .trace = naive::trace,
                                                .run_varied = runVaried,
                                                .measure = measure,
                                                .film = film,
                                                .single_changes = singleChanges}));
}

}  // namespace sharklab::baby_shark

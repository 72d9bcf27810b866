#include "stress/rain_dance.hpp"

#include "embedded/rain_dance_witnesses.hpp"
#include "generators/rain_dance.hpp"
#include "naive/rain_dance.hpp"
#include "solvers/rain_dance.hpp"
#include "stress/make_problem.hpp"
#include "stress/make_rule_book.hpp"
#include "stress/rain_dance/parts.hpp"

namespace sharklab::rain_dance {

stress::Problem stressProblem() {
  return stress::makeProblem<Input>(
      {naive::solve, naive::solve}, {solver::solve, solver::solve}, inputSpace(),
      stress::makeRuleBook<Input, naive::Step>({.mistakes = mistakes(),
                                                .witnesses = embedded::rain_dance_witnesses(),
                                                .events = events(),
                                                .quantities = quantities(),
                                                .trace = naive::trace,
                                                .run_varied = runVaried,
                                                .measure = measure,
                                                .film = film,
                                                .single_changes = singleChanges}));
}

}  // namespace sharklab::rain_dance

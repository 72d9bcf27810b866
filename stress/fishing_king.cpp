#include "stress/fishing_king.hpp"

#include "embedded/fishing_king_witnesses.hpp"
#include "generators/fishing_king.hpp"
#include "naive/fishing_king.hpp"
#include "solvers/fishing_king.hpp"
#include "stress/fishing_king/parts.hpp"
#include "stress/make_problem.hpp"
#include "stress/make_rule_book.hpp"

namespace sharklab::fishing_king {

stress::Problem stressProblem() {
  return stress::makeProblem<Input>(
      {naive::solve, naive::solve}, {solver::solve, solver::solve}, inputSpace(),
      stress::makeRuleBook<Input, naive::Step>({.mistakes = mistakes(),
                                                .witnesses = embedded::fishing_king_witnesses(),
                                                .events = events(),
                                                .quantities = quantities(),
                                                .trace = naive::trace,
                                                .run_varied = runVaried,
                                                .measure = measure,
                                                .film = film,
                                                .single_changes = singleChanges}));
}

}  // namespace sharklab::fishing_king

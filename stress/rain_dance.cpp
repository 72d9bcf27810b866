#include "stress/rain_dance.hpp"

#include "generators/rain_dance.hpp"
#include "naive/rain_dance.hpp"
#include "solvers/rain_dance.hpp"
#include "stress/make_problem.hpp"

namespace sharklab::rain_dance {

stress::Problem stressProblem() {
  return stress::makeProblem<Input>({naive::solve, naive::solve}, {solver::solve, solver::solve},
                                    inputSpace());
}

}  // namespace sharklab::rain_dance

#include "stress/baby_shark.hpp"

#include "generators/baby_shark.hpp"
#include "naive/baby_shark.hpp"
#include "solvers/baby_shark.hpp"
#include "stress/make_problem.hpp"

namespace sharklab::baby_shark {

stress::Problem stressProblem() {
  return stress::makeProblem<Input>({naive::solve, naive::solve}, {solver::solve, solver::solve},
                                    inputSpace());
}

}  // namespace sharklab::baby_shark

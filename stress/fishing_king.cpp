#include "stress/fishing_king.hpp"

#include "generators/fishing_king.hpp"
#include "naive/fishing_king.hpp"
#include "solvers/fishing_king.hpp"
#include "stress/make_problem.hpp"

namespace sharklab::fishing_king {

stress::Problem stressProblem() {
  return stress::makeProblem<Input>({naive::solve, naive::solve}, {solver::solve, solver::solve},
                                    inputSpace());
}

}  // namespace sharklab::fishing_king

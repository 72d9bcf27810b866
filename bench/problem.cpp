#include "bench/problem.hpp"

namespace sharklab::bench {

std::vector<std::string> makePool(const MakeInput& make, std::size_t bytes) {
  constexpr std::size_t kFewest = 4;
  constexpr std::size_t kMost = 8192;
  generators::Rng rng(1);
  std::vector<std::string> inputs;
  for (std::size_t made = 0; inputs.size() < kFewest || (made < bytes && inputs.size() < kMost);) {
    made += inputs.emplace_back(make(rng)).size();
  }
  return inputs;
}

Trial trialOf(const Problem& problem, std::string workload, const std::vector<std::string>& inputs) {
  return {.problem = std::string(problem.info->id),
          .workload = std::move(workload),
          .inputs = inputs.size(),
          .contenders = problem.contenders(inputs)};
}

}  // namespace sharklab::bench

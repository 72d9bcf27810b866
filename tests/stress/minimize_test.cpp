#include "stress/session/minimize.hpp"

#include <new>

#include "tests/stress/fake_executor.hpp"
#include "tests/support/expect_text.hpp"

namespace sharklab::testing {
namespace {

TEST(Minimize, KeepsTheFailureInHandWhenMemoryRunsOut) {
  stress::FakeExecutor program([](const std::string&) { return stress::printing("0"); });
  const generators::ShrinkPass halve_once{
      "halve", [](const std::string& input) {
        if (input != "1000\n") {
          throw std::bad_alloc();
        }
        return generators::Candidates{1, [](std::size_t) { return "500\n"; }};
      }};
  const auto inputs = std::make_shared<stress::CountingInputs>();
  inputs->plan.stages = {{halve_once}};
  const stress::Judge judge({.inputs = inputs, .oracle = std::make_shared<stress::EchoOracle>()}, program);
  const Case failing{"1000\n"};
  const stress::Minimized minimized = stress::minimize(judge, {failing, judge.fresh(failing)}, 1000);
  EXPECT_EQ(minimized.counterexample.input, "500\n");
  EXPECT_CONTAINS(minimized.notes.at(0).sentence(), "memory ran out");
}

}  // namespace
}  // namespace sharklab::testing

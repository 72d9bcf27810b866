// A program written against the public headers and linked to its three targets alone.
#include <cstdio>
#include <string>
#include <vector>

#include "naive/baby_shark.hpp"
#include "naive/fishing_king.hpp"
#include "naive/rain_dance.hpp"
#include "problems/baby_shark.hpp"
#include "problems/board.hpp"
#include "problems/fishing_king.hpp"
#include "problems/problem_info.hpp"
#include "problems/rain_dance.hpp"
#include "solvers/baby_shark.hpp"
#include "solvers/fishing_king.hpp"
#include "solvers/rain_dance.hpp"
#include "support/error.hpp"

namespace {

using namespace sharklab;

int failures = 0;

void check(bool holds, const std::string& claim) {
  if (!holds) {
    std::printf("not so: %s\n", claim.c_str());
    ++failures;
  }
}

template <class Input>
bool refuses(const char* text) {
  try {
    Input::read(text);
  } catch (const InputError& error) {
    const Error& general = error;
    return *general.what() != '\0';
  }
  return false;
}

template <class Input>
struct Solve {
  Answer (*plain)(const Input&);
  Answer (*observed)(const Input&, const Observer<typename Input::Checkpoint>&);
};

template <class Input>
struct Example {
  std::string id;
  Input input;
  std::string text;
  Answer answer;
  std::vector<typename Input::Checkpoint> checkpoints;
};

template <class Input>
void checkProblem(const Example<Input>& example, const std::vector<Solve<Input>>& solutions) {
  const ProblemInfo& info = Input::info();
  const std::string& id = example.id;
  check(info.id == id && !info.slug.empty() && !info.title.empty() && !info.korean_titles.empty(),
        id + " has its names");
  check(info.time_limit_seconds > 0 && info.memory_limit_mb > 0 && !info.samples.empty(),
        id + " has limits and samples");
  check(example.input.write() == example.text, id + " is written in the judge's layout");
  check(Input::read(example.text) == example.input, id + " is read");
  check(refuses<Input>("0"), id + " refuses a bad input");
  check(!example.checkpoints.front().describe().empty(), id + " describes a checkpoint");
  for (const Solve<Input>& solve : solutions) {
    std::vector<typename Input::Checkpoint> seen;
    check(solve.observed(example.input, [&](const auto& one) { seen.push_back(one); }) == example.answer,
          id + " is solved");
    check(seen == example.checkpoints, id + " passes its checkpoints");
    for (const Sample& sample : info.samples) {
      check(std::to_string(solve.plain(Input::read(sample.input))) == sample.output, id + " passes a sample");
    }
  }
}

void checkBabyShark() {
  using namespace baby_shark;
  static_assert(kSide.max == 20 && kFishSize.contains(6) && kStartSize == 2);
  Input input{.sea = Board<>::square(2, kEmpty)};
  input.sea[{0, 0}] = kShark;
  input.sea[input.sea.cellAt(3)] = 1;
  check(input.sea.contains(Cell{.row = 1, .column = 1}) && Cell{0, 1} < Cell{1, 0}, "cells lie in order");
  checkProblem<Input>(
      {"16236", input, "2\n9 0\n0 1\n", 2, {Meal{.cell = {1, 1}, .seconds = 2, .shark_size = 2}}},
      {{naive::solve, naive::solve}, {solver::solve, solver::solve}});
}

void checkFishingKing() {
  using namespace fishing_king;
  static_assert(kSide.max == 100 && kSpeed.max == 1000 && kSize.max == 10000 && kDirection.max == 4);
  static_assert(kUp == 1 && kDown == 2 && kRight == 3 && kLeft == 4);
  const Shark shark{.cell = {0, 1}, .speed = 1, .direction = kDown, .size = 7};
  const Input input{.rows = 2, .columns = 2, .sharks = {shark}};
  checkProblem<Input>({"17143", input, "2 2 1\n1 2 1 2 7\n", 7, {Catch{.cell = {1, 1}, .size = 7}}},
                      {{naive::solve, naive::solve}, {solver::solve, solver::solve}});
}

void checkRainDance() {
  using namespace rain_dance;
  static_assert(kSide.max == 50 && kMoves.max == 100 && kWater.max == 100);
  static_assert(kDirection.max == 8 && kDistance.max == 50);
  const Input input{.water = {.rows = 2, .columns = 2, .cells = {0, 0, 0, 0}},
                    .moves = {Move{.direction = 1, .distance = 1}}};
  checkProblem<Input>(
      {"21610", input, "2 1\n0 0\n0 0\n1 1\n", 8, {WaterAfterMove{.water = Board<>::square(2, 2)}}},
      {{naive::solve, naive::solve}, {solver::solve, solver::solve}});
}

}  // namespace

int main() {
  try {
    checkBabyShark();
    checkFishingKing();
    checkRainDance();
  } catch (const std::exception& error) {
    check(false, error.what());
  }
  return failures == 0 ? 0 : 1;
}

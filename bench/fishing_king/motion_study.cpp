#include "bench/fishing_king/motion_study.hpp"

#include "bench/fishing_king/bounce.hpp"
#include "generators/rng.hpp"
#include "solvers/fishing_king/cycle.hpp"

namespace sharklab::fishing_king {
namespace {

/// The length travels with each mover, so that the compiler cannot turn a division into a multiplication.
struct Mover {
  int length;
  int position;
  int heading;  ///< 1 or -1.
  int speed;
};

int step(Mover mover) {
  for (int moved = 0; moved < mover.speed; ++moved) {
    const int ahead = mover.position + mover.heading;
    if (ahead < 0 || ahead >= mover.length) {
      mover.heading = -mover.heading;
    }
    mover.position += mover.heading;
  }
  return mover.position;
}

int reduceThenStep(Mover mover) {
  mover.speed %= 2 * (mover.length - 1);
  return step(mover);
}

int jump(Mover mover) {
  textbook::jumpFromWallToWall(mover.position, mover.heading, mover.speed, mover.length - 1);
  return mover.position;
}

int closedForm(Mover mover) {
  const auto cycle = solver::Cycle::along(mover.length);
  const unsigned phase = cycle.phaseOf(mover.position, mover.heading > 0);
  return static_cast<int>(cycle.positionAt(cycle.advance(phase, cycle.stepOf(mover.speed))));
}

/// The function is a template argument so that it is inlined: a call would cost as much as the closed form.
template <int (*kMove)(Mover)>
bench::Contender moving(const bench::Pool<Mover>& movers, bench::Contender names) {
  return contenderOver(movers, std::move(names), [](const Mover& mover) { return kMove(mover); });
}

bench::Trial trialAt(int speed) {
  generators::Rng rng(speed);
  auto movers = std::make_shared<std::vector<Mover>>(1 << 14);
  for (Mover& mover : *movers) {
    mover.length = kSide.max;
    mover.position = rng.below(mover.length);
    mover.heading = rng.chance(50) ? 1 : -1;
    mover.speed = rng.in({speed - speed / 4, speed + speed / 4});
  }
  return {
      .problem = std::string(Input::info().id),
      .workload = "motion/" + std::to_string(speed),
      .x = static_cast<double>(speed),
      .inputs = movers->size(),
      .contenders = {moving<step>(movers, {bench::kNaive, "", "per-cell stepping"}),
                     moving<reduceThenStep>(movers, {bench::kTextbook, "modulo", "modulo, then stepping"}),
                     moving<jump>(movers, {bench::kTextbook, "jumps", "wall-to-wall jumps"}),
                     moving<closedForm>(movers, {bench::kSolver, "", "closed form"})}};
}

}  // namespace

bench::Study motionStudy() {
  bench::Study study{
      .title = "Bouncing motion",
      .description =
          "One shark moves for one second on an axis of 100 cells, at a speed within a quarter "
          "of the one shown. The closed form pays for its division on every move here.",
      .x_name = "speed",
      .x_unit = "cells per second",
      .per = "move"};
  for (const int speed : {1, 3, 10, 30, 100, 300, 1'000, 10'000, 100'000, 1'000'000}) {
    study.trials.push_back(trialAt(speed));
  }
  return study;
}

}  // namespace sharklab::fishing_king

#include "stress/mistakes/fishing_king/swimming.hpp"

namespace sharklab::fishing_king {
namespace {

using stress::Catalogue;
using stress::variants;

void addSpeedMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("On an axis of length L, position and direction repeat every 2(L-1) cells.");
  /// By which the speed is reduced, from the length of the shark's axis and of the other one.
  using Period = int (*)(int own, int other);
  struct Periods {
    Period up_and_down;
    Period left_and_right;
  };
  struct WrongPeriod : Quick {
    Periods periods{};
    int cellsToSwim(const Shark& shark) const override {
      return shark.speed % (goesUpOrDown(shark) ? periods.up_and_down(rows, columns)
                                                : periods.left_and_right(columns, rows));
    }
  };
  const Period cycle = [](int own, int) { return 2 * (own - 1); };
  const Period one_way = [](int own, int) { return own - 1; };
  all.add("one-way-period", tr("Reduces the speed by the one-way length L-1, where the cycle is 2(L-1)."),
          rule, "2 2 1/1 2 1 3 1",
          variants(&WrongPeriod::periods, {{tr("on both axes"), {one_way, one_way}},
                                           {tr("only up and down"), {one_way, cycle}},
                                           {tr("only left and right"), {cycle, one_way}}}));

  const Period other_cycle = [](int, int other) { return 2 * (other - 1); };
  all.add("other-axis-period", tr("Reduces the speed by the cycle of the other axis."),
          tr("Reduce by 2(R-1) for up and down, and by 2(C-1) for left and right."), "2 4 1/1 2 2 3 1",
          variants(&WrongPeriod::periods, {{tr("R and C swapped"), {other_cycle, other_cycle}},
                                           {tr("2(R-1) for both"), {cycle, other_cycle}},
                                           {tr("2(C-1) for both"), {other_cycle, cycle}}}));

  const Period length = [](int own, int) { return own; };
  const Period twice = [](int own, int) { return 2 * own; };
  const Period one_less = [](int own, int) { return 2 * own - 1; };
  all.add("wrong-period", tr("Reduces the speed by a length that is not the cycle 2(L-1)."), rule,
          "2 3 1/1 2 3 3 1",
          variants(&WrongPeriod::periods, {{tr("by L"), {length, length}},
                                           {tr("by 2L"), {twice, twice}},
                                           {tr("by 2L-1"), {one_less, one_less}}}));

  struct SpeedInByte : Quick {
    int cellsToSwim(const Shark& shark) const override {
      return stress::narrowed(shark.speed, stress::kUnsignedByte);
    }
  };
  all.add<SpeedInByte>("speed-in-byte", tr("Keeps the speed in 8 bits, where it wraps round."),
                       tr("A speed can be 1000."), "2 4 1/1 2 256 4 1");
}

void addTurnMistakes(Catalogue& all) {
  struct TurnCostsStep : Quick {
    void move(Shark& shark) override { bounce(shark, shark.speed, 1); }
  };
  all.add<TurnCostsStep>("turn-costs-step", tr("Spends one cell of the move on each turn at a wall."),
                         tr("Turning is free: the shark turns and moves in the same step."),
                         "2 2 1/1 2 1 3 1");

  struct DirectionNotStored : Quick {
    void move(Shark& shark) override {
      Shark copy = shark;
      Quick::move(copy);
      shark.cell = copy.cell;
    }
  };
  all.add<DirectionNotStored>(
      "direction-not-stored",
      tr("Does not store the direction after a turn, so each second starts with the first one."),
      tr("A shark keeps the direction in which it ended its last move."), "2 4 1/1 2 2 3 1");

  struct TurnsOnce : Quick {
    int cellsToSwim(const Shark& shark) const override {
      return std::min(shark.speed, cellsToWall(shark) + axisOf(shark) - 1);
    }
  };
  all.add<TurnsOnce>("turns-once", tr("Turns at most once in a second, and stops at the second wall."),
                     tr("A fast shark turns at every wall, up to 1000 times in a second."),
                     "2 2 1/1 2 2 3 1");

  struct DirectionsSwapped : Quick {
    std::array<Direction, 4> read_as{};
    Answer run(const Input& input) override {
      Input misread = input;
      for (Shark& shark : misread.sharks) {
        shark.direction = read_as[shark.direction - 1];
      }
      return Quick::run(misread);
    }
  };
  all.add(
      "directions-swapped", tr("Reads the direction numbers in another order."),
      tr("1 is up, 2 is down, 3 is right and 4 is left."), "2 4 1/1 2 2 3 1",
      variants(&DirectionsSwapped::read_as, {{tr("3 as left and 4 as right"), {kUp, kDown, kLeft, kRight}},
                                             {tr("1 as down and 2 as up"), {kDown, kUp, kRight, kLeft}}}));
}

}  // namespace

void addSwimmingMistakes(Catalogue& all) {
  addSpeedMistakes(all);
  addTurnMistakes(all);
}

}  // namespace sharklab::fishing_king

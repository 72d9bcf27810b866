#include "naive/baby_shark.hpp"

#include <set>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::baby_shark {
namespace {

using naive::kDown;
using naive::kLeft;
using naive::kRight;
using naive::kUp;
using naive::Rules;
using naive::Steps;
using stress::Catalogue;
using stress::repeated;
using stress::variant;
using stress::variants;

/// The fewest fish that bring the shark to size 10.
std::string feast() {
  return "7/0 " + repeated("1 ", 41) + "9 1 1 1 0 0 0";
}

void addTieMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("Of all the prey at the least distance, take the topmost, then the leftmost.");
  const std::vector<std::pair<std::string, Steps>> orders{
      {tr("up, left, right, down"), {kUp, kLeft, kRight, kDown}},
      {tr("up, left, down, right"), {kUp, kLeft, kDown, kRight}},
      {tr("up, down, left, right"), {kUp, kDown, kLeft, kRight}},
      {tr("up, right, down, left"), {kUp, kRight, kDown, kLeft}},
      {tr("up, down, right, left"), {kUp, kDown, kRight, kLeft}},
      {tr("up, right, left, down"), {kUp, kRight, kLeft, kDown}}};

  struct VisitOrderTies : Rules {
    Steps order;
    Steps steps() const override { return order; }
    Rank rankOf(Cell prey) const override { return {distances[prey]}; }
  };
  all.add("visit-order-ties",
          tr("Takes the first prey that the search meets, trusting the order of directions to break ties."),
          rule, "4/0 2 0 0/0 1 0 1/1 0 9 0/0 0 0 1", variants(&VisitOrderTies::order, orders));

  struct LeftmostFirst : Rules {
    Rank rankOf(Cell prey) const override { return {distances[prey], prey.column, prey.row}; }
  };
  all.add<LeftmostFirst>("leftmost-first",
                         tr("Breaks ties by the leftmost column first, and then by the topmost row."), rule,
                         "3/0 0 0/0 0 1/1 1 9");

  struct ReversedTies : Rules {
    Cell towards;
    Rank rankOf(Cell prey) const override {
      return {distances[prey], -towards.row * prey.row, -towards.column * prey.column};
    }
  };
  all.add("reversed-ties", tr("Breaks ties towards the wrong side."), rule, "3/1 1 1/1 0 0/0 9 0",
          variants(&ReversedTies::towards, {{tr("topmost, then rightmost"), kUp + kRight},
                                            {tr("bottommost, then leftmost"), kDown + kLeft},
                                            {tr("bottommost, then rightmost"), kDown + kRight}}));

  struct TiesByRowOnly : Rules {
    Steps order;
    Steps steps() const override { return order; }
    Rank rankOf(Cell prey) const override { return {distances[prey], prey.row}; }
  };
  all.add("ties-by-row-only", tr("Takes the topmost prey, but within a row the first that the search meets."),
          rule, "3/3 9 0/1 0 1/1 0 0", variants(&TiesByRowOnly::order, orders));

  struct PositionBeforeDistance : Rules {
    Rank rankOf(Cell prey) const override { return {prey.row, prey.column}; }
  };
  all.add<PositionBeforeDistance>(
      "position-before-distance", tr("Takes the topmost prey that it can reach, however far away it is."),
      tr("The nearest prey comes first; position only breaks ties."), "2/1 1/0 9");
}

void addPathMistakes(Catalogue& all) {
  const std::string_view rule = tr("Distance is the length of the shortest path that avoids larger fish.");
  struct ForgetsBlockedFish : Rules {
    std::set<Cell> forgotten;
    void search() override {
      Rules::search();
      const std::vector<Cell> blocked = blockedPrey();
      forgotten.insert(blocked.begin(), blocked.end());
    }
    bool canEat(Cell cell) const override { return Rules::canEat(cell) && !forgotten.contains(cell); }
  };
  all.add<ForgetsBlockedFish>(
      "forgets-blocked-fish", tr("Drops for good an edible fish that is only out of reach for now."),
      tr("A blocked fish comes within reach when the shark outgrows the fish in the way."),
      "3/0 0 9/1 1 3/0 3 1");

  struct StopsAtUnreachable : Rules {
    std::optional<Cell> choosePrey() override {
      return blockedPrey().empty() ? Rules::choosePrey() : std::nullopt;
    }
  };
  all.add<StopsAtUnreachable>("stops-at-unreachable", tr("Stops as soon as any edible fish is out of reach."),
                              tr("The shark stops only when it can reach no edible fish at all."),
                              "3/0 0 0/0 1 3/9 3 1");

  struct ManhattanDistance : Rules {
    bool canEnter(int /*fish*/) const override { return true; }
  };
  all.add<ManhattanDistance>(
      "manhattan-distance",
      tr("Ignores larger fish in the way, so every distance is the Manhattan distance."), rule, "2/9 3/3 1");

  struct ManhattanChoice : Rules {
    Rank rankOf(Cell prey) const override { return {manhattanTo(prey), prey.row, prey.column}; }
  };
  struct ManhattanSeconds : Rules {
    int secondsTo(Cell prey) const override { return manhattanTo(prey); }
  };
  struct ManhattanBoth : ManhattanChoice {
    int secondsTo(Cell prey) const override { return manhattanTo(prey); }
  };
  all.add("manhattan-for-reachable",
          tr("Checks that prey can be reached, but then uses the Manhattan distance to it."), rule,
          "3/0 0 0/0 0 0/9 3 1",
          {variant<ManhattanBoth>(tr("to choose the prey and to count the seconds")),
           variant<ManhattanChoice>(tr("only to choose the prey")),
           variant<ManhattanSeconds>(tr("only to count the seconds"))});
}

void addSizeMistakes(Catalogue& all) {
  struct SwimsThroughOneLarger : Rules {
    bool canEnter(int fish) const override { return fish <= size + 1; }
  };
  all.add<SwimsThroughOneLarger>(
      "swims-through-one-larger", tr("Swims through fish that are one size larger than the shark."),
      tr("The shark cannot enter a cell whose fish is larger than itself."), "2/9 3/3 1");

  struct BlockedByEqual : Rules {
    bool canEnter(int fish) const override { return fish < size; }
  };
  all.add<BlockedByEqual>("blocked-by-equal", tr("Treats a fish of the shark's own size as a wall."),
                          tr("The shark swims through a fish of its own size."), "2/2 9/1 2");

  struct EatsEqual : Rules {
    bool canEat(Cell cell) const override { return sea[cell] != kEmpty && sea[cell] <= size; }
  };
  all.add<EatsEqual>("eats-equal", tr("Eats a fish of the shark's own size."),
                     tr("The shark eats only strictly smaller fish."), "2/0 0/2 9");
}

void addStartMistakes(Catalogue& all) {
  const std::string_view rule = tr("The starting cell is empty water from the first second on: set it to 0.");
  struct NineLeftOnGrid : Rules {
    void start() override {}
  };
  struct NineNeverEaten : NineLeftOnGrid {
    bool canEat(Cell cell) const override { return sea[cell] != kShark && Rules::canEat(cell); }
  };
  all.add("nine-left-on-grid",
          tr("Leaves the 9 on the grid, where it acts as a fish of size 9 and blocks the way."), rule,
          "2/1 3/9 1",
          {variant<NineLeftOnGrid>(tr("it is eaten at size 10")),
           variant<NineNeverEaten>(tr("it is never eaten"))});

  struct NineIsPrey : NineLeftOnGrid {
    bool canEnter(int fish) const override { return fish <= size || fish == kShark; }
  };
  all.add<NineIsPrey>("nine-is-prey",
                      tr("Swims through the starting cell, but eats the 9 left there on reaching size 10."),
                      rule, feast());

  struct StartsAtSizeOne : Rules {
    StartsAtSizeOne() { size = 1; }
  };
  all.add<StartsAtSizeOne>("never-eats",
                           tr("Never eats and always prints 0, as a shark that starts at size 1 would."),
                           tr("The shark starts at size 2, and eats fish of size 1 at once."), "2/0 1/0 9");
}

void addGrowthMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("The shark grows by 1 after as many fish as its size, and the count then restarts at 0.");
  struct MealCountNotReset : Rules {
    void grow() override { ++size; }
  };
  all.add<MealCountNotReset>("meal-count-not-reset", tr("Does not restart the count of meals after growing."),
                             rule, "3/1 0 0/1 3 1/0 0 9");

  struct GrowsLate : Rules {
    bool isReadyToGrow() const override { return meals_at_this_size > size; }
  };
  all.add<GrowsLate>("grows-late", tr("Grows one meal too late."), rule, "2/1 9/2 1");

  struct GrowsBySizeEaten : Rules {
    void digest(int fish) override { meals_at_this_size += fish; }
  };
  all.add<GrowsBySizeEaten>("grows-by-size-eaten",
                            tr("Adds up the sizes of the fish eaten, where it should count them."), rule,
                            "3/2 0 0/1 3 1/0 1 9");

  struct SizeCapped : Rules {
    bool isReadyToGrow() const override { return size < kFishSize.max && Rules::isReadyToGrow(); }
  };
  all.add<SizeCapped>(
      "size-capped", tr("Stops the shark's growth at size 6, so it never eats a fish of size 6."),
      tr("The shark's size has no cap."), "5/1 1 1 1 1/1 1 1 1 1/1 1 0 0 9/0 1 1 1 1/1 1 1 6 1");
}

void addDistanceMistakes(Catalogue& all) {
  const std::string_view rule = tr("A path round larger fish can be 250 cells long.");
  struct DetourCutOff : Rules {
    bool canEat(Cell cell) const override { return Rules::canEat(cell) && distances[cell] < 2 * sea.rows; }
  };
  all.add<DetourCutOff>("detour-cut-off",
                        tr("Ignores prey 2N or more cells away, as if no path could be that long."), rule,
                        "3/0 0 1/0 3 3/0 0 9");

  struct DistanceSentinel : Rules {
    int sentinel = 0;
    bool canEat(Cell cell) const override { return Rules::canEat(cell) && distances[cell] < sentinel; }
  };
  all.add("distance-sentinel",
          tr("Ignores prey beyond a fixed distance, as when the best distance starts too low."), rule,
          "13/0 0 0 0 0 0 3 1 0 3 0 0 0/0 3 3 3 3 0 0 3 0 0 0 3 0/0 0 0 0 0 3 0 0 3 0 3 0 0/"
          "3 3 3 3 0 0 3 0 0 3 0 0 0/0 0 0 0 3 0 0 3 0 0 3 0 0/0 0 3 0 0 3 0 0 3 0 0 3 0/"
          "0 0 0 3 0 0 3 0 0 3 0 0 0/0 0 0 0 3 0 0 3 0 0 3 3 3/3 3 3 0 0 3 0 0 3 0 0 0 0/"
          "0 0 0 3 0 0 3 0 0 3 0 0 0/0 3 0 0 3 0 0 3 0 0 3 3 0/0 0 3 0 0 3 0 3 0 3 0 0 0/"
          "0 0 9 3 0 0 0 3 0 0 0 0 0",
          variants(&DistanceSentinel::sentinel, {{tr("100 or more"), 100},
                                                 {tr("20 or more"), 20},
                                                 {tr("40 or more"), 40},
                                                 {tr("50 or more"), 50},
                                                 {tr("99 or more"), 99},
                                                 {tr("200 or more"), 200}}));

  struct DistanceInByte : Rules {
    int secondsTo(Cell prey) const override { return stress::narrowed(distances[prey], stress::kSignedByte); }
    Rank rankOf(Cell prey) const override { return {secondsTo(prey), prey.row, prey.column}; }
  };
  all.add<DistanceInByte>(
      "distance-in-byte", tr("Keeps a distance in a signed byte, where it wraps round."), rule,
      "15/0 0 0 0 0 0 0 0 0 3 0 0 0 0 0/0 0 0 0 0 3 0 0 3 0 0 3 3 3 0/0 0 0 0 3 0 0 3 0 0 3 0 0 0 0/"
      "0 0 0 3 0 0 3 0 0 3 0 0 3 3 3/0 0 3 0 0 3 0 0 3 0 0 3 0 0 0/1 3 0 0 3 0 0 3 0 0 3 0 0 3 0/"
      "3 0 0 3 0 0 3 0 0 3 0 0 3 0 0/0 0 3 0 0 3 0 0 3 0 0 3 0 0 3/0 3 0 0 3 0 0 3 0 0 3 0 0 3 0/"
      "0 0 0 3 0 0 3 0 0 3 0 0 3 0 9/3 3 3 0 0 3 0 0 3 0 0 3 0 0 0/0 0 0 0 3 0 0 3 0 0 0 3 0 0 0/"
      "0 3 3 3 0 0 3 0 0 3 3 0 0 0 0/0 0 0 0 0 3 0 0 3 0 0 0 0 0 0/0 0 0 0 0 3 0 0 0 0 0 0 0 0 0");
}

void addBreakdowns(Catalogue& all) {
  struct HangsOnUnreachable : Rules {
    std::optional<Cell> choosePrey() override {
      const std::optional<Cell> prey = Rules::choosePrey();
      hangIf(!prey && !blockedPrey().empty());
      return prey;
    }
  };
  all.add<HangsOnUnreachable>(
      "hangs-on-unreachable", tr("Never ends when edible fish are left but none can be reached."),
      tr("The shark stops when it can reach no edible fish, even if some are left."), "2/1 3/3 9");

  struct NoVisitedSet : Rules {
    std::optional<Cell> choosePrey() override {
      const std::optional<Cell> prey = Rules::choosePrey();
      hangIf(!prey && reached.size() > 1);
      return prey;
    }
  };
  all.add<NoVisitedSet>(
      "no-visited-set",
      tr("Searches without marking cells, so never ends when there is room to swim but no prey."),
      tr("Mark each cell when it is queued, so that the search ends."), "2/0 0/0 9");

  struct SizeTableOverrun : Rules {
    void search() override {
      crashIf(size >= 10);
      Rules::search();
    }
  };
  all.add<SizeTableOverrun>(
      "size-table-overrun",
      tr("Indexes a table of 10 fish sizes by the shark's size, and runs past its end."),
      tr("The shark can grow to size 28."), feast());

  struct FrontierOverrun : Rules {
    void search() override {
      constexpr std::size_t kRoom = 40;
      Rules::search();
      for (std::size_t index = kRoom; index < reached.size(); ++index) {
        crashIf(distances[reached[index]] == distances[reached[index - kRoom]]);
      }
    }
  };
  all.add<FrontierOverrun>(
      "frontier-overrun", tr("Has room for 40 cells at one distance, which is enough only in open water."),
      tr("Among obstacles, many more than 2N cells can lie at one distance."),
      "15/0 0 0 0 0 0 0 0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 3 0 3 0 0 0 0 0/0 0 0 0 0 3 3 0 0 3 0 0 0 0 0/"
      "0 0 0 0 0 0 0 0 3 0 0 0 0 0 0/0 0 0 0 0 3 0 0 3 0 0 0 0 0 0/0 0 0 0 0 0 3 0 0 3 0 3 0 3 0/"
      "0 0 3 0 0 0 3 0 0 0 3 0 0 0 3/0 3 0 3 3 3 0 9 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0 0 3 3 0 0 0 0/"
      "0 0 0 3 3 3 0 0 3 0 0 3 0 0 0/0 0 0 0 0 0 3 0 3 0 0 0 0 0 0/0 0 0 0 0 3 0 0 3 0 0 0 0 0 0/"
      "0 0 0 0 0 0 3 0 3 0 0 0 0 0 0/0 0 0 0 0 0 3 0 3 0 0 0 0 0 0/0 0 0 0 0 0 0 0 0 0 0 0 0 0 0");

  struct GridTooSmall : Rules {
    void search() override {
      crashIf(sea.rows == kSide.max);
      Rules::search();
    }
  };
  all.add<GridTooSmall>(
      "grid-too-small", tr("Counts from 1 in a grid of 20 rows, and runs past its end when N is 20."),
      tr("N can be 20, so counting from 1 takes 21 rows."), "20/" + repeated("0 ", 399) + "9");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addTieMistakes(all);
  addPathMistakes(all);
  addSizeMistakes(all);
  addStartMistakes(all);
  addGrowthMistakes(all);
  addDistanceMistakes(all);
  addBreakdowns(all);
}

}  // namespace sharklab::baby_shark

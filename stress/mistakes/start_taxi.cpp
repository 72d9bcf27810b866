#include "naive/start_taxi.hpp"

#include <algorithm>
#include <vector>

#include "stress/mistake.hpp"

namespace sharklab::start_taxi {
namespace {

using naive::Rules;
using stress::Catalogue;

void addChoiceMistakes(Catalogue& all) {
  const std::string_view ties_rule =
      tr("Of the nearest passengers, the topmost goes first, and then the leftmost.");
  struct TiesBySearchOrder : Rules {
    bool winsTie(int passenger, int other) const override {
      return std::ranges::find(reached, passengers[passenger].start) <
             std::ranges::find(reached, passengers[other].start);
    }
  };
  all.add<TiesBySearchOrder>(
      "ties-by-search-order",
      tr("Takes the first passenger met by a search that goes up, left, right and down."), ties_rule,
      "3 2 4/1 0 0/0 0 0/0 0 0/1 2/2 3 2 1/2 1 1 2");

  struct TiesByInputOrder : Rules {
    bool winsTie(int passenger, int other) const override { return passenger < other; }
  };
  all.add<TiesByInputOrder>("ties-by-input-order",
                            tr("Takes whichever of the nearest passengers is listed first."), ties_rule,
                            "2 2 3/0 0/0 0/1 1/2 1 1 1/1 2 2 1");

  struct OwnCellSkipped : Rules {
    bool canFetch(int passenger) const override { return distanceTo(passenger) > 0; }
  };
  all.add<OwnCellSkipped>("own-cell-skipped",
                          tr("Looks for passengers only on the cells that it steps onto."),
                          tr("A passenger on the taxi's cell is at distance 0, and so the nearest."),
                          "2 1 1/0 0/0 0/2 2/2 2 2 1");
}

void addRideMistakes(Catalogue& all) {
  struct UnreachedAsDistance : Rules {
    bool canReachDestination(int /*ride*/) const override { return true; }
  };
  all.add<UnreachedAsDistance>(
      "unreached-as-distance", tr("Drives -1 moves to a destination that walls cut off."),
      tr("If the chosen passenger's destination cannot be reached, the answer is -1."),
      "2 1 1/0 1/1 0/1 1/1 1 2 2");

  struct DestinationCleared : Rules {
    void dropOff(int passenger) override {
      Rules::dropOff(passenger);
      std::erase_if(waiting, [&](int other) { return passengers[other].start == taxi; });
    }
  };
  all.add<DestinationCleared>(
      "destination-cleared", tr("Forgets a passenger who waits where another gets out."),
      tr("One cell can be a start and any number of destinations."), "2 2 1/0 0/0 0/1 1/1 1 1 2/1 2 1 1");
}

void addFuelMistakes(Catalogue& all) {
  const std::string_view pay_rule =
      tr("The fuel must last to the passenger and on to the destination before any refill, and may be 0 on "
         "arrival.");
  struct EmptyArrivalFails : Rules {
    bool canPay(int approach, int ride) const override { return approach + ride < fuel; }
  };
  all.add<EmptyArrivalFails>("empty-arrival-fails", tr("Counts arriving with an empty tank as running out."),
                             pay_rule, "2 1 1/0 0/0 0/2 1/2 1 1 1");

  struct RefillsFirst : Rules {
    bool canPay(int approach, int ride) const override { return approach + ride <= fuel + 2 * ride; }
  };
  all.add<RefillsFirst>("refills-first", tr("Tests the fuel only after the ride's refill is in the tank."),
                        pay_rule, "2 1 1/0 0/0 0/2 1/2 2 1 1");

  const std::string_view tank_rule = tr("The tank starts with up to 500,000, and holds any amount.");
  struct TankCapped : Rules {
    void refill(int ride) override { fuel = std::min(fuel + 2 * ride, starting_fuel); }
  };
  all.add<TankCapped>("tank-capped", tr("Never refills above the starting fuel."), tank_rule,
                      "2 1 1/0 0/0 0/2 2/2 2 2 1");

  struct FuelInShort : Rules {
    void refill(int ride) override { fuel = stress::narrowed(fuel + 2 * ride, stress::kSignedShort); }
  };
  all.add<FuelInShort>("fuel-in-short", tr("Stores the refilled fuel in 16 bits, where it wraps round."),
                       tank_rule, "2 1 32767/0 0/0 0/1 1/1 1 1 2");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addChoiceMistakes(all);
  addRideMistakes(all);
  addFuelMistakes(all);
}

}  // namespace sharklab::start_taxi

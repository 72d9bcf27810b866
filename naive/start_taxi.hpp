// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/start_taxi.hpp"

namespace sharklab::start_taxi::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<Delivery>& observer);

inline constexpr auto kEvents = std::to_array<Event>({
    {"long-way", phrase("a shortest path has 200 moves or more")},
    {"full-map", phrase("a passenger waits on each of 400 cells")},
    {"one-fuel-short", phrase("a trip needs 1 more fuel than there is")},
    {"arrives-empty", phrase("the fuel is exactly 0 at a destination")},
    {"destination-cut-off", phrase("walls cut off the chosen passenger's destination")},
    {"nobody-in-reach", phrase("walls cut off everyone who still waits")},
    {"dry-on-approach", phrase("the fuel does not reach the passenger")},
    {"dry-on-ride", phrase("the fuel reaches the passenger but not the destination")},
    {"shared-destination", phrase("two passengers are delivered to one cell")},
    {"tie-by-column", phrase("two passengers in one row tie for nearest")},
    {"tie-by-row", phrase("passengers in different rows tie for nearest")},
    {"waits-at-destination", phrase("a passenger waits where another is delivered")},
    {"starts-on-passenger", phrase("the taxi starts on a passenger's cell")},
    {"detour", phrase("walls make a ride longer")},
    {"above-starting-fuel", phrase("the tank holds more than at the start")},
});
inline constexpr auto kQuantities =
    std::to_array<Quantity>({{"deliveries", phrase("passengers delivered"), 400}});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend = phrase(
      "T the taxi, P3 passenger 3 waiting, D3 that passenger's destination, * the way driven, # a wall");

  virtual Answer run(const Input& input);

  Observer<Delivery> on_delivery;

 protected:
  static constexpr int kUnreached = -1;

  virtual bool canFetch(int passenger) const { return distanceTo(passenger) != kUnreached; }
  /// Of two passengers who are equally near.
  virtual bool winsTie(int passenger, int other) const {
    return passengers[passenger].start < passengers[other].start;
  }
  virtual bool canReachDestination(int ride) const { return ride != kUnreached; }
  virtual bool canPay(int approach, int ride) const { return approach + ride <= fuel; }
  virtual void refill(int ride) { fuel += 2 * ride; }
  virtual void dropOff(int passenger) { std::erase(waiting, passenger); }

  int distanceTo(int passenger) const { return distances[passengers[passenger].start]; }

  std::vector<Passenger> passengers;
  std::vector<int> waiting;   ///< Indices of passengers, in the order of the input.
  Board<> distances;          ///< From the taxi.
  std::vector<Cell> reached;  ///< In the order of a search that goes up, left, right and down.
  Cell taxi;
  int starting_fuel = 0;
  int fuel = 0;

 private:
  void measureDistances();
  std::optional<int> choose() const;
  /// Returns whether the passenger arrives.
  bool serve(int passenger);
  void noteChoice(int passenger) const;
  void noteFare(int passenger, int approach, int ride);
  /// With the way to the taxi from where the distances were measured.
  void draw(std::string_view phase, std::string caption, std::optional<int> passenger = {});

  Board<> walls_;
  Board<char> delivered_to_;
  int deliveries_ = 0;
  int unpaid_ = 0;  ///< The moves to the passenger on board, which `fuel` pays for on arrival.
};

}  // namespace sharklab::start_taxi::naive

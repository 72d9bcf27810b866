#include "naive/start_taxi.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "naive/compass.hpp"

namespace sharklab::start_taxi::naive {

Answer Rules::run(const Input& input) {
  walls_ = input.walls;
  delivered_to_ = walls_.alike<char>();
  distances = walls_.alike(kUnreached);
  passengers = input.passengers;
  taxi = input.taxi;
  fuel = starting_fuel = input.fuel;
  waiting.resize(passengers.size());
  std::iota(waiting.begin(), waiting.end(), 0);
  note("full-map", std::ssize(waiting) == kSide.max * kSide.max);
  if (wantsFrames()) {
    draw("", trn(std::ssize(waiting), "The start, with {} passenger. Fuel: {}.",
                 "The start, with {} passengers. Fuel: {}.", fuel));
  }
  while (!waiting.empty()) {
    measureDistances();
    const std::optional<int> chosen = choose();
    if (!chosen) {
      note("nobody-in-reach", true);
      if (wantsFrames()) {
        draw("", tr("Nobody who waits can be reached. Answer: -1."));
      }
      return -1;
    }
    noteChoice(*chosen);
    if (!serve(*chosen)) {
      return -1;
    }
  }
  if (wantsFrames()) {
    draw("", tr("Nobody is left waiting. Answer: {}.", fuel));
  }
  return fuel;
}

void Rules::measureDistances() {
  std::ranges::fill(distances.cells, kUnreached);
  distances[taxi] = 0;
  reached = {taxi};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Cell cell = reached[next];
    for (const Cell step : {kUp, kLeft, kRight, kDown}) {
      const Cell neighbour = cell + step;
      if (walls_.contains(neighbour) && walls_[neighbour] == 0 && distances[neighbour] == kUnreached) {
        distances[neighbour] = distances[cell] + 1;
        reached.push_back(neighbour);
      }
    }
  }
}

std::optional<int> Rules::choose() const {
  std::optional<int> best;
  for (const int passenger : waiting) {
    if (canFetch(passenger) && (!best || distanceTo(passenger) < distanceTo(*best) ||
                                (distanceTo(passenger) == distanceTo(*best) && winsTie(passenger, *best)))) {
      best = passenger;
    }
  }
  return best;
}

bool Rules::serve(int passenger) {
  const auto [start, destination] = passengers[passenger];
  const int approach = distanceTo(passenger);
  taxi = start;
  unpaid_ = approach;
  if (wantsFrames()) {
    draw("pickup",
         trn(approach, "Passenger {1} is chosen, {0} move away. Fuel: {2} - {0} = {3}.",
             "Passenger {1} is chosen, {0} moves away. Fuel: {2} - {0} = {3}.", passenger + 1, fuel,
             fuel - approach),
         passenger);
  }
  measureDistances();
  const int ride = distances[destination];
  noteFare(passenger, approach, ride);
  if (!canReachDestination(ride) || !canPay(approach, ride)) {
    if (wantsFrames()) {
      draw("",
           ride == kUnreached
               ? tr("The destination cannot be reached. Answer: -1.")
               : tr("The trip takes {} + {} fuel, and there was {}. Answer: -1.", approach, ride, fuel),
           passenger);
    }
    return false;
  }
  taxi = destination;
  fuel -= approach + ride;
  unpaid_ = 0;
  const int left = fuel;
  refill(ride);
  dropOff(passenger);
  note("above-starting-fuel", fuel > starting_fuel);
  reach("deliveries", ++deliveries_);
  if (on_delivery) {
    on_delivery({start, fuel});
  }
  if (wantsFrames()) {
    draw("delivery",
         trn(ride, "Passenger {1} arrives after {0} move, with {2} fuel left. Refilled: {3}.",
             "Passenger {1} arrives after {0} moves, with {2} fuel left. Refilled: {3}.", passenger + 1, left,
             fuel),
         passenger);
  }
  return true;
}

void Rules::noteChoice(int passenger) const {
  if (!wantsFacts()) {
    return;
  }
  note("starts-on-passenger", distanceTo(passenger) == 0 && deliveries_ == 0);
  note("waits-at-destination", distanceTo(passenger) == 0 && deliveries_ > 0);
  for (const int other : waiting) {
    if (other != passenger && distanceTo(other) == distanceTo(passenger)) {
      const bool same_row = passengers[other].start.row == passengers[passenger].start.row;
      note("tie-by-column", same_row);
      note("tie-by-row", !same_row);
    }
  }
}

void Rules::noteFare(int passenger, int approach, int ride) {
  if (!wantsFacts()) {
    return;
  }
  note("long-way", std::max(approach, ride) >= 200);
  note("dry-on-approach", approach > fuel);
  note("destination-cut-off", ride == kUnreached);
  if (ride == kUnreached) {
    return;
  }
  const auto [start, destination] = passengers[passenger];
  const int spare = fuel - approach - ride;
  note("dry-on-ride", approach <= fuel && spare < 0);
  note("one-fuel-short", spare == -1);
  note("arrives-empty", spare == 0);
  note("detour", ride > std::abs(start.row - destination.row) + std::abs(start.column - destination.column));
  note("shared-destination", std::exchange(delivered_to_[destination], 1) != 0 && spare >= 0);
}

void Rules::draw(std::string_view phase, std::string caption, std::optional<int> passenger) {
  Frame frame(walls_.rows, walls_.columns, std::move(caption), [&](Cell cell) {
    return walls_[cell] != 0 ? Tile{"#", Mark::kMuted} : Tile{};
  });
  for (const int other : waiting) {
    frame[passengers[other].start].label = fmt::format("P{}", other + 1);
  }
  if (passenger) {
    for (Cell cell = taxi; distances[cell] > 0;) {
      cell = cell + *std::ranges::find_if(kFourSteps, [&](Cell step) {
               return distances.contains(cell + step) && distances[cell + step] == distances[cell] - 1;
             });
      frame[cell] = {frame[cell].label + '*', Mark::kTrail};
    }
    if (const Cell goal = passengers[*passenger].destination; goal != taxi) {
      frame[goal] = {fmt::format("D{}{}", *passenger + 1, frame[goal].label), Mark::kHit};
    }
  }
  frame[taxi] = {'T' + frame[taxi].label, Mark::kActor};
  frame.focus = taxi;
  frame.phase = phase;
  frame.followed = {Followed::coordinate(phrase("the taxi's row"), taxi.row),
                    Followed::coordinate(phrase("the taxi's column"), taxi.column),
                    Followed::number(phrase("the fuel"), fuel - unpaid_)};
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<Delivery>& observer) {
  Rules rules;
  rules.on_delivery = observer;
  return rules.run(input);
}

}  // namespace sharklab::start_taxi::naive

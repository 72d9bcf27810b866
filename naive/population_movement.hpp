// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <cstdlib>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/population_movement.hpp"

namespace sharklab::population_movement::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<PeopleAfterDay>& observer);

inline constexpr auto kEvents = std::to_array<Event>({
    {"over-1000-days", phrase("people move on more than 1000 days")},
    {"over-100-days", phrase("people move on more than 100 days")},
    {"largest-world", phrase("N is 50")},
    {"one-country", phrase("N is 1")},
    {"whole-world", phrase("one union holds every country")},
    {"shut-inside-union", phrase("a border between two unequal countries of one union is shut")},
    {"several-unions", phrase("a day has several unions")},
    {"bends-back", phrase("a union reaches a country only by going up or left")},
    {"just-above-r", phrase("two neighbours differ by R+1")},
    {"just-below-l", phrase("two neighbours differ by L-1")},
    {"exactly-r", phrase("two neighbours differ by exactly R")},
    {"exactly-l", phrase("two neighbours differ by exactly L")},
    {"remainder-lost", phrase("an average is rounded down")},
    {"several-days", phrase("people move on several days")},
    {"no-movement", phrase("no border ever opens")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"union-size", phrase("countries in one union"), 2500},
    {"unions", phrase("unions in one day"), 1250},
    {"days", phrase("days"), kMostDays},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("numbers are people, and countries with one letter form a union");

  Answer run(const Input& input);

  Observer<PeopleAfterDay> on_day;

 protected:
  using Union = std::vector<Cell>;

  virtual bool opensAt(int gap) const { return gaps.contains(gap); }
  /// Whether the search takes in `neighbour`, from the country `member` beside it.
  virtual bool joins(Cell neighbour, Cell member) {
    return reached_from[neighbour] == kNone && opensAt(gapOf(neighbour, member));
  }
  /// Fills `members` with the union of `first`, which may be that country alone.
  virtual void gather(Cell first);
  virtual int averageOf(int total, int countries) const { return total / countries; }
  virtual void movePeople();
  virtual void countDay() { ++days; }
  virtual bool goesOn() const { return !unions.empty(); }

  int gapOf(Cell one, Cell other) const { return std::abs(people[one] - people[other]); }
  void evenOut(const Union& countries);

  static constexpr Cell kNone{-1, -1};

  Board<> people;
  Range gaps{};
  Board<Cell> reached_from;  ///< The first country of today's search that reached each one, or kNone.
  Union members;
  std::vector<Union> unions;  ///< Today's, of two countries or more.
  int days = 0;

 private:
  void formUnions();
  void noteUnions() const;
  void noteBorder(Cell one, Cell other) const;
  void draw(std::string_view phase, Mark mark, const std::function<std::string()>& describe);
};

}  // namespace sharklab::population_movement::naive

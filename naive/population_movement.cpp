#include "naive/population_movement.hpp"

#include "naive/compass.hpp"

namespace sharklab::population_movement::naive {

Answer Rules::run(const Input& input) {
  people = input.people;
  gaps = input.gaps;
  draw("", Mark::kNone, [&] { return tr("The start. Gaps of {} to {} open a border", gaps.min, gaps.max); });
  for (formUnions(); goesOn(); formUnions()) {
    draw("", Mark::kActor, [&] {
      return trn(std::ssize(unions), "Open borders make {} union", "Open borders make {} unions");
    });
    movePeople();
    countDay();
    draw("day", Mark::kTrail, [] { return tr("The people of each union spread evenly"); });
    if (on_day) {
      on_day({people});
    }
  }
  draw("", Mark::kNone, [] { return tr("No border opens"); });
  note("over-1000-days", days > 1000);
  note("over-100-days", days > 100);
  note("several-days", days > 1);
  note("no-movement", days == 0);
  note("largest-world", people.rows == kSide.max);
  note("one-country", people.rows == 1);
  reach("days", days);
  return days;
}

void Rules::formUnions() {
  unions.clear();
  reached_from = people.alike(kNone);
  for (const Cell country : people.everyCell()) {
    if (reached_from[country] == kNone) {
      gather(country);
      if (members.size() > 1) {
        unions.push_back(members);
      }
    }
  }
  noteUnions();
}

void Rules::gather(Cell first) {
  members.clear();
  members.push_back(first);
  reached_from[first] = first;
  for (std::size_t next = 0; next < members.size(); ++next) {
    const Cell member = members[next];
    for (const Cell step : kFourSteps) {
      if (const Cell neighbour = member + step; people.contains(neighbour) && joins(neighbour, member)) {
        reached_from[neighbour] = first;
        members.push_back(neighbour);
      }
    }
  }
}

void Rules::movePeople() {
  for (const Union& countries : unions) {
    evenOut(countries);
  }
}

void Rules::evenOut(const Union& countries) {
  int total = 0;
  for (const Cell country : countries) {
    total += people[country];
  }
  const int count = static_cast<int>(countries.size());
  const int average = averageOf(total, count);
  note("remainder-lost", average * count < total);
  for (const Cell country : countries) {
    people[country] = average;
  }
}

void Rules::noteUnions() const {
  if (!wantsFacts()) {
    return;
  }
  reach("unions", std::ssize(unions));
  note("several-unions", unions.size() > 1);
  for (const Union& countries : unions) {
    reach("union-size", std::ssize(countries));
    note("whole-world", countries.size() == people.cells.size());
    for (const Cell country : countries) {
      const auto is_open = [&](Cell step) {
        return people.contains(country + step) && opensAt(gapOf(country, country + step));
      };
      note("bends-back", country != countries.front() && !is_open(kUp) && !is_open(kLeft));
      for (const Cell step : kFourSteps) {
        noteBorder(country, country + step);
      }
    }
  }
  // Most borders stay as they are from day to day, so all of them are looked at only on the first.
  if (days == 0) {
    for (const Cell country : people.everyCell()) {
      noteBorder(country, country + kRight);
      noteBorder(country, country + kDown);
    }
  }
}

void Rules::noteBorder(Cell one, Cell other) const {
  if (!people.contains(other)) {
    return;
  }
  const int gap = gapOf(one, other);
  note("shut-inside-union", gap > 0 && !opensAt(gap) && reached_from[one] == reached_from[other]);
  note("just-above-r", gap == gaps.max + 1);
  note("just-below-l", gap == gaps.min - 1);
  note("exactly-r", gap == gaps.max);
  note("exactly-l", gap == gaps.min);
}

void Rules::draw(std::string_view phase, Mark mark, const std::function<std::string()>& describe) {
  if (!wantsFrames()) {
    return;
  }
  Frame frame(people.rows, people.columns, tr("{}. Days: {}.", describe(), days),
              [&](Cell country) { return Tile{std::to_string(people[country])}; });
  for (std::size_t index = 0; index < unions.size(); ++index) {
    for (const Cell country : unions[index]) {
      frame[country].label += static_cast<char>('A' + index % 26);
      frame[country].mark = mark;
    }
  }
  frame.focus = unions.empty() ? Cell{} : unions.front().front();
  frame.phase = phase;
  frame.followed = {Followed::board(phrase("the people"), people.rows, people.columns,
                                    [&](Cell country) { return people[country]; }),
                    Followed::number(phrase("the number of days"), days)};
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<PeopleAfterDay>& observer) {
  Rules rules;
  rules.on_day = observer;
  return rules.run(input);
}

}  // namespace sharklab::population_movement::naive

#include "naive/blizzard.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "naive/compass.hpp"

namespace sharklab::blizzard::naive {
namespace {

Cell stepOf(Spell spell) {
  return std::array{kUp, kDown, kLeft, kRight}[spell.direction - 1];
}

}  // namespace

Answer Rules::run(const Input& input) {
  const int side = input.grid.rows;
  shark_ = {side / 2, side / 2};
  spiral_ = spiralOf(side);
  places_ = input.grid.alike(0);
  for (const Cell cell : spiral_) {
    places_[cell] = static_cast<int>(beads.size());
    beads.push_back(input.grid[cell]);
  }
  slide();
  note("smallest-grid", side == kSide.min);
  note("largest-grid", side == kSide.max);
  note("most-spells", std::ssize(input.spells) == kSpells.max);
  note("starts-empty", beads.empty());
  note("starts-full", beads.size() == spiral_.size());
  reach("beads", std::ssize(beads));
  if (wantsFrames()) {
    draw("", tr("The start"));
  }
  for (const Spell spell : input.spells) {
    ++spell_number_;
    destroy(spell);
    slide();
    burstAll();
    regroup();
    if (wantsFrames()) {
      draw("regrouping", tr("Spell {}: each run becomes its length and its value", spell_number_));
    }
    if (on_spell) {
      on_spell({beads, score_});
    }
  }
  return score_;
}

std::vector<int> Rules::targetsOf(Spell spell) const {
  std::vector<int> targets;
  for (int distance = 1; distance <= spell.distance; ++distance) {
    targets.push_back(places_[shark_ + stepOf(spell) * distance]);
  }
  return targets;
}

void Rules::destroy(Spell spell) {
  std::vector<int> hit = targetsOf(spell);
  std::erase_if(hit, [&](int place) { return place >= std::ssize(beads); });
  note("hits-empty", std::ssize(hit) < spell.distance);
  reach("destroyed", std::ssize(hit));
  if (wantsFrames()) {
    draw("ice",
         tr("Spell {}: ice flies {} {} and destroys {}", spell_number_, headingOf(stepOf(spell)),
            spell.distance, trn(std::ssize(hit), "{} bead", "{} beads")),
         hit, 'x');
  }
  for (const int place : hit) {
    beads[place] = kEmpty;
  }
}

void Rules::slide() {
  std::erase(beads, kEmpty);
}

std::vector<Run> Rules::runs() const {
  std::vector<Run> found;
  for (int place = 0; place < std::ssize(beads); ++place) {
    if (found.empty() || found.back().value != beads[place]) {
      found.push_back({place, 0, beads[place]});
    }
    ++found.back().length;
  }
  return found;
}

std::vector<Run> Rules::runsToBurst() const {
  std::vector<Run> wave = runs();
  std::erase_if(wave, [](Run run) { return run.length < kBurstLength; });
  return wave;
}

void Rules::burstAll() {
  int waves = 0;
  while (waves == 0 || burstsAgain()) {
    const std::vector<Run> wave = runsToBurst();
    if (wave.empty()) {
      break;
    }
    ++waves;
    noteWave(wave);
    burst(wave);
    slide();
    note("all-burst", beads.empty());
  }
  note("no-burst", waves == 0);
  note("second-wave", waves >= 2);
  note("third-wave", waves >= 3);
  reach("waves", waves);
  if (wantsFrames()) {
    draw("bursts", tr("Spell {}: the beads slide, and come to rest", spell_number_));
  }
}

void Rules::burst(const std::vector<Run>& wave) {
  std::vector<int> bursting;
  for (const Run run : wave) {
    for (int place = run.first; place < run.first + run.length; ++place) {
      bursting.push_back(place);
      score_ += beads[place];
    }
  }
  if (wantsFrames()) {
    draw("",
         tr("Spell {}: the beads slide, and {} burst in {}", spell_number_, bursting.size(),
            trn(std::ssize(wave), "{} run", "{} runs")),
         bursting, '*');
  }
  for (const int place : bursting) {
    beads[place] = kEmpty;
  }
}

void Rules::regroup() {
  std::vector<int> regrouped;
  for (const Run run : runsToRegroup()) {
    for (const int bead : pairFor(run)) {
      regrouped.push_back(bead);
    }
  }
  note("exact-fit", std::ssize(regrouped) == capacity());
  note("beads-lost", std::ssize(regrouped) > capacity());
  regrouped.resize(std::min(static_cast<int>(regrouped.size()), capacity()));
  beads = std::move(regrouped);
  reach("beads", std::ssize(beads));
}

void Rules::noteWave(const std::vector<Run>& wave) const {
  note("several-bursts", wave.size() > 1);
  int previous_end = -1;
  for (const Run run : wave) {
    note("bursts-touch", run.first == previous_end);
    previous_end = run.first + run.length;
    note("first-run-bursts", run.first == 0);
    note("last-run-bursts", previous_end == std::ssize(beads));
    note("burst-above-four", run.length > 4);
    note("burst-above-six", run.length > 6);
  }
}

std::vector<Followed> Rules::followedWithout(const std::vector<int>& gone) const {
  std::vector<std::int64_t> line(beads.begin(), beads.end());
  for (const int place : gone) {
    line[place] = Followed::code(0);
  }
  const auto bead_on = [&](Cell cell) {
    if (cell == shark_) {
      return Followed::kAnything;
    }
    return places_[cell] < std::ssize(line) ? line[places_[cell]] : kEmpty;
  };
  return {Followed::board(phrase("the beads"), places_.rows, places_.columns, bead_on),
          Followed::list(phrase("the line of beads"), line), Followed::number(phrase("the score"), score_)};
}

void Rules::draw(std::string_view phase, std::string_view what_happened, const std::vector<int>& marked,
                 char sign) {
  Frame frame(places_.rows, places_.columns,
              tr("{}. Beads: {}. Score: {}.", what_happened, beads.size(), score_));
  frame[shark_] = {"S", Mark::kActor};
  frame.focus = shark_;
  // A mistake may keep beads that have no cell.
  const auto shown = static_cast<int>(std::min(beads.size(), spiral_.size()));
  for (int place = 0; place < shown; ++place) {
    const Cell inwards = (place == 0 ? shark_ : spiral_[place - 1]) - spiral_[place];
    frame[spiral_[place]] = {std::to_string(beads[place]) + arrowOf(inwards)};
  }
  for (const int place : marked) {
    if (place < shown) {
      frame[spiral_[place]] = {std::to_string(beads[place]) + sign, Mark::kHit};
      frame.focus = spiral_[place];
    }
  }
  frame.phase = phase;
  frame.followed = followedWithout(marked);
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<BeadsAfterSpell>& observer) {
  Rules rules;
  rules.on_spell = observer;
  return rules.run(input);
}

}  // namespace sharklab::blizzard::naive

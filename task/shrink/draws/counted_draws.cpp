// Deleting the things that a count counts: elements, rows, columns, vertices or whole test cases.

#include <algorithm>
#include <memory>

#include "generators/shrink/edits.hpp"
#include "task/shrink/draws/draw_edits.hpp"

namespace sharklab::task {
namespace {

using generators::Span;

constexpr std::size_t kCountsPerSite = 4;
constexpr std::size_t kMostSpans = 400;

/// How the draws at one site depend on the count.
struct Dependent {
  std::size_t site = 0;
  int first = 0;         ///< The index of its first draw after the count.
  int length = 0;        ///< Its draws until the count's site draws again.
  int stride = 0;        ///< The draws lost when the count falls by 1.
  bool narrows = false;  ///< Its bound falls with the count, as that of a vertex number does.
};

struct Count {
  std::size_t site = 0;
  std::size_t index = 0;
  std::vector<Dependent> dependents;
};

enum class Layout { kRows, kColumns, kSquare, kSections, kNumbered };

std::optional<Count> countInSlot(const Sites& sites, std::size_t slot) {
  for (std::size_t site = 0; site < sites.size(); ++site) {
    const std::size_t slots = std::min(kCountsPerSite, sites[site].draws.size());
    if (slot < slots) {
      return sites[site].draws[slot].value > 0 ? std::optional(Count{site, slot}) : std::nullopt;
    }
    slot -= slots;
  }
  return std::nullopt;
}

int drawsBefore(const Site& site, std::uint64_t time) {
  return static_cast<int>(std::ranges::lower_bound(site.draws, time, {}, &Draw::time) - site.draws.begin());
}

std::uint64_t timeOf(const Site& site, std::size_t index) {
  return index < site.draws.size() ? site.draws[index].time : UINT64_MAX;
}

void findDependents(Count& count, const Sites& before, const Sites& after) {
  const Site& counting = before[count.site];
  for (std::size_t site = 0; site < before.size(); ++site) {
    const auto same = std::ranges::find(after, before[site].name, &Site::name);
    const std::vector<Draw> none;
    const std::vector<Draw>& left = same == after.end() ? none : same->draws;
    Dependent dependent{site, drawsBefore(before[site], timeOf(counting, count.index) + 1)};
    dependent.length = drawsBefore(before[site], timeOf(counting, count.index + 1)) - dependent.first;
    dependent.stride = static_cast<int>(before[site].draws.size()) - static_cast<int>(left.size());
    dependent.narrows = dependent.length > 0 && dependent.first < std::ssize(left) &&
                        left[dependent.first].bound < before[site].draws[dependent.first].bound;
    if (dependent.length > 0 && (dependent.stride > 0 || dependent.narrows)) {
      count.dependents.push_back(dependent);
    }
  }
}

/// How many things there are, if they are laid out so; 0 if they cannot be.
int thingsIn(const Count& count, Layout layout, const Sites& sites) {
  if (layout == Layout::kNumbered) {
    const auto narrowing = std::ranges::find(count.dependents, true, &Dependent::narrows);
    return narrowing == count.dependents.end()
               ? 0
               : static_cast<int>(std::min<std::uint64_t>(
                     sites[narrowing->site].draws[narrowing->first].bound, kMostSpans));
  }
  const auto leading =
      std::ranges::find_if(count.dependents, [](const Dependent& entry) { return entry.stride > 0; });
  if (leading == count.dependents.end() || (layout == Layout::kColumns && leading->stride == 1)) {
    return 0;
  }
  const int side = (leading->stride + 1) / 2;
  if (layout == Layout::kSquare) {
    return side * side == leading->length ? side : 0;
  }
  return leading->length / leading->stride;
}

bool holds(Span span, int index) {
  return span.begin <= index && index < span.end;
}

/// Whether the draw at `offset` among a dependent's belongs to the things in `span`.
bool isDeleted(Layout layout, const Dependent& dependent, int things, Span span, int offset) {
  if (dependent.stride <= 0 || offset < 0 || offset >= dependent.length) {
    return false;
  }
  switch (layout) {
    case Layout::kColumns:
      return holds(span, offset % things);
    case Layout::kSquare:
      return holds(span, offset % things) || holds(span, offset / things);
    default:
      return holds(span, offset / dependent.stride);
  }
}

/// Test cases differ in length, so each is all that was drawn from its first draw until the next one's.
void deleteSections(Script& script, const Dependent& leading, Span span) {
  const Site& starts = script.sites[leading.site];
  const std::uint64_t from = timeOf(starts, leading.first + span.begin * leading.stride);
  const std::uint64_t until = timeOf(starts, leading.first + span.end * leading.stride);
  for (Site& site : script.sites) {
    std::erase_if(site.draws, [&](const Draw& draw) { return from <= draw.time && draw.time < until; });
  }
}

void deleteThings(Script& script, const Count& count, Layout layout, int things, Span span) {
  const auto deleted = static_cast<std::uint64_t>(span.end - span.begin);
  script.sites[count.site].draws[count.index].value -= deleted;
  if (layout == Layout::kSections) {
    deleteSections(script, count.dependents.front(), span);
    return;
  }
  for (const Dependent& dependent : count.dependents) {
    std::vector<Draw> kept;
    for (int offset = -dependent.first; Draw draw : script.sites[dependent.site].draws) {
      if (layout == Layout::kNumbered && dependent.narrows) {
        draw.value -= draw.value >= static_cast<std::uint64_t>(span.end) ? deleted : 0;
        kept.push_back(draw);
      } else if (!isDeleted(layout, dependent, things, span, offset)) {
        kept.push_back(draw);
      }
      ++offset;
    }
    script.sites[dependent.site].draws = std::move(kept);
  }
}

}  // namespace

DrawEdits deleteCounted(const DrawnInput& recording, std::size_t slot, const Redraw& redraw) {
  std::optional<Count> found = countInSlot(recording.sites, slot);
  if (!found) {
    return {};
  }
  Script lowered{Script::Mode::kReplay, recording.seed, recording.sites};
  const std::uint64_t most_deleted = lowered.sites[found->site].draws[found->index].value--;
  const std::optional<DrawnInput> probe = redraw(lowered);
  if (!probe) {
    return {};
  }
  findDependents(*found, recording.sites, probe->sites);
  const auto count = std::make_shared<const Count>(std::move(*found));
  DrawEdits edits;
  for (const Layout layout :
       {Layout::kSquare, Layout::kSections, Layout::kRows, Layout::kColumns, Layout::kNumbered}) {
    const int things = thingsIn(*count, layout, recording.sites);
    std::vector<Span> spans = generators::halvings(things);
    spans.resize(std::min(spans.size(), kMostSpans));
    for (const Span span : spans) {
      if (static_cast<std::uint64_t>(span.end - span.begin) <= most_deleted) {
        edits.emplace_back([=](Script& script) { deleteThings(script, *count, layout, things, span); });
      }
    }
  }
  return edits;
}

}  // namespace sharklab::task

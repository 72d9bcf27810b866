#include "task/shrink/draws/draw_edits.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "generators/shrink/edits.hpp"

namespace sharklab::task {
namespace {

constexpr std::size_t kSizeSites = 4;
constexpr std::size_t kRedrawsPerSize = 6;
constexpr std::size_t kMostRedrawsPerSize = 100;
constexpr std::size_t kMostRedraws = 400;
/// A draw from a wider range than this is unlikely to be a size.
constexpr std::uint64_t kWidestSize = 10'000;
/// Past this, edits of single draws would take too long, and those of blocks must do first.
constexpr std::size_t kMostDrawsOneByOne = 400;

/// The lowest few, then ever closer to `value`. Every step halves the last: with a gap, a bound such as that
/// of an overflow would be approached in thousands of equal steps.
std::vector<std::uint64_t> valuesBelow(std::uint64_t value) {
  std::set<std::uint64_t> values{0,          1,          2,          3,         value >> 24, value >> 12,
                                 value >> 6, value >> 3, value >> 2, value - 2, value - 1};
  // In a range round zero, an odd step changes the sign.
  for (std::uint64_t half_step = value / 4; half_step > 0; half_step /= 2) {
    values.insert(value - 2 * half_step);
  }
  return {values.begin(), values.lower_bound(value)};
}

void addLowerings(DrawEdits& edits, const Sites& sites, std::size_t site, std::size_t index) {
  for (const std::uint64_t value : valuesBelow(sites[site].draws[index].value)) {
    edits.emplace_back([=](Script& script) { script.sites[site].draws[index].value = value; });
  }
}

template <class Change>
DrawEdits editsOfBlocks(const DrawnInput& recording, Change change) {
  DrawEdits edits;
  for (std::size_t site = 0; site < recording.sites.size(); ++site) {
    std::vector<generators::Span> spans =
        generators::halvings(static_cast<int>(recording.sites[site].draws.size()));
    spans.resize(std::min(spans.size(), 2 * kMostDrawsOneByOne));
    for (const generators::Span span : spans) {
      edits.emplace_back([=](Script& script) { change(script.sites[site].draws, span); });
    }
  }
  return edits;
}

/// Subtracts `amount` from every draw below `bound` whose value is from `lowest` to `highest`.
DrawEdit lowering(std::uint64_t bound, std::uint64_t lowest, std::uint64_t highest, std::uint64_t amount) {
  return [=](Script& script) {
    for (Site& site : script.sites) {
      for (Draw& draw : site.draws) {
        draw.value -= draw.bound == bound && lowest <= draw.value && draw.value <= highest ? amount : 0;
      }
    }
  };
}

DrawEdits redraws(const DrawnInput& recording, std::size_t attempts_per_size) {
  DrawEdits edits;
  for (std::size_t site = 0; site < std::min(kSizeSites, recording.sites.size()); ++site) {
    for (const std::uint64_t value : valuesBelow(recording.sites[site].draws.front().value)) {
      for (std::size_t attempt = 0; attempt < attempts_per_size; ++attempt) {
        edits.emplace_back([=, seed = edits.size() + 1](Script& script) {
          script.mode = Script::Mode::kRedraw;
          script.seed = seed;
          script.sites.resize(site + 1);
          script.sites[site].draws = {{value}};
        });
      }
    }
  }
  return edits;
}

}  // namespace

DrawEdits lowerFirstDraws(const DrawnInput& recording) {
  std::vector<DrawEdits> by_site(recording.sites.size());
  std::size_t longest = 0;
  for (std::size_t site = 0; site < by_site.size(); ++site) {
    addLowerings(by_site[site], recording.sites, site, 0);
    longest = std::max(longest, by_site[site].size());
  }
  // The sites take turns: every trial is slow while any one size is still large.
  DrawEdits edits;
  for (std::size_t turn = 0; turn < longest; ++turn) {
    for (DrawEdits& lowerings : by_site) {
      if (turn < lowerings.size()) {
        edits.push_back(std::move(lowerings[turn]));
      }
    }
  }
  return edits;
}

DrawEdits redrawTails(const DrawnInput& recording) {
  return redraws(recording, kRedrawsPerSize);
}

DrawEdits redrawTailsManyTimes(const DrawnInput& recording) {
  const std::size_t sizes = redraws(recording, 1).size();
  return redraws(recording, std::min(kMostRedrawsPerSize, kMostRedraws / std::max<std::size_t>(sizes, 1)));
}

DrawEdits zeroBlocks(const DrawnInput& recording) {
  return editsOfBlocks(recording, [](std::vector<Draw>& draws, generators::Span span) {
    std::fill(draws.begin() + span.begin, draws.begin() + span.end, Draw{});
  });
}

DrawEdits deleteBlocks(const DrawnInput& recording) {
  return editsOfBlocks(recording, [](std::vector<Draw>& draws, generators::Span span) {
    draws.erase(draws.begin() + span.begin, draws.begin() + span.end);
  });
}

DrawEdits lowerEachDraw(const DrawnInput& recording) {
  DrawEdits edits;
  for (std::size_t site = 0; site < recording.sites.size(); ++site) {
    for (std::size_t index = 0; index < std::min(recording.sites[site].draws.size(), kMostDrawsOneByOne);
         ++index) {
      addLowerings(edits, recording.sites, site, index);
    }
  }
  return edits;
}

DrawEdits afterRaisingValues(DrawEdits edits) {
  for (DrawEdit& edit : edits) {
    edit = [then = std::move(edit)](Script& script) {
      for (Site& site : script.sites) {
        for (Draw& draw : site.draws) {
          // In a range round zero, odd and even draws have opposite signs.
          const bool is_value = draw.bound > kWidestSize && draw.value > 0;
          draw.value += is_value ? (draw.bound - 1 - draw.value) / 2 * 2 : 0;
        }
      }
      then(script);
    };
  }
  return edits;
}

DrawEdits lowerDrawsTogether(const DrawnInput& recording) {
  // Draws with one bound are likely to be things of one kind, whichever site drew them.
  std::set<std::pair<std::uint64_t, std::uint64_t>> bounds_and_values;
  for (const Site& site : recording.sites) {
    for (const Draw& draw : site.draws | std::views::take(kMostDrawsOneByOne)) {
      bounds_and_values.emplace(draw.bound, draw.value);
    }
  }
  DrawEdits edits;
  for (const auto& [bound, value] : bounds_and_values) {
    for (const std::uint64_t lower : valuesBelow(value)) {
      edits.push_back(lowering(bound, value, bound, value - lower));
      edits.push_back(lowering(bound, value, value, value - lower));
    }
  }
  return edits;
}

}  // namespace sharklab::task

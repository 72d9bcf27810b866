#include "stress/custom/draw_edits.hpp"

#include <algorithm>
#include <set>

#include "generators/edits.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kSizeSites = 4;
constexpr std::uint64_t kRedrawsPerSize = 6;
/// Past this, edits of single draws would take too long, and those of blocks must do first.
constexpr std::size_t kMostDrawsOneByOne = 400;

/// The lowest few, then powers of two, then ever closer to `value`.
std::vector<std::uint64_t> valuesBelow(std::uint64_t value) {
  std::set<std::uint64_t> values{0, 1, 2, 3};
  for (int shift = 24; shift > 0; shift = shift > 4 ? shift / 2 : shift - 1) {
    values.insert({value >> shift, value - (value >> shift)});
  }
  values.insert({value - 2, value - 1});
  return {values.begin(), values.lower_bound(value)};
}

void addLowerings(DrawEdits& edits, const Sites& sites, std::size_t site, std::size_t index) {
  for (const std::uint64_t value : valuesBelow(sites[site].draws[index].value)) {
    edits.emplace_back([=](Script& script) { script.sites[site].draws[index].value = value; });
  }
}

template <class Change>
DrawEdits editsOfBlocks(const Recording& recording, Change change) {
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

}  // namespace

DrawEdits lowerFirstDraws(const Recording& recording) {
  DrawEdits edits;
  for (std::size_t site = 0; site < recording.sites.size(); ++site) {
    addLowerings(edits, recording.sites, site, 0);
  }
  return edits;
}

DrawEdits redrawTails(const Recording& recording) {
  DrawEdits edits;
  for (std::size_t site = 0; site < std::min(kSizeSites, recording.sites.size()); ++site) {
    for (const std::uint64_t value : valuesBelow(recording.sites[site].draws.front().value)) {
      for (std::uint64_t attempt = 1; attempt <= kRedrawsPerSize; ++attempt) {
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

DrawEdits zeroBlocks(const Recording& recording) {
  return editsOfBlocks(recording, [](std::vector<Draw>& draws, generators::Span span) {
    std::fill(draws.begin() + span.begin, draws.begin() + span.end, Draw{});
  });
}

DrawEdits deleteBlocks(const Recording& recording) {
  return editsOfBlocks(recording, [](std::vector<Draw>& draws, generators::Span span) {
    draws.erase(draws.begin() + span.begin, draws.begin() + span.end);
  });
}

DrawEdits lowerEachDraw(const Recording& recording) {
  DrawEdits edits;
  for (std::size_t site = 0; site < recording.sites.size(); ++site) {
    for (std::size_t index = 0; index < std::min(recording.sites[site].draws.size(), kMostDrawsOneByOne);
         ++index) {
      addLowerings(edits, recording.sites, site, index);
    }
  }
  return edits;
}

DrawEdits lowerDrawsTogether(const Recording& recording) {
  std::set<std::uint64_t> bounds;
  for (const Site& site : recording.sites) {
    bounds.insert(site.draws.front().bound);
  }
  DrawEdits edits;
  // Draws with one bound are likely to be things of one kind, whichever site drew them.
  for (const std::uint64_t bound : bounds) {
    std::set<std::uint64_t> values;
    for (const Site& site : recording.sites) {
      for (const Draw& draw : site.draws) {
        if (draw.bound == bound && values.size() < kMostDrawsOneByOne) {
          values.insert(draw.value);
        }
      }
    }
    for (const std::uint64_t value : values) {
      for (const std::uint64_t lower : valuesBelow(value)) {
        for (const std::uint64_t highest : {bound, value}) {
          edits.emplace_back([=](Script& script) {
            for (Site& site : script.sites) {
              for (Draw& draw : site.draws) {
                draw.value -=
                    draw.bound == bound && value <= draw.value && draw.value <= highest ? value - lower : 0;
              }
            }
          });
        }
      }
    }
  }
  return edits;
}

}  // namespace sharklab::stress

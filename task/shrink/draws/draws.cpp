#include "task/shrink/draws/draws.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "support/text.hpp"

namespace sharklab::task {
namespace {

std::uint64_t takeNumber(std::string_view& line) {
  const std::string_view word = takeWord(line);
  std::uint64_t number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number);
  return number;
}

}  // namespace

std::string Script::write() const {
  static constexpr std::array kModes{"run", "reseed", "record", "replay", "redraw"};
  std::string text = kModes.at(static_cast<std::size_t>(mode)) + (" " + std::to_string(seed));
  for (const Site& site : sites) {
    text += "\n" + site.name;
    for (const Draw& draw : site.draws) {
      text += " " + std::to_string(draw.value);
    }
  }
  return text;
}

bool repeatsWideDraw(const Sites& edited, const Sites& natural) {
  constexpr std::uint64_t kLeastWideBound = 10'000;
  const auto repeats = [](const Site& site) {
    std::set<std::uint64_t> values;
    for (const Draw& draw : site.draws) {
      if (draw.bound < kLeastWideBound || draw.bound != site.draws.front().bound) {
        return false;
      }
      values.insert(draw.value);
    }
    return values.size() < site.draws.size();
  };
  return std::ranges::any_of(edited, [&](const Site& site) {
    const auto before = std::ranges::find(natural, site.name, &Site::name);
    return repeats(site) && (before == natural.end() || !repeats(*before));
  });
}

Sites readSites(std::string_view text) {
  Sites sites;
  for (std::string_view line : splitLines(text)) {
    Site& site = sites.emplace_back(Site{std::string(takeWord(line))});
    while (!line.empty()) {
      // A braced list is evaluated in order.
      site.draws.push_back({takeNumber(line), takeNumber(line), takeNumber(line)});
    }
  }
  // A recorder may also list the script's sites that were not reached.
  std::erase_if(sites, [](const Site& site) { return site.draws.empty(); });
  std::ranges::sort(sites, {}, [](const Site& site) { return site.draws.front().time; });
  return sites;
}

}  // namespace sharklab::task

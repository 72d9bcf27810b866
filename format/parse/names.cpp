#include "format/parse/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "support/messages.hpp"

namespace sharklab::format {

int commonBlock(const Format& format, int first, int second) {
  while (!format.encloses(first, second)) {
    first = format.blocks[first].parent;
  }
  return first;
}

std::optional<Names::Meaning> Names::inSight(const std::string& name, int current_block) const {
  if (const auto found = meanings_.find(name); found != meanings_.end()) {
    for (const Meaning& meaning : found->second) {
      int line_block = meaning.block;
      while (format_.blocks[line_block].layout == Layout::kArray ||
             format_.blocks[line_block].layout == Layout::kWord) {
        line_block = format_.blocks[line_block].parent;
      }
      if (format_.encloses(line_block, current_block)) {
        return meaning;
      }
    }
  }
  return std::nullopt;
}

void Names::define(const Node& name, Meaning meaning, int current_block) {
  constexpr std::array<std::string_view, 6> kKeywords{"and", "or", "not", "as", "repeat", "where"};
  if (std::ranges::count(kKeywords, name.text) > 0) {
    format_.source.fail(name.at, tr("`{}` is a keyword. Choose another name.", name.text));
  }
  if (const std::optional<Meaning> earlier = inSight(name.text, current_block)) {
    format_.source.fail(
        name.at, tr("{} is already named in line {}. Choose another name.", name.text, earlier->at.line));
  }
  meanings_[name.text].push_back(meaning);
}

Names::Meaning Names::lookUp(const Node& name, int current_block) const {
  if (const std::optional<Meaning> meaning = inSight(name.text, current_block)) {
    return *meaning;
  }
  const auto found = meanings_.find(name.text);
  if (found == meanings_.end()) {
    std::vector<std::string_view> known;
    known.reserve(meanings_.size());
    for (const auto& entry : meanings_) {
      known.push_back(entry.first);
    }
    format_.source.fail(
        name.at, known.empty()
                     ? tr("nothing before this is named {}. Use a number, or name it first.", name.text)
                     : tr("nothing before this is named {}. Use one of: {}.", name.text,
                          fmt::format("{}", fmt::join(known, ", "))));
  }
  // Those in the nearest block are meant. If that leaves two, a guess would leave one of them unchecked.
  const auto nearness = [&](const Meaning& meaning) {
    return commonBlock(format_, meaning.block, current_block);
  };
  const Meaning nearest = std::ranges::max(found->second, {}, nearness);
  if (nearest.field < 0) {
    format_.source.fail(name.at,
                        tr("{} counts only inside its repeat. Indent this line under it.", name.text));
  }
  if (std::ranges::count(found->second, nearness(nearest), nearness) > 1) {
    format_.source.fail(name.at, tr("{} is named in line {} and again later. Give each a name of its own.",
                                    name.text, nearest.at.line));
  }
  return nearest;
}

}  // namespace sharklab::format

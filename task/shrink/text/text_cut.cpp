#include "task/shrink/text/text_cut.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>
#include <unordered_set>
#include <utility>

#include "generators/shrink/branches.hpp"

namespace sharklab::task {
namespace {

using Item = std::int64_t;

/// The items that are cut: a run, or some of a list. A run may be far longer than the input, if it is one of
/// coordinates.
class ItemSet {
 public:
  explicit ItemSet(Span run) : hull_(run) {}

  /// The first item must not be among them.
  explicit ItemSet(const std::vector<bool>& is_cut)
      : hull_{1, static_cast<int>(is_cut.size())}, cut_below_{0} {
    for (int item = hull_.begin; item < hull_.end; ++item) {
      cut_below_.push_back(cut_below_.back() + (is_cut[item] ? 1 : 0));
    }
  }

  [[nodiscard]] Span hull() const { return hull_; }
  [[nodiscard]] int size() const { return countBelow(hull_.end); }
  [[nodiscard]] bool contains(Item item) const { return countBelow(item + 1) > countBelow(item); }

  [[nodiscard]] int countBelow(Item item) const {
    const auto offset = static_cast<int>(std::clamp<Item>(item - hull_.begin, 0, hull_.size()));
    return cut_below_.empty() ? offset : cut_below_[offset];
  }

 private:
  Span hull_;
  std::vector<int> cut_below_;
};

/// Whether the group has N - 1 lines with two indices each, as the edges of a tree do.
bool holdsEdges(const TextList& list, const LineGroup& group, unsigned columns) {
  const TextExtent& rows = group.section.rows;
  return rows.count == list.count && rows.surplus < 0 && std::popcount(columns) > 1;
}

/// The extent by which the group has one index for each item, as parents and permutations do; or null.
const TextExtent* onePerItem(const TextList& list, const LineGroup& group, unsigned columns) {
  const TextExtent& extent =
      group.kind == LineGroup::Kind::kArrays ? group.section.columns : group.section.rows;
  return extent.count == list.count && std::popcount(columns) == 1 &&
                 group.columns[std::countr_zero(columns)].words == list.length + extent.surplus
             ? &extent
             : nullptr;
}

/// The first group that makes a tree of the items, by edges or by parents.
std::optional<std::size_t> treeGroupOf(const TextList& list, const Indices& indices) {
  for (std::size_t index = 0; index < indices.columns.size(); ++index) {
    const LineGroup& group = (*list.groups)[index];
    const unsigned columns = indices.columns[index];
    const TextExtent* parents = onePerItem(list, group, columns);
    const bool has_root =
        parents != nullptr &&
        (parents->surplus < 0 || group.columns[std::countr_zero(columns)].least < indices.first);
    if (has_root || holdsEdges(list, group, columns)) {
      return index;
    }
  }
  return std::nullopt;
}

ItemSet branchesOf(const TextTable& table, const TextList& list, const Indices& indices, Span run) {
  const std::size_t index = treeGroupOf(list, indices).value();
  const LineGroup& group = (*list.groups)[index];
  const unsigned columns = indices.columns[index];
  const unsigned later_columns = columns & (columns - 1);
  const std::vector<int> ends = group.wordsOf(table, std::countr_zero(columns));
  const std::vector<int> other_ends =
      later_columns == 0 ? std::vector<int>() : group.wordsOf(table, std::countr_zero(later_columns));
  std::vector<generators::TreeEdge> edges;
  for (int edge = 0; edge < std::ssize(ends); ++edge) {
    const Item child = list.length - std::ssize(ends) + edge;
    edges.emplace_back(
        table.number(ends[edge]) - indices.first,
        edge < std::ssize(other_ends) ? table.number(other_ends[edge]) - indices.first : child);
  }
  return ItemSet(generators::branchesWithin(list.length, edges, run));
}

class ItemCutter {
 public:
  ItemCutter(const TextTable& table, const TextList& list, ItemSet items, const Indices& indices,
             CutManner manner, TextDraft& draft)
      : table_(table),
        list_(list),
        cut_(std::move(items)),
        indices_(indices),
        manner_(manner),
        draft_(draft) {}

  void run() {
    if (list_.count != kNoCount) {
      draft_.number(list_.count) -= cut_.size();
    }
    for (const ListText& text : list_.texts) {
      if (!holdsTreeEdges(text)) {
        dropPieces(text);
      }
    }
    forEachGroup(&ItemCutter::mergeAlongLinks);
    forEachGroup(&ItemCutter::renumber);
  }

 private:
  void forEachGroup(void (ItemCutter::*step)(const LineGroup&, unsigned)) {
    for (std::size_t index = 0; index < indices_.columns.size(); ++index) {
      if (indices_.columns[index] != 0) {
        (this->*step)((*list_.groups)[index], indices_.columns[index]);
      }
    }
  }

  [[nodiscard]] bool holdsTreeEdges(const ListText& text) const {
    for (std::size_t index = 0; index < indices_.columns.size(); ++index) {
      const LineGroup& group = (*list_.groups)[index];
      if (group.section.lines == text.lines && holdsEdges(list_, group, indices_.columns[index])) {
        return true;
      }
    }
    return false;
  }

  /// Of N - 1 pieces, piece k belongs to item k + 1, as a parent does, and a new first item loses its piece.
  void dropPieces(const ListText& text) {
    const TextExtent& extent = text.extent;
    const int pieces = list_.length + extent.surplus;
    const int shift = cut_.contains(0) ? 0 : std::min(0, extent.surplus);
    std::vector<int> dropped;
    for (int item = cut_.hull().begin; item < std::min(cut_.hull().end, pieces - shift); ++item) {
      for (int part = 0; part < extent.stride && cut_.contains(item); ++part) {
        dropped.push_back((item + shift) * extent.stride + part);
      }
    }
    if (extent.unit == TextUnit::kLine) {
      dropRows(text, dropped);
    } else {
      dropColumns(text, dropped, pieces * extent.stride);
    }
  }

  void dropRows(const ListText& text, const std::vector<int>& rows) {
    const auto start_of = [&](int row) {
      return text.starts.empty() ? text.lines.begin + row : text.starts[row];
    };
    for (const int row : rows) {
      for (int line = start_of(row); line < start_of(row + 1); ++line) {
        draft_.dropLine(line);
      }
    }
  }

  void dropColumns(const ListText& text, const std::vector<int>& columns, int all_columns) {
    for (int line = text.lines.begin; line < text.lines.end; ++line) {
      const int end = table_.wordsOf(line).end;
      const int first_character = table_.lastLength(line) - all_columns;
      for (const int column : columns) {
        if (text.extent.unit == TextUnit::kCharacter) {
          draft_.dropCharacter(end - 1, first_character + column);
        } else {
          draft_.dropWord(end - all_columns + column);
        }
      }
    }
  }

  /// The words of a line that are indices.
  const std::vector<int>& indexWords(int line, unsigned columns) {
    index_words_.clear();
    const Span words = table_.wordsOf(line);
    for (int place = 0; columns >> place != 0 && place < words.size(); ++place) {
      if ((columns >> place & 1) != 0) {
        index_words_.push_back(words.begin + place);
      }
    }
    return index_words_;
  }

  [[nodiscard]] Item itemAt(int word) const { return table_.number(word) - indices_.first; }

  /// Union-find, in which only cut items have parents.
  Item& parentOf(Item item) { return merged_[item - cut_.hull().begin]; }

  Item mergedInto(Item item) {
    while (!merged_.empty() && cut_.contains(item) && parentOf(item) != item) {
      Item& parent = parentOf(item);
      parent = cut_.contains(parent) ? parentOf(parent) : parent;
      item = parent;
    }
    return item;
  }

  /// False if they are one already, or if both stay.
  bool merge(Item one, Item other) {
    if (merged_.empty()) {
      merged_.resize(cut_.hull().size());
      std::iota(merged_.begin(), merged_.end(), cut_.hull().begin);
    }
    one = mergedInto(one);
    other = mergedInto(other);
    if (!cut_.contains(one)) {
      std::swap(one, other);
    }
    if (one == other || !cut_.contains(one)) {
      return false;
    }
    parentOf(one) = other;
    return true;
  }

  void mergeAlongLinks(const LineGroup& group, unsigned columns) {
    if (cut_.size() > table_.wordCount()) {
      return;  // These are coordinates, which nothing links.
    }
    if (const TextExtent* extent = onePerItem(list_, group, columns)) {
      if (extent->surplus < 0 || manner_ != CutManner::kClip) {
        mergeIntoParents(group.wordsOf(table_, std::countr_zero(columns)), -extent->surplus);
      }
    } else if (holdsEdges(list_, group, columns) || (manner_ == CutManner::kMerge && canDropLines(group))) {
      contractEdges(group, columns);
    }
  }

  void mergeIntoParents(const std::vector<int>& parents, int first_item) {
    for (int item = std::max(cut_.hull().begin, first_item); item < cut_.hull().end; ++item) {
      if (const Item parent = itemAt(parents[item - first_item]); parent >= 0 && cut_.contains(item)) {
        merge(item, parent);
      }
    }
  }

  /// The edge that comes first decides which neighbour a vertex merges into, so both orders are on offer.
  void contractEdges(const LineGroup& group, unsigned columns) {
    for (std::size_t step = 0; step < group.lines.size(); ++step) {
      const int line = group.lines[manner_ == CutManner::kMerge ? group.lines.size() - 1 - step : step];
      const std::vector<int>& ends = indexWords(line, columns);
      if (ends.size() > 1 && merge(itemAt(ends[0]), itemAt(ends[1]))) {
        dropRecord(group, line);
      }
    }
  }

  [[nodiscard]] bool canDropLines(const LineGroup& group) const {
    const TextExtent& rows = group.section.rows;
    return group.kind == LineGroup::Kind::kRecords && rows.count != list_.count && rows.stride == 1;
  }

  void dropRecord(const LineGroup& group, int line) {
    draft_.dropLine(line);
    if (const int count = group.section.rows.count; count != kNoCount && count != list_.count) {
      --draft_.number(count);
    }
  }

  /// An item that is cut and has not merged gives way to the one before the cut, or else to the one after.
  Item newPlaceOf(Item item, bool prefers_after = false) {
    item = mergedInto(item);
    const Item place = item - cut_.countBelow(item);
    return cut_.contains(item) && !prefers_after && place > 0 ? place - 1 : place;
  }

  void renumber(const LineGroup& group, unsigned columns) {
    const TextExtent* extent = onePerItem(list_, group, columns);
    if (extent != nullptr && extent->surplus == 0 && manner_ == CutManner::kClip) {
      closeRanks(group, std::countr_zero(columns));
    } else if (group.kind == LineGroup::Kind::kRecords) {
      for (const int line : group.lines) {
        if (draft_.hasLine(line)) {
          renumberRecord(group, line, indexWords(line, columns));
        }
      }
    } else {
      for (const int word : group.kind == LineGroup::Kind::kArrays ? group.wordsOf(table_, 0)
                                                                   : indexWords(group.lines[0], columns)) {
        draft_.number(word) = newPlaceOf(itemAt(word)) + indices_.first;
      }
    }
  }

  /// Keeps the order of the values that are left, so that a permutation stays one.
  void closeRanks(const LineGroup& group, int column) {
    const std::vector<int> words = group.wordsOf(table_, column);
    std::vector<int> ranks(list_.length + 1);
    for (int item = 0; item < list_.length; ++item) {
      if (!cut_.contains(item) && itemAt(words[item]) >= 0) {
        ranks[itemAt(words[item]) + 1] = 1;
      }
    }
    std::partial_sum(ranks.begin(), ranks.end(), ranks.begin());
    for (const int word : words) {
      if (itemAt(word) >= 0) {
        draft_.number(word) = ranks[itemAt(word)] + indices_.first;
      }
    }
  }

  void renumberRecord(const LineGroup& group, int line, const std::vector<int>& words) {
    const auto past_end = [&](int word) {
      return indices_.is_half_open && words.size() > 1 && word == words.back() ? 1 : 0;
    };
    std::size_t lost = 0;
    bool reaches_past_cut = false;
    for (const int word : words) {
      lost += cut_.contains(itemAt(word) - past_end(word)) ? 1 : 0;
      reaches_past_cut = reaches_past_cut || itemAt(word) - past_end(word) >= cut_.hull().end;
    }
    for (const int word : words) {
      draft_.number(word) =
          newPlaceOf(itemAt(word) - past_end(word), reaches_past_cut) + past_end(word) + indices_.first;
    }
    if (!canDropLines(group)) {
      return;
    }
    const bool goes = manner_ == CutManner::kMerge
                          ? words.size() > 1 && !isNewEdge(words[0], words[1])
                          : lost > 0 && (manner_ == CutManner::kDrop || lost == words.size());
    if (goes) {
      dropRecord(group, line);
    }
  }

  /// Merging makes loops and repeated edges, which few problems allow.
  bool isNewEdge(int one_end, int other_end) {
    const auto [low, high] = std::minmax(draft_.number(one_end), draft_.number(other_end));
    return low != high && edges_.insert(low * (std::int64_t{list_.length} + 2) + high).second;
  }

  const TextTable& table_;
  const TextList& list_;
  ItemSet cut_;
  const Indices& indices_;
  CutManner manner_;
  TextDraft& draft_;
  std::vector<Item> merged_;
  std::vector<int> index_words_;
  std::unordered_set<std::int64_t> edges_;
};

}  // namespace

std::vector<CutManner> mannersFor(const TextList& list, const Indices& indices) {
  if (indices.columns.empty()) {
    return {CutManner::kClip};
  }
  std::vector manners{CutManner::kClip, CutManner::kMerge, CutManner::kDrop};
  if (treeGroupOf(list, indices)) {
    manners.insert(manners.begin(), CutManner::kPrune);
  }
  return manners;
}

void cutItems(const TextTable& table, const TextList& list, Span items, const Indices& indices,
              CutManner manner, TextDraft& draft) {
  ItemSet cut = manner == CutManner::kPrune ? branchesOf(table, list, indices, items) : ItemSet(items);
  ItemCutter(table, list, std::move(cut), indices, manner, draft).run();
}

}  // namespace sharklab::task

#include "format/draft/roles.hpp"

namespace sharklab::format::draft {
namespace {

/// Whether numbers that are as long as a name says are rows of digits. Short ones may be so by chance.
bool areDigitRows(const Column& column, bool has_own_name) {
  const bool are_binary = std::ranges::all_of(
      column.words, [](const Word* word) { return word->text.find_first_not_of("01") == std::string::npos; });
  const int evidence = column.longest + (are_binary ? 1 : 0) + (has_own_name ? 1 : 0);
  return column.holdsIntegers() && column.least >= 0 && evidence >= 4;
}

int lengthName(const Layout& layout, int step, const Column& column, const Roles& roles) {
  const NameSet names = column.as_long_as & roles.integers;
  const NameSet unused = names & ~roles.sizes;
  const bool is_alone = layout[step].kind == StepKind::kValue && isAloneOnLine(layout, step);
  const bool is_word =
      column.numbers < column.words.size() || (is_alone && areDigitRows(column, unused != 0));
  const bool is_evident = is_alone || unused != 0 || column.longest > 3;
  if (!is_word || !is_evident || column.longest < 2 || (roles.sizes & only(step)) != 0) {
    return -1;
  }
  return firstOf(unused != 0 ? unused : names);
}

/// The first of these bounds that `greatest` comes near, or -1. Indices spread over their range.
int firstReached(NameSet bounds, Value greatest, const DraftMatch& found) {
  while (bounds != 0 && greatest < found.steps[firstOf(bounds)].column.greatest / 2) {
    bounds &= bounds - 1;
  }
  return firstOf(bounds);
}

/// The name that counts the vertices, if the lines of this repeat begin with the two ends of an edge.
int vertexName(const Layout& layout, int repeat, const DraftMatch& found, const Roles& roles) {
  const Count& count = layout[repeat].count;
  if (!repeatsOneLine(layout, repeat) || layout[repeat + 1].kind != StepKind::kValue ||
      layout[repeat + 2].kind != StepKind::kValue) {
    return -1;
  }
  const Column& from = found.steps[repeat + 1].column;
  const Column& to = found.steps[repeat + 2].column;
  const auto differ = [](const Word* left, const Word* right) { return left->value != right->value; };
  const Value least = std::min(from.least, to.least);
  if (!from.holdsIntegers() || !to.holdsIntegers() || least < 0 ||
      !std::ranges::equal(from.words, to.words, differ)) {
    return -1;
  }
  NameSet names = roles.integers & (least == 0 ? from.below & to.below : from.at_most & to.at_most);
  if (count.is("{0}-1")) {
    return firstOf(names & count.names());
  }
  if (count.first >= 0) {
    names &= only(count.first) - 1;  // Statements give the vertices before the edges.
  }
  return firstReached(names, std::max(from.greatest, to.greatest), found);
}

}  // namespace

Roles rolesOf(const Layout& layout, const DraftMatch& found) {
  Roles roles{.length_of = std::vector(layout.size(), -1), .vertices_of = std::vector(layout.size(), -1)};
  for (const Step& step : layout) {
    roles.sizes |= step.count.names();
  }
  for (int step = 0; step < std::ssize(layout); ++step) {
    const Column& column = found.steps[step].column;
    roles.length_of[step] = lengthName(layout, step, column, roles);
    if (layout[step].kind == StepKind::kValue && column.holdsIntegers() && roles.length_of[step] < 0) {
      roles.integers |= only(step);
    }
    const int vertices = vertexName(layout, step, found, roles);
    if (vertices >= 0) {
      roles.vertices_of[step + 1] = roles.vertices_of[step + 2] = vertices;
    }
    roles.sizes |= only(roles.length_of[step]) | only(vertices);
  }
  return roles;
}

int indexedSize(const Layout& layout, int step, const Column& column, const DraftMatch& found,
                const Roles& roles) {
  constexpr Value kLeastEvidence = 4;
  const bool is_in_branch = layout[step].kind == StepKind::kOneOf;  // Each has few lines.
  if (!column.holdsIntegers() || column.least < 0 || column.greatest < kLeastEvidence ||
      (std::ssize(column.words) < kLeastEvidence && !is_in_branch)) {
    return -1;
  }
  NameSet sizes = roles.sizes & roles.integers & (column.least == 0 ? column.below : column.at_most);
  for (const int repeat : repeatsAround(layout, step)) {
    if (!repeatsOneLine(layout, repeat)) {
      sizes &= ~layout[repeat].count.names();  // Nothing points at a test.
    }
  }
  return firstReached(sizes, column.greatest, found);
}

}  // namespace sharklab::format::draft

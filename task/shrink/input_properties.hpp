// What held in all the inputs that a generator printed by itself.
//
// Its author may count on chance for a guarantee of the statement: eight draws from 1..1e18 are distinct.
// Edited draws know no chance, and would give an input on which a right program may fail.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace sharklab::task {

/// Values that differ or are not zero, the order within a short line, lines and pairs that do not repeat, a
/// connected graph, and the symbols that are always there.
class InputProperties {
 public:
  explicit InputProperties(const std::vector<std::string>& inputs);

  [[nodiscard]] bool holdFor(std::string_view input) const;

  /// Whether there were long words, and no input had one twice. Such words may stand among counts and indices
  /// that do repeat, and once they have shrunk, only their draws tell them apart.
  [[nodiscard]] bool hasDistinctLongWords() const { return has_long_words_ && !repeats_long_word_; }

 private:
  using Line = std::vector<std::string_view>;
  using Lines = std::vector<Line>;

  /// Words at the same place play the same part. The first lines have a role each, and the others share one.
  struct Place {
    std::size_t role = 0;
    std::size_t column = 0;

    auto operator<=>(const Place&) const = default;
  };

  /// What the lines of one role are like in every input.
  struct Shape {
    std::set<std::size_t> widths;
    bool starts_with_count = true;

    /// Such as "u v w", in which each column has its own meaning. Any other line is a list.
    [[nodiscard]] bool isRecord() const;
  };

  enum class Kind {
    kZero,
    kEqualInLine,
    kEqualInTwoLines,
    kLess,
    kGreater,
    kSameLine,
    kSamePair,
    kMirroredPair,
    kDisconnected
  };
  /// Something that one input has, and that a statement could rule out.
  using Trait = std::tuple<Kind, Place, Place>;

  [[nodiscard]] Place placeOf(std::size_t line, std::size_t column) const;
  [[nodiscard]] std::set<Trait> traitsOf(const Lines& lines) const;
  void addEqualWords(const Lines& lines, std::set<Trait>& traits) const;
  void addRepeatedLines(const Lines& lines, std::set<Trait>& traits) const;
  void addValues(const Lines& lines, std::set<Trait>& traits) const;
  [[nodiscard]] bool isDisconnected(const Lines& lines) const;
  [[nodiscard]] std::set<char> symbolsOf(const Lines& lines) const;

  std::vector<Shape> shapes_;  ///< By role.
  bool has_sizes_ = false;     ///< Whether inputs differ in length, so that the first line is likely sizes.
  bool has_long_words_ = false;
  bool repeats_long_word_ = false;
  std::set<Trait> seen_;
  std::set<char> needed_symbols_;
};

}  // namespace sharklab::task

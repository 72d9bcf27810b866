// What was seen of the user's own program on the shrunk case, for the terminal, JSON and the replay page.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "naive/followed.hpp"
#include "stress/judge/trial.hpp"

namespace sharklab::stress {

struct DepartureSite;

/// A variable of the program at one step, beside what it should hold.
struct VariableState {
  std::string variable;  ///< As the program would index it, such as "board[r][c].size" or "total".
  std::string meaning;   ///< The name of what it follows, in English.
  Followed::Shape shape = Followed::Shape::kNumber;
  int rows = 1;
  int columns = 1;
  int first_index = 0;  ///< The program's index for the first row and column.
  /// Row by row, and both in the program's own numbers. They are equal where anything would do.
  std::vector<std::int64_t> expected;
  std::vector<std::int64_t> actual;
  std::set<std::size_t> missing;  ///< Those of `actual` that are 0 for want of an element, and are not shown.

  /// Empty where there is no value.
  [[nodiscard]] std::string actualText(std::size_t index) const {
    return missing.contains(index) ? "" : std::to_string(actual[index]);
  }
  [[nodiscard]] std::string expectedText(std::size_t index) const {
    return expected[index] == actual[index] ? actualText(index) : std::to_string(expected[index]);
  }
};

/// The first point at which a variable that follows the reference's state stops doing so.
struct Departure {
  std::size_t step = 0;
  VariableState state;
  std::size_t index = 0;  ///< Of the value in `state` that is reported.
  std::string variable;   ///< Its bare name.
  std::string place;      ///< That value as the program would name it, such as "board[1][3]".
  int line = 0;           ///< That wrote it in this step. 0 if none did.
  std::string sentence;   ///< All of the above, for a person. Code stands between backticks.
  std::vector<int> cell;  ///< The program's indices of that value, if it has any.
  std::shared_ptr<const DepartureSite> site;
};

struct SuspectLine {
  int line = 0;
  std::string text;
  std::string why;  ///< A clause, without a full stop.
};

/// Something that was seen to hold of the program's outputs, or of the cases that it fails on.
struct Fact {
  std::string id;        ///< For scripts, such as "overflow".
  std::string sentence;  ///< With the counts that bear it out. Code stands between backticks.
};

struct Inspection {
  std::string file_name;
  std::vector<std::string> source;  ///< Line by line, in UTF-8. Empty for an executable.
  /// By step of the right run, for those at which the program has a counterpart. Boards come first.
  std::map<std::size_t, std::vector<VariableState>> states;
  std::vector<Fact> facts;             ///< The strongest first.
  std::optional<Departure> departure;  ///< Its state is the first of its step.
  std::vector<SuspectLine> suspects;   ///< The likeliest first.
  std::string time_spent;              ///< For a hang or a slow run: where. Whole sentences.
  Prints prints;
  runner::Fault fault;
  std::string answer;  ///< The part of the output that was judged.
};

}  // namespace sharklab::stress

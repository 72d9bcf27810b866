// Between a problem's text and its typed Input.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/values.hpp"
#include "problems/board.hpp"
#include "problems/problem_info.hpp"

namespace sharklab {

format::Format formatOf(const ProblemInfo& problem);

/// The values of a valid input, by their names in the format. A character is given as its code.
class Fields {
 public:
  /// Throws InputError.
  template <class Input>
  static Fields of(std::string_view bytes) {
    static const format::Format parsed = formatOf(Input::info());
    return {parsed, bytes};
  }

  [[nodiscard]] int one(std::string_view name) const;
  /// In the order of the text.
  [[nodiscard]] std::vector<int> all(std::string_view name) const;
  /// All values of `name`, in rows of that many columns.
  [[nodiscard]] Board<> board(std::string_view name, int columns) const;
  /// From two fields in which the top row and the left column are numbered `first`.
  [[nodiscard]] std::vector<Cell> cells(std::string_view row, std::string_view column, int first = 1) const;

 private:
  Fields(const format::Format& parsed, std::string_view bytes);

  format::Values values_;
};

/// These write numbers as the judge laid them out: single spaces, and "\n" after every line.
void appendLine(std::string& text, std::initializer_list<int> numbers);
void appendLine(std::string& text, std::span<const int> numbers);
void appendGrid(std::string& text, const Board<>& board);

/// For a checkpoint's description: "1 2/3 4".
std::string inOneLine(std::span<const int> cells, int columns);

}  // namespace sharklab

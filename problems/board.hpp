// A rectangle of cells of any type.
#pragma once

#include <compare>
#include <cstddef>
#include <vector>

namespace sharklab {

/// Counted from 0, with row 0 at the top. Cells order as text is read: topmost first, then leftmost.
struct Cell {
  int row = 0;
  int column = 0;

  constexpr Cell operator+(Cell step) const { return {row + step.row, column + step.column}; }
  constexpr Cell operator-(Cell step) const { return {row - step.row, column - step.column}; }
  constexpr Cell operator-() const { return {-row, -column}; }
  constexpr Cell operator*(int times) const { return {row * times, column * times}; }
  bool operator==(const Cell&) const = default;
  std::strong_ordering operator<=>(const Cell& other) const {
    return row != other.row ? row <=> other.row : column <=> other.column;
  }
};

/// The cells of a rectangle in reading order, for a range-based `for`.
class EveryCell {
 public:
  struct Cursor {
    Cell cell;
    int columns;

    Cell operator*() const { return cell; }
    void operator++() {
      if (++cell.column == columns) {
        cell = {cell.row + 1, 0};
      }
    }
    bool operator==(const Cursor& other) const { return cell.row == other.cell.row; }
  };

  /// Requires columns > 0.
  EveryCell(int rows, int columns) : rows_(rows), columns_(columns) {}

  [[nodiscard]] Cursor begin() const { return {{0, 0}, columns_}; }
  [[nodiscard]] Cursor end() const { return {{rows_, 0}, columns_}; }

 private:
  int rows_;
  int columns_;
};

/// Stored row by row.
template <class Item = int>
struct Board {
  int rows = 0;
  int columns = 0;
  std::vector<Item> cells;

  static Board filled(int rows, int columns, const Item& item = {}) {
    return {rows, columns, std::vector<Item>(static_cast<std::size_t>(rows) * columns, item)};
  }
  static Board square(int side, const Item& item = {}) { return filled(side, side, item); }
  /// A board of the same size.
  template <class Other>
  [[nodiscard]] Board<Other> alike(const Other& item = {}) const {
    return Board<Other>::filled(rows, columns, item);
  }

  [[nodiscard]] bool contains(Cell cell) const {
    return 0 <= cell.row && cell.row < rows && 0 <= cell.column && cell.column < columns;
  }
  [[nodiscard]] EveryCell everyCell() const { return {rows, columns}; }
  [[nodiscard]] Cell cellAt(int index) const { return {index / columns, index % columns}; }
  decltype(auto) operator[](Cell cell) { return cells[cell.row * columns + cell.column]; }
  decltype(auto) operator[](Cell cell) const { return cells[cell.row * columns + cell.column]; }

  bool operator==(const Board&) const = default;
};

}  // namespace sharklab

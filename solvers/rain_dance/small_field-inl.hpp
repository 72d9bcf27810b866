// A field that fits one word, so that the whole state stays in registers. O(1) for each move.

#include "solvers/rain_dance/drift.hpp"
#include "solvers/word_board.hpp"

HWY_BEFORE_NAMESPACE();
namespace sharklab::rain_dance::solver::HWY_NAMESPACE {

HWY_INLINE std::uint64_t drifted(std::uint64_t clouds, Drift drift, const solvers::WordBoard& board) {
  const std::uint64_t wrapped_columns = board.first_column * ((1U << drift.right) - 1);
  const std::uint64_t across = (without(clouds << drift.right, wrapped_columns) |
                                (clouds >> (board.side - drift.right) & wrapped_columns)) &
                               board.all;
  // In two steps, because a shift by all 64 bits is undefined.
  const std::uint64_t wrapped_rows = across >> 1 >> ((board.side - drift.down) * board.side - 1);
  return (across << drift.down * board.side | wrapped_rows) & board.all;
}

template <bool kObserved>
HWY_INLINE Answer danceOnSmallField(const Input& input, const Observer<WaterAfterMove>* observer) {
  const int side = input.water.rows;
  const solvers::WordBoard& board = solvers::WordBoard::withSide(side);
  const auto digits = solvers::HWY_NAMESPACE::digitsOfSmallGrid<kPlanesAtStart>(input.water);
  Water<std::uint64_t> water;
  HWY_UNROLL(10)
  for (int plane = 0; plane < kPlanes; ++plane) {
    water.planes[plane] = plane < kPlanesAtStart ? digits[plane] : 0;
  }
  water.findTwoOrMore();

  std::uint64_t clouds = (std::uint64_t{3} << side | 3) << (side - 2) * side;
  for (const Move move : input.moves) {
    if (!kObserved && (clouds | water.two_or_more) == 0) {
      break;  // There is no cloud and none can form, so nothing will change again.
    }
    const std::uint64_t rain = drifted(clouds, driftOf(move, side), board);
    const std::uint64_t left = board.left(water.wet() | rain);
    const std::uint64_t right = board.right(water.wet() | rain);
    clouds = water.update(rain, board.up(left), board.up(right), board.down(left), board.down(right));
    if constexpr (kObserved) {
      WaterAfterMove checkpoint{Board<>::square(side, 0)};
      for (int index = 0; index < side * side; ++index) {
        checkpoint.water.cells[index] = waterAt(water, index);
      }
      (*observer)(checkpoint);
    }
  }
  return totalOf(water);
}

}  // namespace sharklab::rain_dance::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

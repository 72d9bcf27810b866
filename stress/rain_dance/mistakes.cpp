#include "stress/rain_dance/moves.hpp"
#include "stress/rain_dance/parts.hpp"

namespace sharklab::rain_dance {

namespace {

/// Seven for each direction: it goes one to seven eighths of a turn further clockwise than it should.
std::vector<std::string_view> wrongEntries() {
  static const std::vector<std::string> labels = [] {
    std::vector<std::string> all;
    for (std::size_t entry = 0; entry < kHeadings.size(); ++entry) {
      for (std::size_t turn = 1; turn < kHeadings.size(); ++turn) {
        all.push_back(std::to_string(entry + 1) + " goes " +
                      std::string(kHeadings[(entry + turn) % kHeadings.size()]));
      }
    }
    return all;
  }();
  return {labels.begin(), labels.end()};
}

}  // namespace

std::span<const stress::Mistake> mistakes() {
  constexpr std::string_view kWrap = "Counting from 0, a cloud moves to ((x + d*s) % N + N) % N.";
  constexpr std::string_view kDirections =
      "Directions 1 to 8 start at left and go clockwise, with up towards row 1.";
  constexpr std::string_view kCopy =
      "A cell that was rained on gains 1 for each diagonal neighbour inside the grid that holds any water.";
  constexpr std::string_view kForm =
      "Every cell that holds 2 or more forms a cloud, unless it was rained on in this very move.";
  constexpr std::string_view kDepth = "A cell starts with at most 100, but can reach 600.";
  static const std::vector<stress::Mistake> catalogue{
      {kStopsWithoutClouds, "stops-without-clouds",
       "Stops, or skips the rest of the move, once there are no clouds.",
       "A move with no clouds still forms new ones, from the cells that were rained on before."},
      {kKeepsOldClouds,
       "keeps-old-clouds",
       "Keeps clouds that have already rained.",
       "All clouds vanish after they rain.",
       {"always", "when no new ones form"}},
      {kDiagonalsWrap, "diagonals-wrap", "Lets diagonal neighbours wrap round the edges.",
       "Only clouds wrap; neighbours outside the grid do not count."},
      {kWrapOffByOne, "wrap-off-by-one",
       "Takes % N of a position counted from 1, so a cloud on row or column N falls off the grid.", kWrap},
      {kWrongModulus,
       "wrong-modulus",
       "Reduces the distance by a length that is not N.",
       kWrap,
       {"by N-1", "by N+1"}},
      {kAbsoluteRemainder, "absolute-remainder",
       "Takes the absolute value of a negative position, which mirrors it where it should wrap.", kWrap},
      {kWholeLapSkipped, "whole-lap-skipped", "Skips a whole move whose distance is a multiple of N.",
       "Clouds that end where they began still rain."},
      {kMirroredDirections,
       "mirrored-directions",
       "Uses a mirrored table of directions.",
       kDirections,
       {"up and down swapped", "left and right swapped", "rows and columns swapped",
        "up-right and down-left swapped", "up-left and down-right swapped"}},
      {kDirectionOffByOne, "direction-off-by-one",
       "Takes the direction after the one given, as if the input counted from 0.", kDirections},
      {kOneDirectionWrong, "one-direction-wrong", "Has one wrong entry in its table of directions.",
       kDirections, wrongEntries()},
      {kFirstCloudsMisplaced,
       "first-clouds-misplaced",
       "Starts the clouds in the wrong corner.",
       "The first clouds cover the bottom left 2×2 block.",
       {"top left", "top right", "bottom right"}},
      {kCopiesToNeighbours, "copies-to-neighbours",
       "Adds the copied water to the diagonal neighbours, and not to the cell itself.", kCopy},
      {kRainAndCopyInOneLoop,
       "rain-and-copy-in-one-loop",
       "Copies for one cloud before the others have rained.",
       "All clouds rain first; only then does any cell count its wet diagonals.",
       {"the first clouds listed from the top", "the first clouds listed from the bottom",
        "cells taken in grid order"}},
      {kWrongNeighbours,
       "wrong-neighbours",
       "Counts other neighbours than the four diagonal ones.",
       kCopy,
       {"the four beside it", "all eight"}},
      {kOneDiagonalMissed,
       "one-diagonal-missed",
       "Counts only three of the four diagonal neighbours.",
       kCopy,
       {"not up-left", "not up-right", "not down-right", "not down-left"}},
      {kEdgeNeighboursIgnored,
       "edge-neighbours-ignored",
       "Leaves out diagonal neighbours on an edge of the grid, by a bounds check that is off by one.",
       kCopy,
       {"the first row and column", "the last row and column"}},
      {kWetMeansTwo, "wet-means-two", "Counts a diagonal neighbour only if it holds 2 or more.", kCopy},
      {kCopiesAmounts, "copies-amounts",
       "Adds the water of the diagonal neighbours, where it should count them.", kCopy},
      {kMarksNeverCleared, "marks-never-cleared",
       "Never clears the rained-on marks, so such a cell forms no cloud ever again.", kForm},
      {kMarksBeforeMoving, "marks-before-moving",
       "Bars the cells where the clouds were before moving, and not those where they rained.", kForm},
      {kCloudsOnRainedCells, "clouds-on-rained-cells", "Forms clouds on cells that were just rained on.",
       kForm},
      {kCloudNeedsThree, "cloud-needs-three", "Forms a cloud only where there is more than 2.", kForm},
      {kLastCloudsNotFormed, "last-clouds-not-formed", "Counts the water before the last clouds have formed.",
       "The last move forms clouds too, and each takes 2 from the total."},
      {kWaterCapped, "water-capped", "Caps the water of a cell at 100.", kDepth},
      {kWaterInByte,
       "water-in-byte",
       "Keeps the water of a cell in 8 bits, where it wraps round.",
       kDepth,
       {"signed", "unsigned"}},
      {kTotalInShort,
       "total-in-short",
       "Keeps the total in 16 bits, where it wraps round.",
       "The total can pass 600,000.",
       {"signed", "unsigned"}},
      {kNegativeRemainder, "negative-remainder",
       "Indexes the grid with the negative remainder of a position above or left of it.", kWrap},
      {kTooFewLaps,
       "too-few-laps",
       "Adds N a fixed number of times to a negative position, which a long move outruns.",
       "A move of 50 laps a grid of side 2 twenty-five times.",
       {"once", "10 times", "24 times"}},
      {kCloudBufferOverrun, "cloud-buffer-overrun", "Has room for 1000 clouds.",
       "Nearly all of the 2500 cells can hold a cloud at once."},
      {kGridTooSmall, "grid-too-small",
       "Counts from 1 in a grid of 50 rows, and runs past its end when N is 50.",
       "N can be 50, so counting from 1 takes 51 rows."},
      {kMoveListTooShort, "move-list-too-short",
       "Counts from 1 in a list of 100 moves, and runs past its end when M is 100.",
       "M can be 100, so counting from 1 takes 101 entries."},
  };
  return catalogue;
}

}  // namespace sharklab::rain_dance

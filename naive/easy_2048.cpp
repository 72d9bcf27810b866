#include "naive/easy_2048.hpp"

#include <algorithm>
#include <string>

#include "naive/compass.hpp"

namespace sharklab::easy_2048::naive {
namespace {

int countBlocks(const Board<Block>& board) {
  return static_cast<int>(std::ranges::count_if(board.cells, [](Block block) { return block.value != 0; }));
}

int largestOn(const Board<Block>& board) {
  int largest = 0;
  for (const Block block : board.cells) {
    largest = std::max(largest, block.value);
  }
  return largest;
}

Frame frameOf(const Board<Block>& board, const std::string& caption) {
  const int largest = largestOn(board);
  Frame frame(board.rows, board.columns, caption, [&](Cell cell) {
    const auto [value, merged] = board[cell];
    const Mark mark = value == largest ? Mark::kActor : (merged ? Mark::kTrail : Mark::kNone);
    return value == 0 ? Tile{} : Tile{std::to_string(value) + (merged ? "+" : ""), mark};
  });
  frame.focus = board.cellAt(std::ranges::find(board.cells, largest, &Block::value) - board.cells.begin());
  return frame;
}

}  // namespace

Answer Rules::run(const Input& input) {
  board = input.board.alike<Block>();
  std::ranges::transform(input.board.cells, board.cells.begin(), [](int value) { return Block{value}; });
  play.assign(mostMoves() + 1, {{}, board});
  best_play_ = {play.front()};
  search();
  if (wantsFacts()) {
    noteStart();
    for (int move = 1; move <= moves_to_best; ++move) {
      noteMove(best_play_[move - 1].board, best_play_[move]);
    }
  }
  note("highest-block", best == kBlock.max << kMostMoves);
  note("above-1024", best > kBlock.max);
  note("five-moves", moves_to_best == kMostMoves);
  note("largest-from-start", moves_to_best == 0);
  reach("largest-block", best);
  reach("moves", moves_to_best);
  drawBestPlay();
  return best;
}

void Rules::search() {
  if (const int largest = largestBlock(); largest > best || (largest == best && moves_made < moves_to_best)) {
    best = largest;
    moves_to_best = moves_made;
    if (wantsFacts() || wantsFrames()) {
      best_play_ = play;
    }
  }
  if (moves_made == mostMoves()) {
    return;
  }
  for (const Cell direction : {kLeft, kRight, kUp, kDown}) {
    push(direction);
    if (isFollowedUp()) {
      ++moves_made;
      play[moves_made].direction = direction;
      play[moves_made].board = board;
      search();
      --moves_made;
    }
    takeBack();
  }
}

Cell Rules::frontOf(int index, Cell direction) const {
  const int edge = direction == kLeft || direction == kUp ? 0 : board.rows - 1;
  return direction.row == 0 ? Cell{index, edge} : Cell{edge, index};
}

void Rules::push(Cell direction) {
  const int side = board.rows;
  for (int index = 0; index < side; ++index) {
    const Cell front = frontOf(index, direction);
    line.clear();
    for (int distance = 0; distance < side; ++distance) {
      if (Block& block = board[front - direction * distance]; block.value != 0) {
        line.push_back({block.value});
        block = {};
      }
    }
    mergePairs(direction);
    for (int distance = 0; distance < std::ssize(line); ++distance) {
      board[front - direction * distance] = line[distance];
    }
  }
}

void Rules::mergePairs(Cell /*direction*/) {
  std::size_t settled = 0;
  for (const Block block : line) {
    if (settled > 0 && line[settled - 1].value == block.value && mayMerge(line[settled - 1])) {
      line[settled - 1] = {2 * block.value, true};
    } else {
      line[settled++] = block;
    }
  }
  line.resize(settled);
}

int Rules::largestBlock() const {
  return largestOn(board);
}

void Rules::noteStart() const {
  const Board<Block>& start = play.front().board;
  const int blocks = countBlocks(start);
  const bool is_full = blocks == std::ssize(start.cells);
  bool has_pair = false;
  for (const Cell cell : start.everyCell()) {
    for (const Cell next : {cell + kRight, cell + kDown}) {
      has_pair = has_pair || (start.contains(next) && start[next].value == start[cell].value);
    }
  }
  note("largest-board", start.rows == kSide.max);
  note("smallest-board", start.rows == kSide.min);
  note("one-block", blocks == 1);
  note("full-board", is_full);
  note("stuck", is_full && !has_pair);
  reach("blocks", blocks);
}

void Rules::noteMove(const Board<Block>& before, const Position& after) const {
  const int merges = countBlocks(before) - countBlocks(after.board);
  note("move-without-merge", merges == 0);
  reach("merges", merges);
  for (int index = 0; index < before.rows; ++index) {
    int pairs = 0;
    int equal_in_a_row = 0;
    int last_value = 0;
    for (Cell cell = frontOf(index, after.direction); before.contains(cell); cell = cell - after.direction) {
      const Cell ahead = cell + after.direction;
      if (const int value = before[cell].value; value != 0) {
        equal_in_a_row = value == last_value ? equal_in_a_row + 1 : 1;
        last_value = value;
        note("three-equal", equal_in_a_row == 3);
        note("merge-across-gap", equal_in_a_row % 2 == 0 && before[ahead].value == 0);
      }
      const Block block = after.board[cell];
      pairs += block.merged ? 1 : 0;
      note("merged-meets-equal", before.contains(ahead) && after.board[ahead].value == block.value &&
                                     (block.merged || after.board[ahead].merged));
    }
    note("several-pairs", pairs > 1);
  }
}

void Rules::drawBestPlay() {
  for (int move = 0; move <= moves_to_best && wantsFrames(); ++move) {
    const auto& [direction, after] = best_play_[move];
    const auto merges = std::ranges::count(after.cells, true, &Block::merged);
    const std::string what =
        move == 0 ? trn(countBlocks(after), "The start, with {} block", "The start, with {} blocks")
                  : tr("Move {} of the best play: {}, with {}", move, headingOf(direction),
                       trn(merges, "{} merge", "{} merges"));
    show(frameOf(after, tr("{}. Largest block: {}.", what, largestOn(after))));
  }
  if (wantsFrames()) {
    show(frameOf(best_play_[moves_to_best].board, tr("No play does better. Answer: {}.", best)));
  }
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::easy_2048::naive

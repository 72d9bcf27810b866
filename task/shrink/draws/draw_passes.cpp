#include "task/shrink/draws/draw_passes.hpp"

#include <memory>
#include <unordered_set>
#include <utility>

namespace sharklab::task {
namespace {

constexpr std::size_t kCountSlots = 24;
constexpr std::size_t kRaisingSlots = 4;

/// The shrinker deals in texts. This remembers the draws behind those that it may go on from: where it
/// started, where it stands, and the candidate that it was last given.
class DrawTrail {
 public:
  DrawTrail(DrawnInput start, Redraw redraw)
      : start_(std::make_shared<const DrawnInput>(std::move(start))),
        current_(start_),
        offered_(start_),
        redraw_(std::move(redraw)) {}

  /// Null for a text that did not come from here.
  std::shared_ptr<const DrawnInput> moveTo(const std::string& input) {
    for (const auto& known : {current_, offered_, start_}) {
      if (known->input == input) {
        if (known != current_) {
          tried_.clear();
        }
        return current_ = known;
      }
    }
    return nullptr;
  }

  std::optional<std::string> offer(const DrawnInput& from, const DrawEdit& edit) {
    Script script{Script::Mode::kReplay, from.seed, from.sites};
    const std::string unchanged = script.write();
    edit(script);
    const std::string text = script.write();
    if (text == unchanged || !tried_.insert(std::hash<std::string>{}(text)).second) {
      return std::nullopt;
    }
    std::optional<DrawnInput> recording = redraw_(script);
    if (!recording) {
      return std::nullopt;
    }
    offered_ = std::make_shared<const DrawnInput>(std::move(*recording));
    return offered_->input;
  }

  [[nodiscard]] const Redraw& redraw() const { return redraw_; }

 private:
  std::shared_ptr<const DrawnInput> start_;
  std::shared_ptr<const DrawnInput> current_;
  std::shared_ptr<const DrawnInput> offered_;
  Redraw redraw_;
  std::unordered_set<std::size_t> tried_;
};

/// A pass resumes at the index that helped. Where its list has become shorter, that may now mean a step of 1,
/// which could help a million times. So an index is skipped after a few turns, and the next round starts
/// boldly.
class Streak {
 public:
  bool isTooLong(std::size_t index) {
    constexpr int kMostTurns = 8;
    turns_ = std::exchange(index_, index) == index ? (turns_ + 1) % (kMostTurns + 1) : 0;
    return turns_ == kMostTurns;
  }

 private:
  std::size_t index_ = 0;
  int turns_ = 0;
};

generators::ShrinkPass passOver(const std::shared_ptr<DrawTrail>& trail, std::string name,
                                std::function<DrawEdits(const DrawnInput&)> list_edits) {
  const auto candidates = [trail, streak = std::make_shared<Streak>(),
                           list_edits = std::move(list_edits)](const std::string& input) {
    const std::shared_ptr<const DrawnInput> from = trail->moveTo(input);
    const auto edits = std::make_shared<const DrawEdits>(from ? list_edits(*from) : DrawEdits());
    return generators::Candidates{edits->size(), [trail, streak, from, edits](std::size_t index) {
                                    return streak->isTooLong(index) ? std::nullopt
                                                                    : trail->offer(*from, (*edits)[index]);
                                  }};
  };
  return {std::move(name), candidates};
}

}  // namespace

std::vector<ShrinkStage> drawStages(DrawnInput start, Redraw redraw, std::size_t most_bytes) {
  const auto trail = std::make_shared<DrawTrail>(std::move(start), std::move(redraw));
  ShrinkStage passes{passOver(trail, "lower sizes", lowerFirstDraws)};
  const auto add = [&](std::string name, const std::function<DrawEdits(const DrawnInput&)>& list_edits) {
    passes.push_back(passOver(trail, std::move(name), [list_edits, most_bytes](const DrawnInput& recording) {
      return recording.input.size() > most_bytes ? DrawEdits() : list_edits(recording);
    }));
  };
  for (std::size_t slot = 0; slot < kCountSlots; ++slot) {
    add("delete counted draws", [trail, slot](const DrawnInput& recording) {
      return deleteCounted(recording, slot, trail->redraw());
    });
  }
  for (std::size_t slot = 0; slot < kRaisingSlots; ++slot) {
    add("raise values and delete", [trail, slot](const DrawnInput& recording) {
      return afterRaisingValues(deleteCounted(recording, slot, trail->redraw()));
    });
  }
  add("redraw tails", redrawTails);
  add("zero draws", zeroBlocks);
  add("delete draws", deleteBlocks);
  // What follows costs a run for each of many values of each draw, so it waits until few draws are left.
  const ShrinkStage structural = passes;
  add("lower draws together", lowerDrawsTogether);
  add("lower draws", lowerEachDraw);
  add("redraw tails many times", redrawTailsManyTimes);
  passes.back().last_resort = true;
  return {structural, passes};
}

}  // namespace sharklab::task

#include "naive/shark_middle_school.hpp"

#include <string_view>

#include "stress/mistake.hpp"

namespace sharklab::shark_middle_school {
namespace {

using naive::Group;
using naive::Rules;
using stress::Catalogue;

void addGroupMistakes(Catalogue& all) {
  struct RainbowsStayTaken : Rules {
    void releaseRainbow(Cell /*cell*/) override {}
  };
  all.add<RainbowsStayTaken>("rainbows-stay-visited",
                             tr("Leaves a rainbow block to the first group that reaches it."),
                             tr("A rainbow block counts for every colour that reaches it."), "2 2/0 2/1 1");

  struct RainbowsAlone : Rules {
    bool startsGroup(int block) const override { return block >= kRainbow; }
  };
  all.add<RainbowsAlone>("rainbows-alone",
                         tr("Starts a search from rainbow blocks too, as if they had a colour."),
                         tr("A group has at least one normal block."), "2 1/0 0/0 0");

  struct NeedsTwoNormal : Rules {
    bool isLargeEnough(const Group& group) const override { return group.size() - group.rainbows >= 2; }
  };
  all.add<NeedsTwoNormal>("needs-two-normal-blocks",
                          tr("Leaves out the rainbow blocks when it checks that a group has 2 blocks."),
                          tr("One normal block and one rainbow block make a group."), "2 1/0 0/0 1");

  struct LoneBlock : Rules {
    bool isLargeEnough(const Group& /*group*/) const override { return true; }
  };
  all.add<LoneBlock>("lone-block-is-a-group", tr("Removes and scores single blocks."),
                     tr("The game ends when no group has 2 blocks or more."), "1 1/1");
}

void addChoiceMistakes(Catalogue& all) {
  struct RainbowAnchor : Rules {
    bool canBeAnchor(int /*block*/) const override { return true; }
  };
  all.add<RainbowAnchor>(
      "rainbow-anchor", tr("Takes a group's first block as its anchor, even a rainbow block."),
      tr("The anchor is the first normal block in reading order."), "3 2/0 0 2/1 0 2/2 1 0");

  struct RainbowCountIgnored : Rules {
    bool beats(const Group& group, const Group& other) const override {
      return group.size() != other.size() ? group.size() > other.size() : winsByAnchor(group, other);
    }
  };
  all.add<RainbowCountIgnored>(
      "rainbow-count-ignored", tr("Lets the anchors decide between all groups of one size."),
      tr("Of the largest groups, the one with the most rainbow blocks goes first."), "3 3/0 2 0/3 1 0/2 1 0");

  struct FirstAnchorWins : Rules {
    bool winsByAnchor(const Group& group, const Group& other) const override {
      return group.anchor < other.anchor;
    }
  };
  all.add<FirstAnchorWins>("first-anchor-wins", tr("Breaks the last ties towards the top and the left."),
                           tr("The anchor with the largest row wins, and then that with the largest column."),
                           "3 2/1 2 1/0 2 1/2 1 0");
}

void addMoveMistakes(Catalogue& all) {
  const std::string_view rule = tr("Normal and rainbow blocks fall, and black ones never do.");
  struct RainbowsFloat : Rules {
    bool falls(int block) const override { return block > kRainbow; }
  };
  all.add<RainbowsFloat>("rainbows-float", tr("Drops only the blocks with a positive number."), rule,
                         "3 2/0 1 0/1 0 2/0 2 0");

  struct BlackFalls : Rules {
    bool falls(int /*block*/) const override { return true; }
  };
  all.add<BlackFalls>("black-falls", tr("Drops black blocks with the others."), rule,
                      "3 2/0 2 0/1 -1 2/0 0 1");

  struct TurnsClockwise : Rules {
    Cell turned(Cell cell) const override { return {cell.column, grid.rows - 1 - cell.row}; }
  };
  all.add<TurnsClockwise>("turns-clockwise", tr("Turns the grid clockwise."),
                          tr("The grid turns anticlockwise, so that its left edge becomes the bottom."),
                          "3 2/0 0 0/1 2 0/0 -1 2");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addGroupMistakes(all);
  addChoiceMistakes(all);
  addMoveMistakes(all);
}

}  // namespace sharklab::shark_middle_school

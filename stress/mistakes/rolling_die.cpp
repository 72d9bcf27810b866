#include "naive/rolling_die.hpp"

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::rolling_die {
namespace {

using naive::Rules;
using stress::Catalogue;

void addMoveMistakes(Catalogue& all) {
  struct StartSwapped : Rules {
    Cell startOf(const Input& input) const override { return {input.start.column, input.start.row}; }
  };
  all.add<StartSwapped>("start-swapped", tr("Starts the die in row y and column x."),
                        tr("Despite their names, x is the row and y the column."), "1 2 0 1 1/0 0/2");

  struct NorthSouthSwapped : Rules {
    Cell stepOf(int command) const override { return Rules::stepOf(command >= 3 ? 7 - command : command); }
  };
  all.add<NorthSouthSwapped>("north-south-swapped", tr("Rolls south on command 3, and north on command 4."),
                             tr("Commands 1 to 4 are east, west, north and south."), "2 1 0 0 1/0/0/3");

  const std::string_view ignored_rule =
      tr("A command that leads off the map changes nothing and prints nothing.");
  struct TipsWhenIgnored : Rules {
    void ignore(Cell step) override { tip(step); }
  };
  all.add<TipsWhenIgnored>("tips-when-ignored", tr("Tips the die even when the edge keeps it in its cell."),
                           ignored_rule, "1 2 0 0 5/0 1/1 1 1 1 2");

  struct PrintsWhenIgnored : Rules {
    void ignore(Cell /*step*/) override { printTop(); }
  };
  all.add<PrintsWhenIgnored>("prints-when-ignored", tr("Prints a line for every command, obeyed or not."),
                             ignored_rule, "1 1 0 0 1/0/1");

  struct CommandListTooShort : Rules {
    Cell stepOf(int command) const override {
      crashIf(command_number == kCommands.max);
      return Rules::stepOf(command);
    }
  };
  all.add<CommandListTooShort>("command-list-too-short",
                               tr("Counts from 1 in a list of 1000 commands, and runs past its end."),
                               tr("K can be 1000, so counting from 1 takes 1001 entries."),
                               "1 1 0 0 1000/0/" + stress::repeated("1 ", 1000));
}

void addCopyMistakes(Catalogue& all) {
  const std::string_view to_cell_rule =
      tr("A cell with 0 takes the bottom face's number, and the face keeps it.");
  struct CellNeverWritten : Rules {
    void copyToCell() override {}
  };
  all.add<CellNeverWritten>(
      "cell-never-written",
      tr("Leaves a cell with 0 as it is, or writes to it and at once takes the number back."), to_cell_rule,
      "3 2 0 0 9/0 1/0 0/0 0/1 2 1 4 2 3 1 4 4");

  struct FaceCleared : Rules {
    void copyToCell() override {
      Rules::copyToCell();
      die.bottom = 0;
    }
  };
  all.add<FaceCleared>("face-cleared",
                       tr("Moves the bottom face's number to the cell, where it should copy it."),
                       to_cell_rule, "1 3 0 1 5/0 0 1/1 2 1 2 2");

  struct CellNotCleared : Rules {
    void copyToFace() override { die.bottom = map[position]; }
  };
  all.add<CellNotCleared>("cell-not-cleared", tr("Lets a cell keep the number that the die takes from it."),
                          tr("A cell that gives its number to the bottom face becomes 0."),
                          "2 3 0 0 7/0 0 0/1 0 0/4 1 3 2 4 1 1");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addMoveMistakes(all);
  addCopyMistakes(all);
}

}  // namespace sharklab::rolling_die

#include "naive/surveillance.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "stress/mistake.hpp"

namespace sharklab::surveillance {
namespace {

using naive::Camera;
using stress::Catalogue;

/// A set of cells, with a byte for each row.
using Cells = std::uint64_t;

Cells only(Cell cell) {
  return Cells{1} << (kSide.max * cell.row + cell.column);
}

/// The right rules, with each view of each camera worked out once.
struct Quick : naive::Rules {
  std::array<std::array<Cells, 4>, kMostCameras> views{};
  int empty = 0;
  Cells seen = 0;

  void findViews() {
    empty = static_cast<int>(std::ranges::count(office.cells, kEmpty));
    for (std::size_t index = 0; index < cameras.size(); ++index) {
      for (Camera camera = cameras[index]; camera.turn < 4; ++camera.turn) {
        look(camera, [&](Cell cell) { views[index][camera.turn] |= only(cell); });
      }
    }
  }
  void turnCameras(std::size_t next) override {
    findViews();
    addViews(next);
  }
  virtual void addViews(std::size_t next) {
    if (next == cameras.size()) {
      trySetting();
      return;
    }
    const int turns = turnsOf(cameras[next].type);
    for (int turn = 0; turn < turns; ++turn) {
      const Cells before = seen;
      cameras[next].turn = turn;
      seen |= views[next][turn];
      addViews(next + 1);
      undo(views[next][turn], before);
    }
  }
  virtual void undo(Cells /*view*/, Cells before) { seen = before; }
  int countBlindSpots() override { return empty - std::popcount(seen); }
  bool isSeen(Cell cell) const override { return (seen & only(cell)) != 0; }
};

void addSightMistakes(Catalogue& all) {
  struct CamerasBlock : Quick {
    bool stopsRay(int /*content*/) const override { return true; }
  };
  all.add<CamerasBlock>("cameras-block", tr("Ends a ray at the first camera in its way."),
                        tr("Only a wall or the edge ends a ray."), "1 5/0 1 0 1 0");

  struct SeesThroughWalls : Quick {
    bool stopsRay(int /*content*/) const override { return false; }
  };
  all.add<SeesThroughWalls>("sees-through-walls", tr("Steps over a wall and carries on along the ray."),
                            tr("A camera sees nothing behind a wall."), "1 3/0 6 1");

  struct CornerCameraStraight : Quick {
    std::span<const int> raysOf(int type) const override { return Quick::raysOf(type == 3 ? 2 : type); }
  };
  all.add<CornerCameraStraight>("type-3-opposite", tr("Gives type 3 the two opposite rays of type 2."),
                                tr("The two rays of type 3 form a corner."), "1 3/0 3 0");

  struct TooFewTurns : Quick {
    int short_type = 4;
    int turnsOf(int type) const override { return type == short_type ? 2 : Quick::turnsOf(type); }
  };
  all.add("two-turns-only",
          tr("Tries just two of the four turns of a camera, which is enough only for type 2."),
          tr("Types 1, 3 and 4 each have four different turns."), "2 2/0 0/0 4",
          stress::variants(&TooFewTurns::short_type, {{tr("type 4"), 4}, {tr("type 3"), 3}}));
}

void addSearchMistakes(Catalogue& all) {
  struct Greedy : Quick {
    void addViews(std::size_t next) override {
      for (; next < cameras.size(); ++next) {
        const auto gainOf = [&](Cells view) { return std::popcount(view & ~seen); };
        const auto turn = std::ranges::max_element(views[next], {}, gainOf) - views[next].begin();
        cameras[next].turn = static_cast<int>(turn);
        seen |= views[next][turn];
      }
      trySetting();
    }
  };
  all.add<Greedy>("greedy", tr("Fixes the cameras one by one, each on the view with the most unseen cells."),
                  tr("The best turn of a camera depends on those after it, so turns must be tried together."),
                  "2 3/0 1 0/0 1 1");

  struct UndoClearsShared : Quick {
    void undo(Cells view, Cells /*before*/) override { seen &= ~view; }
  };
  all.add<UndoClearsShared>(
      "undo-clears-shared-cells", tr("Takes a camera back by marking its whole view as unseen."),
      tr("A cell stays seen for as long as any other camera sees it."), "1 5/0 1 0 1 0");

  struct NoCameraNoCount : Quick {
    Answer answer() const override { return cameras.empty() ? kSide.max * kSide.max : fewest; }
  };
  all.add<NoCameraNoCount>(
      "no-camera-no-count",
      tr("Counts nothing if there is no camera, and prints the 64 that its minimum began at."),
      tr("Without cameras, every empty cell is a blind spot."), "1 1/0");

  struct CameraListTooShort : Quick {
    void turnCameras(std::size_t next) override {
      crashIf(cameras.size() == kMostCameras);
      Quick::turnCameras(next);
    }
  };
  all.add<CameraListTooShort>(
      "camera-list-too-short",
      tr("Counts from 1 in a list of 8 cameras, and runs past its end when it is full."),
      tr("There can be 8 cameras, so counting from 1 takes 9 entries."), "1 8/1 1 1 1 1 1 1 1");
}

}  // namespace

void listMistakes(Catalogue& all) {
  all.quick_rules = stress::makeRules<Quick>;
  addSightMistakes(all);
  addSearchMistakes(all);
}

}  // namespace sharklab::surveillance

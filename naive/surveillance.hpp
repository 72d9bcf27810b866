// The reference: every way to turn the cameras is tried, and each ray is followed cell by cell.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "naive/compass.hpp"
#include "naive/simulation.hpp"
#include "problems/surveillance.hpp"

namespace sharklab::surveillance::naive {

Answer solve(const Input& input);

/// A setting is a turn for each camera. The best setting is the first that gives the answer.
inline constexpr auto kEvents = std::to_array<Event>({
    {"no-camera", phrase("there is no camera")},
    {"no-empty-cell", phrase("no cell is empty")},
    {"largest-office", phrase("N and M are 8")},
    {"most-cameras", phrase("there are 8 cameras")},
    {"through-camera", phrase("in the best setting, a camera sees an empty cell behind another camera")},
    {"stopped-by-wall", phrase("in the best setting, a wall stops a ray")},
    {"seen-twice", phrase("in the best setting, two cameras see the same empty cell")},
    {"faces-nothing", phrase("in the best setting, a camera faces straight into a wall or the edge")},
    {"one-best-setting", phrase("only one of several settings gives the answer")},
    {"type-5", phrase("a camera is of type 5")},
    {"type-4", phrase("a camera is of type 4")},
    {"type-3", phrase("a camera is of type 3")},
    {"type-2", phrase("a camera is of type 2")},
    {"type-1", phrase("a camera is of type 1")},
    {"all-seen", phrase("no blind spot is left")},
    {"one-line", phrase("N or M is 1")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"blind-spots", phrase("blind spots"), 64},
    {"cameras", phrase("cameras"), 8},
    {"settings", phrase("settings tried"), 65536},
});

struct Camera {
  Cell cell;
  int type = 1;
  int turn = 0;  ///< In right angles clockwise. At 0 its first ray points up.
};

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("3UR a camera of type 3 that looks up and right (U R D L), # a wall, * seen, ? a blind spot");

  virtual Answer run(const Input& input);

 protected:
  /// In right angles clockwise from the camera's first ray.
  virtual std::span<const int> raysOf(int type) const;
  virtual int turnsOf(int type) const { return type == 5 ? 1 : (type == 2 ? 2 : 4); }
  virtual bool stopsRay(int content) const { return content == kWall; }
  /// Tries every turn of the cameras from `next` on.
  virtual void turnCameras(std::size_t next);
  /// Works out what the cameras see as they are now turned.
  virtual int countBlindSpots();
  /// As of the last count.
  virtual bool isSeen(Cell cell) const { return watched_[cell] == kSeen; }
  virtual Answer answer() const { return fewest; }

  void trySetting();

  /// Calls `see` with each empty cell that the camera sees.
  template <class See>
  void look(const Camera& camera, See see) const {
    for (const int ray : raysOf(camera.type)) {
      const Cell step = kFourSteps[(camera.turn + ray) % 4];
      for (Cell cell = camera.cell + step; office.contains(cell); cell = cell + step) {
        if (office[cell] == kEmpty) {
          see(cell);
        } else if (stopsRay(office[cell])) {
          break;
        }
      }
    }
  }

  Board<> office;
  std::vector<Camera> cameras;  ///< In reading order.
  int fewest = 0;

 private:
  static constexpr int kSeen = -1;

  void noteBestSetting() const;
  void noteRays(const Camera& camera) const;
  Frame frameOf(const std::string& caption) const;

  Board<> watched_;
  std::vector<Camera> best_setting_;
  std::optional<Frame> best_frame_;
  int settings_ = 0;
  int best_settings_ = 0;
};

}  // namespace sharklab::surveillance::naive

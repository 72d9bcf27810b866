#include "naive/surveillance.hpp"

#include <algorithm>

namespace sharklab::surveillance::naive {

Answer Rules::run(const Input& input) {
  office = input.office;
  for (const Cell cell : office.everyCell()) {
    if (kCameraType.contains(office[cell])) {
      cameras.push_back({cell, office[cell]});
    }
  }
  if (wantsFrames()) {
    show(frameOf(trn(std::ssize(cameras), "The start, with {} camera and {}.",
                     "The start, with {} cameras and {}.",
                     trn(std::ranges::count(office.cells, kEmpty), "{} empty cell", "{} empty cells"))));
  }
  turnCameras(0);
  noteBestSetting();
  if (wantsFrames()) {
    best_frame_->caption = trn(settings_, "After {} setting, none does better. Answer: {}.",
                               "After {} settings, none does better. Answer: {}.", answer());
    show(*best_frame_);
  }
  return answer();
}

std::span<const int> Rules::raysOf(int type) const {
  static constexpr std::array kOpposite{0, 2};
  static constexpr std::array kAdjacent{0, 1, 2, 3};
  if (type == 2) {
    return kOpposite;
  }
  return std::span(kAdjacent).first(type == 1 ? 1 : type - 1);
}

void Rules::turnCameras(std::size_t next) {
  if (next == cameras.size()) {
    trySetting();
    return;
  }
  for (Camera& camera = cameras[next]; camera.turn < turnsOf(camera.type); ++camera.turn) {
    turnCameras(next + 1);
  }
  cameras[next].turn = 0;
}

void Rules::trySetting() {
  const int blind_spots = countBlindSpots();
  if (++settings_ > 1 && blind_spots >= fewest) {
    best_settings_ += blind_spots == fewest ? 1 : 0;
    return;
  }
  fewest = blind_spots;
  best_setting_ = cameras;
  best_settings_ = 1;
  if (wantsFrames()) {
    best_frame_ = frameOf(trn(fewest, "Setting {1} leaves {0} blind spot, the fewest so far.",
                              "Setting {1} leaves {0} blind spots, the fewest so far.", settings_));
    show(*best_frame_);
  }
}

int Rules::countBlindSpots() {
  watched_ = office;
  for (const Camera& camera : cameras) {
    look(camera, [&](Cell cell) { watched_[cell] = kSeen; });
  }
  return static_cast<int>(std::ranges::count(watched_.cells, kEmpty));
}

void Rules::noteBestSetting() const {
  if (!wantsFacts()) {
    return;
  }
  Board<> watchers = office.alike(0);
  for (const Camera& camera : best_setting_) {
    look(camera, [&](Cell cell) { note("seen-twice", ++watchers[cell] > 1); });
    noteRays(camera);
    note("type-1", camera.type == 1);
    note("type-2", camera.type == 2);
    note("type-3", camera.type == 3);
    note("type-4", camera.type == 4);
    note("type-5", camera.type == 5);
  }
  note("no-camera", cameras.empty());
  note("most-cameras", cameras.size() == kMostCameras);
  note("no-empty-cell", std::ranges::count(office.cells, kEmpty) == 0);
  note("largest-office", office.rows == kSide.max && office.columns == kSide.max);
  note("one-line", office.rows == 1 || office.columns == 1);
  note("one-best-setting", best_settings_ == 1 && settings_ > 1);
  note("all-seen", fewest == 0);
  reach("blind-spots", fewest);
  reach("cameras", std::ssize(cameras));
  reach("settings", settings_);
}

void Rules::noteRays(const Camera& camera) const {
  for (const int ray : raysOf(camera.type)) {
    const Cell step = kFourSteps[(camera.turn + ray) % 4];
    bool is_behind_camera = false;
    Cell cell = camera.cell + step;
    for (; office.contains(cell) && office[cell] != kWall; cell = cell + step) {
      note("through-camera", is_behind_camera && office[cell] == kEmpty);
      is_behind_camera = is_behind_camera || office[cell] != kEmpty;
    }
    note("stopped-by-wall", office.contains(cell));
    note("faces-nothing", cell == camera.cell + step);
  }
}

Frame Rules::frameOf(const std::string& caption) const {
  const bool are_turned = settings_ > 0;
  Frame frame(office.rows, office.columns, caption, [&](Cell cell) {
    if (office[cell] == kEmpty && are_turned) {
      return isSeen(cell) ? Tile{"*", Mark::kTrail} : Tile{"?", Mark::kHit};
    }
    return office[cell] == kWall ? Tile{"#", Mark::kMuted} : Tile{};
  });
  for (const Camera& camera : cameras) {
    Tile& tile = frame[camera.cell];
    tile = {std::to_string(camera.type), Mark::kActor};
    const bool shows_rays = are_turned && turnsOf(camera.type) > 1;
    for (const int ray : shows_rays ? raysOf(camera.type) : std::span<const int>()) {
      tile.label += "URDL"[(camera.turn + ray) % 4];
    }
  }
  return frame;
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::surveillance::naive

// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/board.hpp"
#include "problems/shark_elementary.hpp"

namespace sharklab::shark_elementary::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<SeatTaken>& observer);

/// By the number of liked neighbours.
inline constexpr std::array kPoints{0, 1, 10, 100, 1000};

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-room", phrase("N is 20")},
    {"joins-four", phrase("a student sits down between four liked students")},
    {"scores-1000", phrase("a student ends with four liked neighbours")},
    {"all-content", phrase("every student ends with a liked neighbour")},
    {"hemmed-in", phrase("a student takes a seat with no liked and no empty neighbour")},
    {"liked-out-of-reach", phrase("liked students are seated, but no seat beside them is empty")},
    {"liked-beats-empty", phrase("a seat with more empty neighbours loses to one with more liked ones")},
    {"empty-decides", phrase("empty neighbours decide between seats beside liked students")},
    {"column-decides", phrase("the column decides between seats beside liked students")},
    {"row-decides", phrase("the row decides between seats beside liked students")},
    {"scores-100", phrase("a student ends with three liked neighbours")},
    {"scores-0", phrase("a student ends with no liked neighbour")},
    {"smallest-room", phrase("N is 3")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"total", phrase("total score"), 331240},
    {"fully-content", phrase("students with four liked neighbours"), 324},
});

/// An empty seat, as one student sees it.
struct Offer {
  Cell seat;
  int liked = 0;  ///< Neighbouring seats that hold a liked student.
  int empty = 0;  ///< Neighbouring seats that are empty.
};

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("numbers are students, @ sits down, * liked by that student, 4:10 student 4 scores 10");

  virtual Answer run(const Input& input);

  Observer<SeatTaken> on_seat;

 protected:
  static constexpr int kEmpty = 0;

  virtual bool isEmpty(Cell seat) const { return room.contains(seat) && room[seat] == kEmpty; }
  /// Seats are offered in reading order, so a tie keeps the smallest row and column.
  virtual bool isBetter(const Offer& offer, const Offer& best) const {
    return offer.liked != best.liked ? offer.liked > best.liked : offer.empty > best.empty;
  }
  virtual Cell chooseSeat(const Student& student) const;
  virtual void sit(const Student& student, Cell seat) { room[seat] = student.number; }
  virtual const Student& studentNumbered(int number) const;
  virtual int pointsFor(int liked_neighbours) const { return kPoints[liked_neighbours]; }
  virtual int scoreAt(Cell seat) const;

  int likedAround(const Student& student, Cell seat) const;
  Offer offerOf(const Student& student, Cell seat) const;

  Board<> room;
  std::vector<Student> students;

 private:
  Answer score();
  void noteChoice(const Student& student, Cell seat) const;
  void drawChoice(const Student& student, Cell seat);
  void showWithSeats(std::string_view phase, Frame frame);
};

}  // namespace sharklab::shark_elementary::naive

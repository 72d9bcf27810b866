#include "naive/shark_elementary.hpp"

#include <array>
#include <string_view>

#include "stress/mistake.hpp"

namespace sharklab::shark_elementary {
namespace {

using naive::Offer;
using naive::Rules;
using stress::Catalogue;

constexpr std::string_view kLowestLikes =
    "3/1 2 3 4 5/2 1 3 4 5/3 1 2 4 5/4 1 2 3 5/5 1 2 3 4/6 1 2 3 4/7 1 2 3 4/8 1 2 3 4/9 1 2 3 4";

void addSeatMistakes(Catalogue& all) {
  struct BestStartsAtZero : Rules {
    Cell chooseSeat(const Student& student) const override {
      const Cell seat = Rules::chooseSeat(student);
      return isBetter(offerOf(student, seat), Offer{}) ? seat : Cell{0, 0};
    }
    int scoreAt(Cell seat) const override { return isEmpty(seat) ? 0 : Rules::scoreAt(seat); }
  };
  all.add<BestStartsAtZero>(
      "best-starts-at-zero",
      tr("Starts the search at the top left seat with counts of 0, and takes that seat if nothing beats "
         "them."),
      tr("A student takes an empty seat even if it has no liked and no empty neighbour."),
      "3/1 4 6 8 9/2 1 4 5 6/3 1 2 7 9/4 5 6 8 9/5 2 7 8 9/6 1 4 5 9/7 1 2 6 8/8 1 2 3 9/9 1 3 5 8");

  struct FirstInCentre : Rules {
    Cell chooseSeat(const Student& student) const override {
      return student == students.front() ? Cell{room.rows / 2, room.columns / 2} : Rules::chooseSeat(student);
    }
  };
  all.add<FirstInCentre>(
      "first-in-centre", tr("Seats the first student in the middle of the room."),
      tr("The first student takes (2,2), the first seat with four empty neighbours."),
      "4/1 8 14 15 16/2 1 6 12 15/3 1 7 9 14/4 3 5 10 16/5 4 7 14 16/6 8 9 10 12/7 2 10 12 16/8 3 11 15 16/"
      "9 1 10 11 13/10 5 8 12 13/11 4 9 14 16/12 6 7 9 13/13 2 8 10 14/14 1 10 12 15/15 2 3 9 16/16 1 2 9 "
      "15");

  struct WallsAreEmpty : Rules {
    bool isEmpty(Cell seat) const override { return !room.contains(seat) || Rules::isEmpty(seat); }
  };
  all.add<WallsAreEmpty>(
      "walls-are-empty", tr("Counts the places outside the room among a seat's empty neighbours."),
      tr("Only seats inside the room are neighbours."),
      "3/1 2 3 5 7/2 4 6 7 9/3 1 6 7 8/4 3 6 7 9/5 1 2 4 6/6 1 3 4 9/7 1 2 3 4/8 1 2 5 9/9 2 5 6 8");

  struct EmptyIgnored : Rules {
    bool isBetter(const Offer& offer, const Offer& best) const override { return offer.liked > best.liked; }
  };
  all.add<EmptyIgnored>(
      "empty-neighbours-ignored", tr("Goes straight to row and column when seats tie on liked neighbours."),
      tr("Of the seats with the most liked neighbours, those with the most empty ones come first."),
      kLowestLikes);
}

void addScoreMistakes(Catalogue& all) {
  struct NoneScoresOne : Rules {
    int pointsFor(int liked_neighbours) const override {
      return liked_neighbours == 0 ? 1 : Rules::pointsFor(liked_neighbours);
    }
  };
  all.add<NoneScoresOne>(
      "none-scores-one", tr("Gives 1 point to a student without a liked neighbour."),
      tr("The powers of ten begin at one liked neighbour, and none is worth 0."),
      "3/1 2 3 7 9/2 4 5 6 9/3 1 2 7 8/4 3 5 6 9/5 1 2 4 9/6 1 3 4 9/7 3 4 6 8/8 1 2 5 9/9 3 4 5 6");

  struct ScoredOnSitting : Rules {
    std::array<int, kSide.max * kSide.max + 1> points{};
    void sit(const Student& student, Cell seat) override {
      Rules::sit(student, seat);
      points[student.number] = Rules::scoreAt(seat);
    }
    int scoreAt(Cell seat) const override { return points[room[seat]]; }
  };
  all.add<ScoredOnSitting>(
      "scored-on-sitting", tr("Scores each student at once, and so misses the neighbours who come later."),
      tr("Scores are counted when the room is full."),
      "3/1 4 5 7 8/2 1 4 8 9/3 2 4 5 6/4 2 5 7 8/5 1 2 3 9/6 1 2 3 4/7 2 5 6 9/8 1 4 5 9/9 1 2 4 6");

  struct LikesByLine : Rules {
    const Student& studentNumbered(int number) const override { return students[number - 1]; }
  };
  all.add<LikesByLine>(
      "likes-by-line", tr("When scoring, uses a student's number as an index into the lines of the input."),
      tr("The lines are in seating order, and each begins with the student that it belongs to."),
      "3/5 1 3 2 6/2 4 5 3 1/3 1 2 4 5/9 2 1 4 3/4 2 1 3 5/7 2 3 4 1/6 2 3 4 1/1 2 3 4 5/8 2 1 3 4");

  struct FourScoresAsThree : Rules {
    int pointsFor(int liked_neighbours) const override {
      return Rules::pointsFor(liked_neighbours == 4 ? 3 : liked_neighbours);
    }
  };
  all.add<FourScoresAsThree>(
      "four-scores-as-three", tr("Gives no student more than 100 points."),
      tr("Four liked neighbours are worth 1000."),
      "3/1 2 5 3 7/2 1 3 4 5/3 1 2 4 5/4 1 2 3 5/7 1 2 3 4/5 1 2 3 4/6 1 2 3 4/8 1 2 3 4/9 1 2 3 4");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addSeatMistakes(all);
  addScoreMistakes(all);
}

}  // namespace sharklab::shark_elementary

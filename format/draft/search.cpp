// Layouts grow line by line, the cheapest first. Growing never saves bits, so the search can stop once the
// cheapest unfinished layout costs as much as the best finished one.
#include "format/draft/search.hpp"

#include <limits>
#include <map>
#include <tuple>

#include "format/draft/cost.hpp"
#include "format/draft/extensions.hpp"

namespace sharklab::format::draft {
namespace {

/// Work is counted in words read.
constexpr std::size_t kMostWork = 60'000'000;
constexpr std::size_t kWorkToMatch = 200;
constexpr std::size_t kWorkToExtend = 100;
/// How many layouts may grow on from one place in the samples. A narrow search gets to their ends quickly,
/// and what it finds bounds the wider ones.
constexpr std::array kBreadths{3, 8, 20, 50};

struct Candidate {
  std::size_t parent = 0;  ///< Which of the grown layouts it extends.
  Layout added;
  bool is_matched = false;  ///< Until then, its bits are a lower bound. Most are never matched.
};

/// A block of tests pays off only with its second pass, so until then it has rivals of its own kind only.
bool isInTests(const std::vector<int>& unended) {
  return !unended.empty() && unended.front() <= kStepAfterTestCount;
}

class LayoutSearch {
 public:
  explicit LayoutSearch(std::span<const SampleText> samples) : samples_(samples) {}

  std::optional<Layout> run() && {
    grow({}, match({}, samples_));
    for (const int breadth : kBreadths) {
      queue_.merge(crowded_out_);
      while (!queue_.empty() && queue_.begin()->first < best_bits_ && work_ < kMostWork) {
        examine(std::move(queue_.extract(queue_.begin()).mapped()), breadth);
      }
    }
    return std::move(best_);
  }

 private:
  void examine(Candidate candidate, int breadth) {
    Layout layout = grown_[candidate.parent];
    layout.insert(layout.end(), candidate.added.begin(), candidate.added.end());
    const DraftMatch found = match(layout, samples_);
    work_ += found.words_read + kWorkToMatch;
    if (!found.fits) {
      return;
    }
    const double bits = layoutBits(layout) + sampleBits(layout, found);
    const std::vector<int> unended = repeatsAround(layout, layout.size());
    if (found.lines_left == 0 && unended.empty()) {
      if (const double total = bits + idleBits(layout, found); total < best_bits_) {
        best_bits_ = total;
        best_ = layout;
      }
    } else if (!candidate.is_matched) {
      candidate.is_matched = true;
      queue_.emplace(bits, std::move(candidate));
    } else if (int& rivals = rivals_[{found.lines_left, unended.size(), isInTests(unended)}];
               rivals < breadth) {
      ++rivals;
      grow(layout, found);
    } else {
      crowded_out_.emplace(bits, std::move(candidate));
    }
  }

  void grow(const Layout& layout, const DraftMatch& found) {
    const std::size_t parent = grown_.size();
    grown_.push_back(layout);
    const double bits_so_far = layoutBits(layout) + sampleBits(layout, found);
    const int first_added = static_cast<int>(layout.size());
    Layout longer = layout;
    for (Layout& added : extensionsOf(layout, found.frontier)) {
      work_ += kWorkToExtend;
      longer.resize(first_added);
      longer.insert(longer.end(), added.begin(), added.end());
      if (const double bits = bits_so_far + layoutBits(longer, first_added); bits < best_bits_) {
        queue_.emplace(bits, Candidate{parent, std::move(added)});
      }
    }
  }

  std::span<const SampleText> samples_;
  std::vector<Layout> grown_;
  std::multimap<double, Candidate> queue_;  ///< Unlike a heap, it keeps equals in order.
  std::multimap<double, Candidate> crowded_out_;
  std::map<std::tuple<std::size_t, std::size_t, bool>, int> rivals_;  ///< By place in the samples.
  std::optional<Layout> best_;
  double best_bits_ = std::numeric_limits<double>::infinity();
  std::size_t work_ = 0;
};

}  // namespace

std::optional<Layout> searchLayout(std::span<const SampleText> samples) {
  return LayoutSearch(samples).run();
}

}  // namespace sharklab::format::draft

// The numbers that a generator drew. The recorders in runner/draws/helpers/ record and replay them.
//
// Protocol. The first line of a recorder's standard input is a Script's mode and seed. Each further line
// holds a site's name, then its values. In the recorded modes, it writes the draws that it used to draws.txt
// in the same way, each value followed by its bound and its time.
//
// A generator that goes back to an earlier seed counts on the same draws again, which changed ones would not
// be. In any mode but "run", the recorder ends it there.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sharklab::task {

struct Draw {
  std::uint64_t value = 0;  ///< Below `bound`. Lower is simpler.
  std::uint64_t bound = 0;
  std::uint64_t time = 0;  ///< How many draws, at any site, came before.
};

/// A place in the generator's code, with what it drew in order. Each has a list of its own, so that changing
/// how often one site draws does not shift the values of the others.
struct Site {
  std::string name;
  std::vector<Draw> draws;
};

/// In the order of their first draws.
using Sites = std::vector<Site>;

/// One run of the generator.
struct DrawnInput {
  std::string input;
  std::uint64_t seed = 0;
  Sites sites;
};

/// What the generator is to draw. A value a little too large is clamped. One that is far too large wraps
/// round, so that indices stay varied when their range has shrunk.
struct Script {
  enum class Mode {
    kRun,     ///< As it would by itself, unrecorded.
    kReseed,  ///< Random values that follow from `seed`, unrecorded.
    kRecord,  ///< As kRun, but recorded.
    kReplay,  ///< From `sites`, and mostly low values where they run out.
    kRedraw,  ///< From `sites`, and random values where they run out.
  };

  Mode mode = Mode::kReplay;
  std::uint64_t seed = 0;
  Sites sites;

  [[nodiscard]] std::string write() const;
};

/// Whether a site draws a value twice from a wide range, which it did not do in the `natural` run.
bool repeatsWideDraw(const Sites& edited, const Sites& natural);

Sites readSites(std::string_view text);

}  // namespace sharklab::task

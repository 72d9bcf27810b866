#include "stress/frames.hpp"

#include <stdexcept>

#include "support/messages.hpp"

namespace sharklab::stress {

void Trace::repeatLast(std::string_view caption) {
  Frame frame = frames.back();
  frame.caption = caption;
  frame.state.clear();
  frames.push_back(std::move(frame));
}

Trace traceOf(const BuiltInProblem& problem, std::string_view input, const RulesFactory& make_rules,
              std::size_t most_frames) {
  Trace trace;
  std::vector<Frame>& frames = trace.frames;
  const std::unique_ptr<Simulation> rules = make_rules();
  rules->observer.on_frame = [&](Frame frame) {
    if (!frames.empty() && (frame.rows != frames[0].rows || frame.columns != frames[0].columns)) {
      // Untranslated: a fault in the rules.
      throw std::logic_error("the frames of one run differ in size");
    }
    trace.is_cut = frames.size() == most_frames || frames.size() * frame.tiles.size() > Trace::kMostTiles;
    if (!trace.is_cut) {
      frames.push_back(std::move(frame));
    }
    return !trace.is_cut;
  };
  try {
    trace.output = problem.run(*rules, input);
  } catch (const Breakdown& breakdown) {
    if (frames.empty()) {
      const Trace right = traceOf(problem, input, problem.reference_rules);
      frames.emplace_back(right.frames[0].rows, right.frames[0].columns, std::string(breakdown.caption));
    } else if (!trace.is_cut) {
      trace.repeatLast(breakdown.caption);
    }
  }
  if (frames.empty()) {
    // Untranslated: a fault in the rules.
    throw std::logic_error("the rules show no frame");
  }
  if (trace.is_cut) {
    trace.repeatLast(tr("The rest of the run is too long to show."));
  }
  return trace;
}

}  // namespace sharklab::stress

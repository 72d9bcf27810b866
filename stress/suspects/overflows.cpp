#include "stress/suspects/overflows.hpp"

#include <algorithm>

#include "stress/evidence/split.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

/// A hash overflows on purpose, and so in passing cases too.
constexpr double kLeastStrengthOfOverflow = 0.7;

/// 0 if it has none.
int lineOfDeclaration(const runner::Node& name, const Outline& outline) {
  for (const auto& [number, line] : outline.lines()) {
    const auto declares_it = [&](const Access& write) {
      return write.node->kind == runner::Node::Kind::kVariable && write.node->variable == name.variable &&
             write.kind != Access::Kind::kPasses;
    };
    if (std::ranges::any_of(line.writes, declares_it)) {
      return number;
    }
  }
  return 0;
}

}  // namespace

std::vector<SuspectLine> overflowsIn(std::span<const Observed> runs, const Outline& outline) {
  std::vector<SuspectLine> suspects;
  for (const auto& [number, overflow] : runs.front().recording.overflows) {
    Split split;
    for (const Observed& run : runs) {
      split.add(run.failed, run.recording.overflows.contains(number));
    }
    const CodeLine* line = outline.at(number);
    if (line == nullptr || split.in_passing > 0 || split.strength() < kLeastStrengthOfOverflow) {
      continue;
    }
    const SuspectLine here{number, "", tr("`{}` does not fit in {} bits", overflow.sum, overflow.bits)};
    // A total that grows too large is mended where it is declared.
    for (const Access& write : line->writes) {
      const bool is_total = std::ranges::count(line->reads, write.key(), &Access::key) > 0;
      if (const int declared = lineOfDeclaration(*write.node, outline); is_total && overflow.bits == 32 &&
                                                                        write.node->type.starts_with("int") &&
                                                                        declared != 0 && declared != number) {
        suspects.push_back(
            {declared, "", tr("it gives `{}` 32 bits, and line {} overflows", write.node->word, number)});
      }
    }
    suspects.push_back(here);
  }
  return suspects;
}

}  // namespace sharklab::stress

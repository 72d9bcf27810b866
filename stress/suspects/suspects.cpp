#include "stress/suspects/suspects.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "runner/edit/proposals.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {

std::vector<int> linesToEdit(const Evidence& evidence, const Outline& outline, const runner::Recording& shrunk) {
  std::set<int> run;
  for (const auto& [from, to] : shrunk.edges) {
    run.insert({from, to});
  }
  std::erase_if(run, [&](int line) { return outline.at(line) == nullptr || outline.at(line)->reads_input; });
  std::vector<int> lines(run.begin(), run.end());
  std::ranges::stable_sort(lines, {}, [&](int line) {
    const int first = outline.at(line)->number;
    const auto cause = evidence.slice.find(first);
    const auto contrast = evidence.by_case.find(first);
    return std::tuple(contrast == evidence.by_case.end() || contrast->second.split.strength() < 0.5,
                      cause == evidence.slice.end() ? INT_MAX : cause->second.distance);
  });
  return lines;
}

std::vector<SuspectLine> suspectsOf(const Evidence& evidence, const runner::Tree& tree, const Outline& outline) {
  if (const char* dump = getenv("DUMP")) {
    std::ofstream out(dump);
    for (auto& s : evidence.seen) out << "seen\t" << s.line << "\t" << s.why << "\n";
    for (auto& [l, c] : evidence.slice) out << "slice\t" << l << "\t" << c.distance << "\t" << c.why << "\n";
    auto sp = [](const Split& s) { return fmt::format("{} {} {} {}", s.in_failing, s.failing, s.in_passing, s.passing); };
    for (auto& [l, c] : evidence.by_case) out << "case\t" << l << "\t" << sp(c.split) << "\t" << c.why << "\n";
    for (auto& [l, c] : evidence.by_step) out << "step\t" << l << "\t" << sp(c.split) << "\t" << c.why << "\n";
    for (auto& e : evidence.edits) { auto t = e.edit.appliedTo(*e.edit.site, tree); std::ranges::replace(t, '\n', ' '); out << "edit\t" << e.edit.node->line << "\t" << sp(e.turned) << "\t" << e.cases_survived << "\t" << int(e.edit.kind) << "\t" << t << "\n"; }
    std::set<int> all;
    for (auto& [l, c] : outline.lines()) { all.insert(l); out << "line\t" << l << "\t" << int(c.statement->kind) << "\t" << c.prints << "\t" << c.reads_input << "\t" << c.reads.size() << "\n"; }
    for (auto& e : runner::proposeEdits(tree, all, {})) out << "prop\t" << e.node->line << "\t" << int(e.kind) << "\n";
  }
  return evidence.seen;
}

}  // namespace sharklab::stress

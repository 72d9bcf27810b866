#include "stress/suspects/suspects.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <climits>
#include <ranges>
#include <set>

#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kMostSuspects = 5;
/// Further back, nearly every line is a cause.
constexpr int kMostStepsBack = 2;
constexpr double kLeastStrengthOfEdit = 0.1;
constexpr double kLeastStrengthOfContrast = 0.5;
/// What only goes with a failure counts for less than what mends it.
constexpr double kWorthOfContrast = 0.5;
/// A crash or a wrong value is more often where a fault shows than where it is.
constexpr double kStrengthOfSeen = 0.3;
/// The lines of one block all run together, and would fill the list.
constexpr int kMostAlike = 2;

std::string onOneLine(std::string_view code) {
  return contains(code, "\n") ? fmt::to_string(fmt::join(splitWords(code), " ")) : std::string(code);
}

int distanceOf(int line, const Slice& slice) {
  const auto cause = slice.find(line);
  return cause == slice.end() ? INT_MAX : cause->second.distance;
}

std::vector<const TriedEdit*> survivorsIn(const Evidence& evidence) {
  std::vector<const TriedEdit*> survivors;
  for (const TriedEdit& tried : evidence.edits) {
    if (tried.cases_survived > 0) {
      survivors.push_back(&tried);
    }
  }
  std::ranges::stable_sort(survivors, {}, [&](const TriedEdit* tried) {
    return std::pair(tried->edit.kind, distanceOf(tried->edit.node->line, evidence.slice));
  });
  return survivors;
}

std::string whyOfSurvivor(const TriedEdit& tried, const runner::Tree& tree) {
  constexpr std::size_t kShownBytes = 40;
  const runner::Edit& edit = tried.edit;
  if (edit.node->isStatement() && edit.kind == runner::Edit::Kind::kRemoval) {
    return tr("tried without `{}`, the program passed {} cases, this one too",
              onOneLine(tree.text(*edit.node)), tried.cases_survived);
  }
  // A bare `1` would not say which is meant.
  const runner::Node* shown = edit.node;
  while (shown != edit.site && (shown->children.empty() || tree.text(*shown->parent).size() <= kShownBytes)) {
    shown = shown->parent;
  }
  return tr("tried with `{}` for `{}`, the program passed {} cases, this one too",
            onOneLine(edit.appliedTo(*shown, tree)), onOneLine(tree.text(*shown)), tried.cases_survived);
}

/// The strongest first.
using Signs = std::multimap<double, SuspectLine, std::greater<>>;

void addContrasts(const std::map<int, Contrast>& contrasts, const Slice& slice, Signs& signs) {
  std::vector<std::pair<int, Contrast>> nearest_first(contrasts.begin(), contrasts.end());
  std::ranges::stable_sort(nearest_first, {},
                           [&](const auto& entry) { return distanceOf(entry.first, slice); });
  std::map<double, int> alike;
  for (const auto& [line, contrast] : nearest_first) {
    if (const double strength = contrast.split.strength();
        strength >= kLeastStrengthOfContrast && ++alike[strength] <= kMostAlike) {
      signs.emplace(kWorthOfContrast * strength, SuspectLine{line, "", contrast.why});
    }
  }
}

/// Once the matter is settled, only what was seen is still worth a line.
Signs signsIn(const Evidence& evidence, bool is_settled) {
  Signs signs;
  for (const SuspectLine& seen : evidence.seen) {
    signs.emplace(kStrengthOfSeen, seen);
  }
  if (is_settled) {
    return signs;
  }
  for (const TriedEdit& tried : evidence.edits) {
    if (const auto [mended, failing, spoiled, passing] = tried.turned;
        tried.turned.strength() >= kLeastStrengthOfEdit) {
      signs.emplace(
          tried.turned.strength(),
          SuspectLine{tried.edit.node->line, "",
                      tr("a small change here mends {} of {} wrong cases, and spoils {} of {} right ones",
                         mended, failing, spoiled, passing)});
    }
  }
  addContrasts(evidence.by_step, evidence.slice, signs);
  addContrasts(evidence.by_case, evidence.slice, signs);
  return signs;
}

}  // namespace

std::vector<int> linesToEdit(const Evidence& evidence, const Outline& outline,
                             const runner::Recording& shrunk) {
  std::set<int> run;
  for (const auto& [from, to] : shrunk.edges) {
    run.insert({from, to});
  }
  std::erase_if(run, [&](int line) { return outline.at(line) == nullptr || outline.at(line)->is_plumbing; });
  std::vector<int> lines(run.begin(), run.end());
  std::ranges::stable_sort(lines, {}, [&](int line) {
    const int first = outline.at(line)->number;
    const auto contrast = evidence.by_case.find(first);
    return std::tuple(
        contrast == evidence.by_case.end() || contrast->second.split.strength() < kLeastStrengthOfContrast,
        distanceOf(first, evidence.slice));
  });
  return lines;
}

std::vector<SuspectLine> suspectsOf(const Evidence& evidence, const runner::Tree& tree,
                                    const Outline& outline) {
  std::vector<SuspectLine> suspects;
  const auto add = [&](int line, const std::string& why) {
    const CodeLine* code = outline.at(line);
    const auto is_same = [&](const SuspectLine& known) {
      return known.line == line || (code != nullptr && outline.at(known.line) == code);
    };
    if (suspects.size() < kMostSuspects && !why.empty() && std::ranges::none_of(suspects, is_same)) {
      suspects.push_back({line, "", why});
    }
  };
  for (const TriedEdit* survivor : survivorsIn(evidence)) {
    add(survivor->edit.node->line, whyOfSurvivor(*survivor, tree));
  }
  for (const SuspectLine& overflow : evidence.overflows) {
    add(overflow.line, overflow.why);
  }
  const bool is_settled = !suspects.empty();
  for (const auto& [strength, sign] : signsIn(evidence, is_settled)) {
    add(sign.line, sign.why);
  }
  if (!evidence.seen.empty() &&
      std::ranges::count(suspects, evidence.seen.front().line, &SuspectLine::line) == 0) {
    suspects.resize(std::min(suspects.size(), kMostSuspects - 1));
    add(evidence.seen.front().line, evidence.seen.front().why);
  }
  const bool has_lead = is_settled || std::ranges::any_of(evidence.edits, [](const TriedEdit& tried) {
                          return tried.turned.in_passing == 0 && tried.turned.strength() >= kStrengthOfSeen;
                        });
  for (int distance = 0; !has_lead && distance <= kMostStepsBack; ++distance) {
    for (const auto& [line, cause] : evidence.slice | std::views::reverse) {
      add(line, cause.distance == distance ? cause.why : "");
    }
  }
  return suspects;
}

}  // namespace sharklab::stress

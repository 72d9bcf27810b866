#include "tests/support/known_cases.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "support/text.hpp"

namespace sharklab::testing {
namespace {

std::string outputIn(std::string column) {
  std::ranges::replace(column, '/', '\n');
  return column == "nothing" ? "" : column;
}

KnownCase caseIn(const std::string& row) {
  std::vector<std::string> columns;
  std::istringstream text(row);
  for (std::string column; std::getline(text, column, '|');) {
    columns.emplace_back(trimmed(column));
  }
  return {lines(columns.at(1)), outputIn(columns.at(2)), columns.at(0),
          columns.size() > 3 ? std::optional(outputIn(columns[3])) : std::nullopt};
}

}  // namespace

std::string lines(std::string_view slashed) {
  std::string text(slashed);
  std::ranges::replace(text, '/', '\n');
  return text + '\n';
}

std::vector<KnownCase> knownCases(const ProblemInfo& problem) {
  std::vector<KnownCase> cases;
  cases.reserve(problem.samples.size());
  for (const Sample& sample : problem.samples) {
    cases.push_back({sample.input, sample.output});
  }
  std::ifstream file(SHARKLAB_SOURCE_DIR "/tests/known/" + std::string(problem.id) + ".txt");
  for (std::string row; std::getline(file, row);) {
    cases.push_back(caseIn(row));
  }
  return cases;
}

}  // namespace sharklab::testing

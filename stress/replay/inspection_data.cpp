#include "stress/replay/inspection_data.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "stress/replay/replay.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::stress {
namespace {

using kainjow::mustache::data;

constexpr std::size_t kMostPrintedBytes = 100'000;

std::string shapeName(Followed::Shape shape) {
  if (shape == Followed::Shape::kBoard) {
    return "board";
  }
  return shape == Followed::Shape::kList ? "list" : "number";
}

data stateData(std::size_t step, const VariableState& state) {
  data item;
  item.set("step", std::to_string(step));
  item.set("variable", printable(state.variable));
  item.set("meaning", translated(state.meaning));
  item.set("shape", shapeName(state.shape));
  item.set("columns", std::to_string(state.columns));
  item.set("first_index", std::to_string(state.first_index));
  std::vector<std::string> actual;
  std::vector<std::string> expected;
  for (std::size_t index = 0; index < state.actual.size(); ++index) {
    actual.push_back(state.actualText(index));
    expected.push_back(state.expectedText(index));
  }
  item.set("actual", fmt::format("{}", fmt::join(actual, " ")));
  if (expected != actual) {
    item.set("expected", fmt::format("{}", fmt::join(expected, " ")));
  }
  return item;
}

data statesData(const Inspection& inspection) {
  data states{data::type::list};
  for (const auto& [step, of_step] : inspection.states) {
    for (const VariableState& state : of_step) {
      if (shapeName(state.shape) != "number" || state.missing.empty()) {
        states.push_back(stateData(step, state));
      }
    }
  }
  return {"states", states};
}

data sourceData(const Inspection& inspection) {
  data lines{data::type::list};
  for (int number = 1; number <= std::ssize(inspection.source); ++number) {
    data line("number", std::to_string(number));
    const std::string text = printable(withTidyEnds(inspection.source[number - 1]));
    const std::size_t indent = std::min(text.find_first_not_of(kBlanks), text.size());
    line.set("indent", text.substr(0, indent));
    line.set("text", text.substr(indent));
    if (inspection.departure && inspection.departure->line == number) {
      line.set("mark", "departure");
    } else if (std::ranges::count(inspection.suspects, number, &SuspectLine::line) > 0) {
      line.set("mark", "suspect");
    }
    lines.push_back(line);
  }
  return {"lines", lines};
}

data suspectsData(const std::vector<SuspectLine>& suspects) {
  data lines{data::type::list};
  for (const SuspectLine& suspect : suspects) {
    data line("number", std::to_string(suspect.line));
    line.set("text", printable(suspect.text));
    line.set("why", proseData(suspect.why));
    lines.push_back(line);
  }
  return {"lines", lines};
}

data printsData(const Prints& prints) {
  data streams{data::type::list};
  for (const auto& [name, text] : {std::pair(tr("Your standard output"), &prints.output),
                                   std::pair(tr("Your standard error"), &prints.errors)}) {
    data stream("stream", name);
    if (!text->empty()) {
      stream.set("printed", printable(replaceAll(*text, "\r\n", "\n"), kMostPrintedBytes));
    }
    streams.push_back(stream);
  }
  return streams;
}

data verdictData(const Inspection& inspection, const std::string& right_answer) {
  const bool is_wrong_answer = inspection.fault.verdict == runner::Verdict::kWrongAnswer;
  const std::string answer(trimmed(replaceAll(inspection.answer, "\r\n", "\n")));
  data verdict("name", runner::verdictInWords(inspection.fault.verdict));
  verdict.set("right_answer", inOneLine(right_answer));
  if (is_wrong_answer || !answer.empty()) {
    verdict.set("answer", printable(inOneLine(answer)));
  }
  // Of two single words, the detail could only repeat them.
  if (!is_wrong_answer || splitWords(right_answer).size() > 1 || splitWords(answer).size() > 1) {
    verdict.set("detail", printable(inspection.fault.detail));
  }
  return verdict;
}

}  // namespace

data proseData(std::string_view prose) {
  data pieces{data::type::list};
  while (!prose.empty()) {
    const std::size_t open = prose.find('`');
    const std::size_t close = open == std::string_view::npos ? open : prose.find('`', open + 1);
    if (close == std::string_view::npos) {
      pieces.push_back(data("words", printable(prose)));
      break;
    }
    data piece("words", printable(prose.substr(0, open)));
    piece.set("code", printable(prose.substr(open + 1, close - open - 1)));
    pieces.push_back(piece);
    prose.remove_prefix(close + 1);
  }
  return {"pieces", pieces};
}

data ownRunData(const Inspection& inspection, const std::string& right_answer) {
  data run("file_name", printable(inspection.file_name));
  run.set("verdict", verdictData(inspection, right_answer));
  run.set("prints", printsData(inspection.prints));
  data facts{data::type::list};
  for (const Fact& fact : inspection.facts) {
    facts.push_back(proseData(fact.sentence));
  }
  run.set("facts", facts);
  if (inspection.departure) {
    run.set("wrong_value", proseData(inspection.departure->sentence));
  }
  if (!inspection.time_spent.empty()) {
    run.set("time_spent", proseData(inspection.time_spent));
  }
  if (!inspection.states.empty()) {
    run.set("followed", statesData(inspection));
  }
  if (!inspection.source.empty()) {
    run.set("source", sourceData(inspection));
  }
  if (!inspection.suspects.empty()) {
    run.set("suspects", suspectsData(inspection.suspects));
  }
  return run;
}

}  // namespace sharklab::stress

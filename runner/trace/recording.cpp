#include "runner/trace/recording.hpp"

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "support/error.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

[[noreturn]] void refuseRecord() {
  throw Error(tr("the tracer's recording is damaged"));
}

template <class Number>
Number takeNumber(std::string_view& record) {
  const std::string_view word = takeWord(record);
  Number number = 0;
  if (std::from_chars(word.data(), word.data() + word.size(), number).ec != std::errc()) {
    refuseRecord();
  }
  return number;
}

class RecordingReader {
 public:
  void read(std::string_view record) {
    const std::string_view kind = takeWord(record);
    if (kind == "l" || kind == "r") {
      recording.visits.push_back({takeNumber<int>(record), kind == "r"});
    } else if (kind == "=") {
      Place& place = takePlace(record);
      place.changes.push_back({recording.end(), takeNumber<std::int64_t>(record)});
    } else if (kind == "v") {
      Place& variable = variables_[takeNumber<int>(record)];
      const std::string_view scope = takeWord(record);
      variable = {std::string(scope == "-" ? "" : scope), std::string(takeWord(record))};
    } else if (kind == "e") {
      const int from = takeNumber<int>(record);
      recording.edges.emplace(from, takeNumber<int>(record));
    } else if (kind == "s" || kind == "f") {
      std::vector<int>& lines = (kind == "s" ? recording.stacks : recording.functions).emplace_back();
      while (!trimmed(record).empty() || (kind == "f" && lines.empty())) {
        lines.push_back(takeNumber<int>(record));
      }
    } else if (kind == "n") {
      recording.steps += takeNumber<std::uint64_t>(record);
    } else if (kind == "w") {
      recording.state_nanoseconds = takeNumber<std::uint64_t>(record);
    } else if (kind == "o") {
      const int line = takeNumber<int>(record);
      const int bits = takeNumber<int>(record);
      recording.overflows.try_emplace(line, Overflow{std::string(trimmed(record)), bits});
    } else if (kind == "!") {
      recording.is_cut = true;
    } else {
      refuseRecord();
    }
  }

  Recording recording;

 private:
  Place& takePlace(std::string_view& record) {
    const char* const begin = record.data();
    const auto variable = variables_.find(takeNumber<int>(record));
    const std::string_view path = takeWord(record);
    if (variable == variables_.end() || !path.starts_with('/')) {
      refuseRecord();
    }
    const auto [entry, is_new] =
        places_.try_emplace(std::string_view(begin, record.data()), recording.places.size());
    if (is_new) {
      const std::string parts = replaceAll(std::string(path), "/", " ");
      const std::vector<std::string_view> steps = splitWords(parts);
      recording.places.emplace_back(variable->second).path.assign(steps.begin(), steps.end());
    }
    return recording.places[entry->second];
  }

  std::unordered_map<int, Place> variables_;
  std::unordered_map<std::string_view, std::size_t> places_;
};

}  // namespace

const ValueChange* Place::changeAt(Moment moment) const {
  const auto later = std::ranges::upper_bound(changes, moment, {}, &ValueChange::moment);
  return later == changes.begin() ? nullptr : &*std::prev(later);
}

std::int64_t Place::valueAt(Moment moment) const {
  const ValueChange* change = changeAt(moment);
  return change == nullptr ? 0 : change->value;
}

Recording readRecording(std::string_view text) {
  RecordingReader reader;
  for (const std::string_view record : splitLines(text.substr(0, text.rfind('\n') + 1))) {
    reader.read(record);
  }
  return std::move(reader.recording);
}

}  // namespace sharklab::runner

#include "stress/evidence/input_traits.hpp"

#include <algorithm>
#include <set>

#include "format/describe.hpp"
#include "format/read.hpp"
#include "generators/construct/plan.hpp"
#include "generators/patterns/pattern_space.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

using format::Evaluator;
using format::Value;
using format::Values;

constexpr std::size_t kMostValuesOfField = 8;

class InputTraits {
 public:
  InputTraits(const generators::Plan& plan, const Case& shrunk)
      : plan_(plan), format_(plan.format), shrunk_(shrunk), values_of_(remembered([&plan](const Case& tried) {
          return format::read(plan.format, tried.input);
        })) {}

  Traits all() && {
    std::vector<int> numbers;
    for (int field = 0; field < std::ssize(format_.fields); ++field) {
      // What some cell of a grid holds is only ever a part of what a failure needs.
      if (!format_.fields[field].isWritten() || !hasOwnName(field) || plan_.fields[field].is_in_grid) {
        continue;
      }
      addValues(field);
      addLists(field);
      if (isPlainNumber(field)) {
        addSigns(field);
        addBounds(field);
        numbers.push_back(field);
      }
    }
    for (const int field : numbers) {
      for (const int other : numbers) {
        if (other != field && areComparable(field, other)) {
          addRelations(field, other);
        }
      }
    }
    return std::move(traits_);
  }

 private:
  [[nodiscard]] int blockOf(int field) const { return format_.fields[field].block; }
  [[nodiscard]] bool isSingle(int field) const { return blockOf(field) == 0; }
  /// A sentence about one of two fields with the same name could be untrue of the other.
  [[nodiscard]] bool hasOwnName(int field) const {
    return std::ranges::count_if(format_.fields, [&](const format::Field& other) {
             return other.isWritten() && other.name == format_.fields[field].name;
           }) == 1;
  }
  [[nodiscard]] bool isPlainNumber(int field) const {
    const format::Field& named = format_.fields[field];
    return named.kind == format::FieldKind::kNumber && named.digits == 0 && !named.has_words &&
           !named.is_bool && named.pool < 0;
  }

  /// The values of a list are compared only with what has the same range, and so is likely of their kind.
  [[nodiscard]] bool areComparable(int field, int other) const {
    return (isSingle(other) || blockOf(other) == blockOf(field)) &&
           (isSingle(field) || plan_.fields[field].hull.high == plan_.fields[other].hull.high);
  }

  [[nodiscard]] std::string subject(int field) const {
    const std::string& name = format_.fields[field].name;
    if (format_.fields[field].kind == format::FieldKind::kCharacter) {
      return tr("some character of `{}`", name);
    }
    return isSingle(field) ? "`" + name + "`" : tr("some `{}`", name);
  }

  void add(std::string clause, const std::function<bool(const Values&)>& holds) {
    if (holds(values_of_(shrunk_))) {
      traits_.push_back(
          {std::move(clause),
           [values_of = values_of_, holds](const Case& tried) { return holds(values_of(tried)); }, true});
    }
  }

  /// `holds` is given a value of the field, and its place.
  void addForSome(int field, std::string clause, const std::function<bool(Value, Evaluator&)>& holds) {
    add(std::move(clause), [field, block = blockOf(field), holds](const Values& values) {
      Evaluator place(values);
      for (format::Pass pass = 0; pass < values[field].size(); ++pass) {
        place.moveTo(block, pass);
        if (holds(values[field][pass], place)) {
          return true;
        }
      }
      return false;
    });
  }

  void addValues(int field) {
    const std::vector<Value>& column = values_of_(shrunk_)[field];
    const std::set<Value> distinct(column.begin(), column.end());
    if (distinct.size() > kMostValuesOfField || format_.fields[field].pool >= 0) {
      return;
    }
    for (const Value wanted : distinct) {
      addForSome(field,
                 tr("{} equals {}", subject(field), shownValue(format_, format_.fields[field], wanted)),
                 [wanted](Value value, Evaluator&) { return value == wanted; });
    }
  }

  void addSigns(int field) {
    addForSome(field, tr("{} is negative", subject(field)),
               [](Value value, Evaluator&) { return value < 0; });
    if (isSingle(field)) {
      addForSome(field, tr("{} is even", subject(field)),
                 [](Value value, Evaluator&) { return value % 2 == 0; });
      addForSome(field, tr("{} is odd", subject(field)),
                 [](Value value, Evaluator&) { return value % 2 != 0; });
    }
  }

  /// A constant bound is one of the values already.
  void addBounds(int field) {
    for (const format::Bounds& bounds : format_.fields[field].domain) {
      for (const format::Expression* bound : {&bounds.low, &bounds.high}) {
        if (bound->digits == 0 && !generators::fieldsIn(format_, *bound).empty()) {
          addForSome(field, tr("{} equals {}", subject(field), "`" + bound->text + "`"),
                     [bound](Value value, Evaluator& place) { return place.valueOf(*bound) == value; });
        }
      }
    }
  }

  /// Only for a list that an input has once: of several, it would be unclear which is meant.
  void addLists(int field) {
    if (isSingle(field) || format_.blocks[blockOf(field)].parent != 0) {
      return;
    }
    const std::string& name = format_.fields[field].name;
    const auto distinct = [field](const Values& values) {
      return std::set(values[field].begin(), values[field].end()).size();
    };
    add(tr("`{}` holds the same value twice", name),
        [=](const Values& values) { return distinct(values) < values[field].size(); });
    add(tr("all values of `{}` are the same", name),
        [=](const Values& values) { return distinct(values) == 1; });
    if (isPlainNumber(field)) {
      add(tr("`{}` is not in ascending order", name),
          [field](const Values& values) { return !std::ranges::is_sorted(values[field]); });
    }
  }

  void addRelations(int field, int other) {
    const auto add_relation = [&](std::string clause, bool (*holds)(Value, Value)) {
      addForSome(field, std::move(clause),
                 [other, block = blockOf(other), holds](Value value, Evaluator& place) {
                   return holds(value, place.values()[other][place.passOf(block)]);
                 });
    };
    const std::string& name = format_.fields[other].name;
    const std::string object = isSingle(other) ? "`" + name + "`" : tr("the `{}` that goes with it", name);
    // Of two fields side by side, each pair comes twice.
    if (field < other || blockOf(field) != blockOf(other)) {
      add_relation(tr("{} equals {}", subject(field), object),
                   [](Value one, Value two) { return one == two; });
      add_relation(tr("{} is greater than {}", subject(field), object),
                   [](Value one, Value two) { return one > two; });
      add_relation(tr("{} is less than {}", subject(field), object),
                   [](Value one, Value two) { return one < two; });
    }
    if (isSingle(field)) {
      add_relation(tr("{} is a multiple of {}", subject(field), object),
                   [](Value one, Value two) { return two == 0 ? one == 0 : format::Wide{one} % two == 0; });
    }
  }

  const generators::Plan& plan_;
  const format::Format& format_;
  const Case& shrunk_;
  std::function<const Values&(const Case&)> values_of_;
  Traits traits_;
};

}  // namespace

Traits inputTraits(const Inputs& inputs, const Case& shrunk) {
  const generators::InputSpace* const space = inputs.space();
  return space == nullptr ? Traits() : InputTraits(space->patterns->plan(), shrunk).all();
}

}  // namespace sharklab::stress

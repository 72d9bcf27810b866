// Something to tell the user beside a result. It becomes a sentence only where it is shown.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "support/messages.hpp"

namespace sharklab {

class Note {
 public:
  /// `english` is a message, as for tr(), and is also the note's id.
  template <class... Values>
  explicit Note(fmt::format_string<const Values&...> english, const Values&... values)
      : id_(messages::textOf(english).data()), fill_([... copies = copyOf(values)](const char* id) {
          return messages::fill(id, fmt::make_format_args(copies...));
        }) {}

  /// The same note, followed by what to do about it.
  [[nodiscard]] Note advising(const Note& advice) const;
  [[nodiscard]] Note withoutAdvice() const;

  [[nodiscard]] std::string_view id() const { return id_; }
  /// In the user's language.
  [[nodiscard]] std::string sentence() const;

 private:
  template <class Value>
  static auto copyOf(const Value& value) {
    return std::conditional_t<std::is_convertible_v<Value, std::string_view>, std::string, Value>(value);
  }

  const char* id_;
  std::function<std::string(const char* id)> fill_;
  std::vector<Note> advice_;
};

using Notes = std::vector<Note>;

void append(Notes& notes, const Notes& more);
/// With a space between them.
std::string sentencesOf(const Notes& notes);

}  // namespace sharklab

#include "support/note.hpp"

namespace sharklab {

Note Note::advising(const Note& advice) const {
  Note advised = *this;
  advised.advice_.push_back(advice);
  return advised;
}

Note Note::withoutAdvice() const {
  Note bare = *this;
  bare.advice_.clear();
  return bare;
}

std::string Note::sentence() const {
  return advice_.empty() ? fill_(id_) : fill_(id_) + ' ' + sentencesOf(advice_);
}

void append(Notes& notes, const Notes& more) {
  notes.insert(notes.end(), more.begin(), more.end());
}

std::string sentencesOf(const Notes& notes) {
  std::string text;
  for (const Note& note : notes) {
    text += (text.empty() ? "" : " ") + note.sentence();
  }
  return text;
}

}  // namespace sharklab

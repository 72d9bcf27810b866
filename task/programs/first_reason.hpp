#pragma once

#include <mutex>
#include <optional>
#include <utility>

#include "support/note.hpp"

namespace sharklab::task {

/// A note on something that may happen many times, of which the first is told. Thread-safe.
class FirstReason {
 public:
  void offer(Note note) {
    const std::lock_guard lock(mutex_);
    if (!note_) {
      note_ = std::move(note);
    }
  }

  void addTo(Notes& notes) const {
    const std::lock_guard lock(mutex_);
    if (note_) {
      notes.push_back(*note_);
    }
  }

 private:
  mutable std::mutex mutex_;
  std::optional<Note> note_;
};

}  // namespace sharklab::task

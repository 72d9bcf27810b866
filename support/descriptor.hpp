#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace sharklab {

/// Throws Error: the message, as in "cannot create a pipe", then a colon and the meaning of errno.
[[noreturn]] void failWithErrno(std::string_view message);

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  /// Takes the result of a system call, and calls failWithErrno() if that failed. The descriptor is moved
  /// above those that children are given, and is closed on exec.
  Descriptor(int result, std::string_view message);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }
  /// Returns false, with errno set, if not all could be written.
  [[nodiscard]] bool writeAll(std::string_view bytes) const;

 private:
  int number_ = -1;
};

/// A file in memory. Unlike a pipe it never blocks, can be mapped and opened again as /dev/stdin, and unlike
/// a file on disk it works when the disk is full.
class MemoryFile {
 public:
  MemoryFile();

  /// Replaces the content and rewinds, for every process that shares the descriptor.
  void assign(std::string_view bytes) const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::string read(std::size_t offset, std::size_t count) const;
  void markUnread() const;
  /// Since markUnread(), by any process, going by the time of last access.
  [[nodiscard]] bool wasRead() const;
  [[nodiscard]] int get() const { return file_.get(); }

 private:
  Descriptor file_;
};

struct Pipe {
  Pipe();

  Descriptor read_end;
  Descriptor write_end;
};

}  // namespace sharklab

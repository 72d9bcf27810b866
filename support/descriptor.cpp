#include "support/descriptor.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "support/error.hpp"
#include "support/messages.hpp"

namespace sharklab {
namespace {

constexpr int kFirstPrivateDescriptor = 10;

}  // namespace

void failWithErrno(std::string_view message) {
  throw Error(fmt::format("{}: {}", message, systemText(std::strerror(errno))));
}

Descriptor::Descriptor(int result, std::string_view message) {
  if (result >= 0) {
    number_ = fcntl(result, F_DUPFD_CLOEXEC, kFirstPrivateDescriptor);
    close(result);
  }
  if (number_ < 0) {
    failWithErrno(message);
  }
}

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

bool Descriptor::writeAll(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(number_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) {
      return false;
    }
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return true;
}

MemoryFile::MemoryFile()
    : file_(memfd_create("sharklab", MFD_CLOEXEC), tr("cannot create a file in memory")) {}

void MemoryFile::assign(std::string_view bytes) const {
  const auto size = static_cast<ssize_t>(bytes.size());
  if ((size > 0 && pwrite(get(), bytes.data(), bytes.size(), 0) != size) || ftruncate(get(), size) != 0 ||
      lseek(get(), 0, SEEK_SET) != 0) {
    failWithErrno(tr("cannot write a file in memory"));
  }
}

std::size_t MemoryFile::size() const {
  struct stat status {};
  fstat(get(), &status);
  return status.st_size;
}

std::string MemoryFile::read(std::size_t offset, std::size_t count) const {
  std::string bytes(count, '\0');
  if (count > 0) {
    bytes.resize(std::max<ssize_t>(pread(get(), bytes.data(), count, static_cast<off_t>(offset)), 0));
  }
  return bytes;
}

void MemoryFile::markUnread() const {
  const std::array<timespec, 2> access_and_change{{{0, 0}, {0, UTIME_OMIT}}};
  futimens(get(), access_and_change.data());
}

bool MemoryFile::wasRead() const {
  struct stat status {};
  fstat(get(), &status);
  return status.st_atime != 0;
}

Pipe::Pipe() {
  std::array<int, 2> ends{-1, -1};
  const int result = pipe2(ends.data(), O_CLOEXEC);
  read_end = Descriptor(result < 0 ? result : ends[0], tr("cannot create a pipe"));
  write_end = Descriptor(ends[1], tr("cannot create a pipe"));
}

}  // namespace sharklab

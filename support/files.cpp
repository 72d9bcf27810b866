#include "support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdint>
#include <cstdio>

#include "support/descriptor.hpp"
#include "support/messages.hpp"

namespace sharklab {
namespace {

namespace fs = std::filesystem;

/// A hidden file beside its destination, removed unless it was renamed.
class Draft {
 public:
  explicit Draft(const fs::path& destination) : failure_(tr("cannot write {}", destination.string())) {
    static std::atomic<int> serial = 0;
    path_ = destination.parent_path() / fmt::format(".sharklab-{}-{}.tmp", getpid(), serial++);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { unlink(path_.c_str()); }

  void write(std::string_view content) const {
    std::error_code error;
    if (path_.has_parent_path() && !fs::create_directories(path_.parent_path(), error) && error) {
      errno = error.value();
      fail();
    }
    const Descriptor file(open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), failure_);
    if (!file.writeAll(content)) {
      fail();
    }
  }

  [[noreturn]] void fail() const { failWithErrno(failure_); }
  [[nodiscard]] const char* path() const { return path_.c_str(); }

 private:
  std::string failure_;
  fs::path path_;
};

}  // namespace

void writeFileAtomically(const fs::path& path, std::string_view content) {
  std::error_code ignored;
  if (fs::is_symlink(path, ignored) || fs::is_other(path, ignored)) {
    const std::string failure = tr("cannot write {}", path.string());
    if (!Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), failure)
             .writeAll(content)) {
      failWithErrno(failure);
    }
    return;
  }
  const Draft draft(path);
  draft.write(content);
  if (std::rename(draft.path(), path.c_str()) != 0) {
    draft.fail();
  }
}

bool createFileAtomically(const fs::path& path, std::string_view content) {
  const Draft draft(path);
  draft.write(content);
  // Some file systems have no such rename, and others no hard links.
  if (renameat2(AT_FDCWD, draft.path(), AT_FDCWD, path.c_str(), RENAME_NOREPLACE) == 0 ||
      (errno != EEXIST && link(draft.path(), path.c_str()) == 0)) {
    return true;
  }
  if (errno != EEXIST) {
    draft.fail();
  }
  return false;
}

std::filesystem::path userFolder(const char* variable, std::string_view usual) {
  // The XDG specification says to ignore a relative path.
  if (const char* base = std::getenv(variable); base != nullptr && *base == '/') {
    return fs::path(base) / "sharklab";
  }
  const char* home = std::getenv("HOME");
  return home != nullptr && *home != 0 ? fs::absolute(home) / usual / "sharklab" : fs::path();
}

std::string fingerprint(std::string_view content) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : content) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  }
  return fmt::format("{:016x}", hash);
}

}  // namespace sharklab

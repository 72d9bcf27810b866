#include "runner/toolchain/build_cache.hpp"

#include <chrono>
#include <cstdlib>

#include "runner/process/supervisor.hpp"
#include "support/files.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

namespace fs = std::filesystem;

constexpr Limits kCompilerLimits{.cpu_seconds = 120, .memory_mb = 4096, .output_bytes = std::size_t{1} << 30};
constexpr std::chrono::days kKeptUnused{30};

std::string keyOf(const Recipe& recipe) {
  std::string all;
  for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"}) {
    const char* value = std::getenv(variable);
    all.append(value != nullptr ? value : "").append(1, '\0');
  }
  for (const auto& [name, content] : recipe.files) {
    all.append(1, '\0').append(name).append(1, '\0').append(content);
  }
  for (const std::string& word : recipe.command) {
    all += '\0' + word;
  }
  // A rebuilt or upgraded compiler makes other programs.
  std::error_code ignored;
  all += std::to_string(fs::last_write_time(recipe.command.front(), ignored).time_since_epoch().count());
  return fingerprint(all);
}

/// The files outside the build's folder that the first make rule depends on.
std::vector<fs::path> prerequisitesIn(std::string_view rules) {
  const std::string joined = replaceAll(std::string(rules), "\\\n", " ");
  const std::string rule = replaceAll(joined.substr(0, joined.find('\n')), "\\ ", "\1");
  std::vector<fs::path> files;
  for (const std::string_view word : splitWords(rule)) {
    if (word.starts_with('/') && !word.ends_with(':')) {
      files.emplace_back(
          replaceAll(replaceAll(replaceAll(std::string(word), "\1", " "), "\\#", "#"), "$$", "$"));
    }
  }
  return files;
}

/// Changes when any of those files does. Nothing if one is missing, or has changed since `unchanged_since`.
std::optional<std::string> stampOf(std::string_view rules, fs::file_time_type unchanged_since) {
  std::string contents;
  for (const fs::path& file : prerequisitesIn(rules)) {
    std::error_code error;
    if (fs::last_write_time(file, error) >= unchanged_since || error) {
      return std::nullopt;
    }
    contents += fingerprint(readFile(file));
  }
  return fingerprint(contents);
}

std::string contentOrNothing(const fs::path& file) {
  std::error_code ignored;
  return fs::exists(file, ignored) ? readFile(file) : "";
}

/// The user may keep a folder named sharklab just where XDG_CACHE_HOME leads.
bool isOfCache(const std::string& name) {
  constexpr std::string_view kScratch = "sharklab-XXXXXX";
  return name.find_first_not_of("0123456789abcdef") == fingerprint("").size() ||
         (name.size() == kScratch.size() && name.starts_with("sharklab-"));
}

void removeUnused(const fs::path& cache) {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(cache, error)) {
    const auto used = entry.last_write_time(error);
    if (!error && isOfCache(entry.path().filename()) &&
        used < fs::file_time_type::clock::now() - kKeptUnused) {
      fs::remove_all(entry, error);
    }
  }
}

Build buildBelow(const fs::path& parent, const Recipe& recipe) {
  const auto supervisor = std::make_shared<Supervisor>(
      Launch{.command = recipe.command,
             // Nothing above the folder may count as a Go project, and no other Go may be downloaded.
             .environment = {"GO111MODULE=off", "GOTOOLCHAIN=local", "GOFLAGS=", "CGO_ENABLED=0"},
             .limits = kCompilerLimits,
             .scratch_parent = parent});
  const Run run = supervisor->run({.files = {recipe.files.begin(), recipe.files.end()}});
  const std::string message(trimmed(run.output + run.errors));
  if (run.succeeded()) {
    return {supervisor->scratch(), supervisor};
  }
  // Untranslated: compilers run in the C locale.
  if (contains(message, "No space left on device") || contains(message, "Disk quota exceeded")) {
    throw Error(tr("cannot build in {}: the disk is full", supervisor->scratch().parent_path().string()));
  }
  throw CompileError(run.ending == Ending::kExited ? message
                                                   : tr("{} crashed, or ran out of time or memory\n{}",
                                                        recipe.command.front(), message));
}

/// KEY.d says which files the last build of a recipe read, and KEY-STAMP is the build for their content.
Build buildInCache(const fs::path& cache, const Recipe& recipe) {
  const std::string key = keyOf(recipe);
  const fs::path rules_file = cache / (key + ".d");
  const auto started = fs::file_time_type::clock::now();
  std::error_code error;
  if (const auto stamp = stampOf(contentOrNothing(rules_file), fs::file_time_type::max())) {
    if (const fs::path entry = cache / (key + "-" + *stamp); fs::is_directory(entry, error)) {
      fs::last_write_time(entry, started, error);
      fs::last_write_time(rules_file, started, error);
      return {entry};
    }
  }
  fs::create_directories(cache, error);
  removeUnused(cache);
  Build build = buildBelow(cache, recipe);
  const std::string rules = contentOrNothing(build.folder / "headers.d");
  const auto stamp = recipe.cacheable ? stampOf(rules, started) : std::nullopt;
  if (!stamp) {
    return build;
  }
  writeFileAtomically(rules_file, rules);
  const fs::path entry = cache / (key + "-" + *stamp);
  // This fails if another run has just built the same; either will do.
  fs::rename(build.folder, entry, error);
  return error ? build : Build{entry};
}

/// Nothing if the place was at fault, being full or read-only, rather than the program.
template <class Attempt>
std::optional<Build> ifThereIsRoom(const Attempt& attempt) {
  try {
    return attempt();
  } catch (const CompileError&) {
    throw;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Build buildCached(const Recipe& recipe) {
  const fs::path cache = userFolder("XDG_CACHE_HOME", ".cache");
  auto build = cache.empty() ? std::nullopt : ifThereIsRoom([&] { return buildInCache(cache, recipe); });
  if (!build) {
    build = ifThereIsRoom([&] { return buildBelow({}, recipe); });
  }
  if (!build) {
    build = buildBelow(kFolderInMemory, recipe);
  }
  build->files.assign(fs::recursive_directory_iterator(build->folder), {});
  return *build;
}

void Build::requireWhole() const {
  for (const fs::path& file : files) {
    if (std::error_code ignored; !fs::exists(file, ignored)) {
      throw Error(tr("the build in {} was deleted while it was in use; run again", folder.string()));
    }
  }
}

}  // namespace sharklab::runner

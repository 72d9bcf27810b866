#include "runner/adapt/neighbours.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "runner/adapt/adapt.hpp"
#include "support/input_text.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

namespace fs = std::filesystem;

// Untranslated: names of modules.
constexpr std::string_view kPythonModules =
    "__future__ __pypy__ _bisect _collections _heapq abc array ast atcoder atexit base64 bisect builtins "
    "calendar cmath collections contextlib copy cProfile dataclasses datetime decimal difflib enum fileinput "
    "fractions functools gc graphlib hashlib heapq io itertools json keyword logging math mmap numba numbers "
    "numpy "
    "operator os pathlib platform pprint queue random re resource scipy sortedcontainers statistics string "
    "struct sympy sys textwrap threading time timeit traceback tracemalloc types typing unicodedata warnings";
// Untranslated: names of modules.
constexpr std::string_view kNodeModules =
    "assert buffer console crypto events fs fs/promises os path perf_hooks process readline "
    "readline/promises stream url util";

/// The index of the token after the Python statement that starts at `first`.
std::size_t endOfStatement(const Source& source, std::size_t first) {
  bool in_brackets = false;
  std::size_t index = first + 1;
  for (; index < source.tokens().size() && source.token(index) != ";"; ++index) {
    const ByteRange gap{source.tokens()[index - 1].end, source.tokens()[index].begin};
    if (!in_brackets && source.token(index - 1) != "\\" && contains(source.text(gap), "\n")) {
      break;
    }
    in_brackets = source.token(index) == "(" || (in_brackets && source.token(index) != ")");
  }
  return index;
}

/// Adds one Import for each part between commas of the statement at `first`, and returns where it ends.
std::size_t addPythonImports(const Source& source, std::size_t first, std::vector<Import>& imports) {
  const std::size_t end = endOfStatement(source, first);
  std::size_t keyword = first;
  while (keyword < end && source.token(keyword) != "import") {
    ++keyword;  // It reaches the end for `yield from` and `raise ... from`.
  }
  std::vector<std::string> part;
  for (std::size_t index = keyword + 1; index <= end; ++index) {
    const std::string_view word = index == end ? "," : source.token(index);
    if (word == "," && !part.empty()) {
      const bool is_member = keyword != first;
      imports.push_back({.module = is_member ? std::string(source.token(first + 1)) : part.front(),
                         .member = is_member ? part.front() : "",
                         .name = std::ranges::count(part, "as") > 0 ? part.back() : part.front(),
                         .statement = {source.tokens()[first].begin, source.tokens()[end - 1].end}});
      part.clear();
    } else if (!contains("()\\,", word)) {
      part.emplace_back(word);
    }
  }
  return end;
}

bool isPlainFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

/// What the source names, by paths from its own folder. They need not exist.
std::set<fs::path> filesNamedIn(const Source& source) {
  std::set<fs::path> files;
  std::set<fs::path> declared;
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    const std::string word(source.token(index));
    const std::string_view before = source.token(index - 1);
    if (source.syntax() == Syntax::kC && word == "include") {
      files.emplace(source.literal(index + 1));
    } else if (source.syntax() == Syntax::kRust && before == "mod" && source.token(index + 1) == ";") {
      files.emplace(word + ".rs");
    } else if (source.syntax() == Syntax::kJava && std::isupper(static_cast<unsigned char>(word[0])) != 0) {
      const bool declares =
          before == "class" || before == "interface" || before == "enum" || before == "record";
      (declares ? declared : files).emplace(word + ".java");
    }
  }
  std::erase_if(files, [&](const fs::path& file) { return declared.contains(file); });
  return files;
}

}  // namespace

std::vector<Import> importsOf(const Source& source) {
  std::vector<Import> imports;
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    const std::string_view word = source.token(index);
    if (source.syntax() == Syntax::kPython && (word == "import" || word == "from")) {
      index = addPythonImports(source, index, imports) - 1;
    } else if (source.syntax() == Syntax::kPython
                   ? word == "__import__"
                   : source.syntax() == Syntax::kJavaScript && source.token(index - 1) != "." &&
                         (word == "require" || word == "import" || word == "from")) {
      std::string_view module = source.literal(index + (source.token(index + 1) == "(" ? 2 : 1));
      module.remove_prefix(module.starts_with("node:") ? module.find(':') + 1 : 0);
      if (!module.empty()) {
        imports.push_back({.module = std::string(module), .statement = source.tokens()[index]});
      }
    }
  }
  return imports;
}

bool isSolutionsModule(std::string_view module, Syntax syntax) {
  return std::ranges::count(splitWords(syntax == Syntax::kPython ? kPythonModules : kNodeModules), module) >
         0;
}

std::vector<fs::path> filesOfModule(const std::string& module, Syntax syntax, const fs::path& folder) {
  const bool is_python = syntax == Syntax::kPython;
  if (is_python ? isSolutionsModule(module, syntax) || module == "."
                : !module.starts_with("./") && !module.starts_with("../")) {
    return {};
  }
  for (const std::string& name :
       is_python ? std::vector{module + ".py"} : std::vector{module, module + ".js", module + "/index.js"}) {
    if (isPlainFile(folder / name)) {
      return {name};
    }
  }
  std::vector<fs::path> package;
  std::error_code ignored;
  for (const fs::path& file : fs::recursive_directory_iterator(
           folder / module, fs::directory_options::skip_permission_denied, ignored)) {
    if (is_python && file.extension() == ".py" && isPlainFile(file)) {
      package.push_back(file.lexically_relative(folder));
    }
  }
  return package;
}

Folders importFoldersOf(const Source& source, const fs::path& path) {
  constexpr int kMostLevelsUp = 3;
  Folders folders{fs::absolute(path).parent_path()};
  if (source.syntax() != Syntax::kPython || !contains(source.code(), "sys.path")) {
    return folders;
  }
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    if (source.token(index) != "__file__" &&
        (source.token(index) != "path" || source.token(index - 2) != "sys")) {
      continue;
    }
    fs::path named;
    for (std::size_t part = index, end = endOfStatement(source, index); part < end; ++part) {
      named /= fs::path(source.literal(part)).relative_path();
    }
    // Each `dirname` or `parent` leads up without a literal.
    fs::path above = folders.front();
    for (int level = 0; level <= kMostLevelsUp; ++level, above /= "..") {
      folders.push_back(above / named);
    }
  }
  return folders;
}

std::map<std::string, Source> neighboursOf(const Source& source, const fs::path& path) {
  const Folders folders = importFoldersOf(source, path);
  const Syntax syntax = source.syntax();
  std::map<std::string, Source> found;
  std::vector<std::pair<fs::path, const Source*>> unread{{path.filename(), &source}};
  while (!unread.empty()) {
    const auto [name, user] = unread.back();
    unread.pop_back();
    // Python looks beside the program, and the others beside the file that asks.
    const fs::path place = syntax == Syntax::kPython ? "" : name.parent_path();
    for (const fs::path& folder : folders) {
      std::set<fs::path> files = filesNamedIn(*user);
      for (const Import& wanted : importsOf(*user)) {
        std::ranges::copy(filesOfModule(wanted.module, syntax, folder / place),
                          std::inserter(files, files.end()));
      }
      for (const fs::path& file : files) {
        const fs::path other = (place / file).lexically_normal();
        if (other != path.filename() && !found.contains(other) && isPlainFile(folder / other)) {
          Notes unheeded;
          const auto added =
              found.emplace(other, readSource(readFile(folder / other), syntax, unheeded)).first;
          unread.emplace_back(other, &added->second);
        }
      }
    }
  }
  return found;
}

}  // namespace sharklab::runner

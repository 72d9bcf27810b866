#include "runner/build/solution_signs.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "runner/adapt/adapt.hpp"
#include "runner/adapt/neighbours.hpp"
#include "support/error.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::runner {
namespace {

namespace fs = std::filesystem;

/// Each field lists words between blanks. "A.B" is a word and its member.
struct Vocabulary {
  std::string_view reads;  ///< Standard input.
  std::string_view opens;  ///< A file, which counts if it is named like an input.
  std::string_view prints;
  std::string_view creates;      ///< Opens its first argument for writing, whatever the others say.
  std::string_view reaches_out;  ///< Only a tool needs these, unless the source defines them itself.
};

const Vocabulary& vocabularyOf(Syntax syntax) {
  // Untranslated: words of programming languages.
  static const Vocabulary jvm{
      .reads = "System.in System.` FileDescriptor.in IO.readln readLine readln readlnOrNull",
      .opens = "File FileInputStream FileReader Files getResourceAsStream",
      .prints = "System.out FileDescriptor.out print println FileWriter FileOutputStream PrintWriter",
      .creates = "FileWriter FileOutputStream",
      .reaches_out =
          "ProcessBuilder exec RandomAccessFile FileChannel Socket ServerSocket HttpClient openConnection "
          "openStream getConnection Desktop mkdir mkdirs renameTo createNewFile listFiles deleteOnExit "
          "deleteRecursively copyRecursively walkTopDown writeText appendText printWriter Files.write "
          "Files.writeString Files.delete Files.deleteIfExists Files.move Files.copy Files.createFile "
          "Files.createDirectory Files.createDirectories Files.newBufferedWriter Files.newOutputStream "
          "Files.list Files.walk Files.walkFileTree"};
  // Untranslated: words of programming languages.
  static const std::map<Syntax, Vocabulary> others{
      {Syntax::kC,
       {.reads = "cin wcin stdin STDIN_FILENO scanf scanf_s getchar getchar_unlocked gets gets_s read mmap "
                 "syscall",
        .opens = "fopen ifstream fstream open",
        .prints =
            "cout wcout stdout printf printf_s puts putchar putchar_unlocked print println write syscall "
            "fprintf ofstream",
        .creates = "ofstream creat",
        .reaches_out =
            "system popen fork execl execlp execv execvp posix_spawn remove rename unlink rmdir "
            "mkdir chdir chmod truncate opendir socket curl_easy_init filesystem O_WRONLY O_RDWR"}},
      {Syntax::kPython,
       {.reads = "input raw_input stdin os.read fileinput",
        .opens = "open read_text read_bytes FileIO",
        .prints = "print pprint stdout write writelines",
        .reaches_out = "write_text write_bytes unlink rmdir mkdir touch rename chmod symlink_to "
                       "iterdir glob rglob inplace savetxt savez tofile np.save numpy.save"}},
      {Syntax::kJavaScript,
       {.reads = "stdin",
        .opens = "readFileSync readFile readSync createReadStream",
        .prints = "console.log stdout writeSync writeFileSync",
        .creates = "writeFileSync writeFile appendFileSync appendFile createWriteStream",
        .reaches_out = "fetch chdir mkdir mkdirSync rm rmSync rmdir rmdirSync unlink unlinkSync rename "
                       "renameSync copyFile copyFileSync cp cpSync readdir readdirSync truncateSync"}},
      {Syntax::kRust,
       {.reads = "stdin Stdin from_raw_fd mmap read proconio",
        .opens = "File read_to_string",
        .prints = "print println stdout write writeln",
        .creates = "File.create fs.write",
        .reaches_out = "Command OpenOptions TcpStream TcpListener set_current_dir remove_file remove_dir "
                       "remove_dir_all create_dir create_dir_all read_dir fs.rename fs.copy"}},
      {Syntax::kGo,
       {.reads = "Stdin Scan Scanf Scanln",
        .opens = "Open ReadFile",
        .prints = "Stdout Print Printf Println",
        .creates = "os.Create WriteFile",
        .reaches_out = "exec.Command http net.Dial os.OpenFile os.Remove os.RemoveAll os.Rename os.Mkdir "
                       "os.MkdirAll os.Chdir ReadDir filepath.Walk filepath.WalkDir filepath.Glob"}}};
  return others.contains(syntax) ? others.at(syntax) : jvm;
}

// Untranslated: members of Python's os.
constexpr std::string_view kHarmlessInOs =
    "read write fstat stat fdopen path environ getenv getcwd name sep linesep isatty _exit sys urandom";

bool isName(std::string_view word) {
  return !word.empty() && (std::isalpha(static_cast<unsigned char>(word[0])) != 0 || word[0] == '_');
}

bool holdsAny(std::string_view text, std::string_view parts) {
  return std::ranges::any_of(splitWords(parts), [&](std::string_view part) { return contains(text, part); });
}

/// The indices of the tokens that are among `words`.
std::vector<std::size_t> usesOf(const Source& source, std::string_view words) {
  const std::vector<std::string_view> list = splitWords(words);
  const std::set<std::string_view> wanted(list.begin(), list.end());
  std::vector<std::size_t> uses;
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    const std::string_view before = source.token(index - 1);
    const std::string_view owner = source.token(index - (before == ":" ? 3 : 2));
    if (wanted.contains(source.token(index)) ||
        ((before == "." || before == ":") &&
         wanted.contains(std::string(owner).append(".").append(source.token(index))))) {
      uses.push_back(index);
    }
  }
  return uses;
}

bool readsInput(const Source& source) {
  const Vocabulary& words = vocabularyOf(source.syntax());
  const auto reads_at = [&](std::size_t index) { return source.token(index + 2) != "tie"; };
  // Code in one of Python's f-strings is hidden with the rest of the literal.
  if (std::ranges::any_of(usesOf(source, words.reads), reads_at) ||
      (source.syntax() == Syntax::kPython && contains(source.text(), "input()"))) {
    return true;
  }
  const std::vector<std::size_t> openings = usesOf(source, words.opens);
  for (std::size_t index = 0; !openings.empty() && index < source.tokens().size(); ++index) {
    const bool is_descriptor = source.token(index) == "0" && source.token(index - 1) == "(" &&
                               std::ranges::count(openings, index - 2) > 0;
    // Untranslated: parts of file names.
    if (is_descriptor || holdsAny(lowerCase(std::string(source.literal(index))), ".txt .in stdin input")) {
      return true;
    }
  }
  return false;
}

bool prints(const Source& source) {
  return !usesOf(source, vocabularyOf(source.syntax()).prints).empty();
}

/// As in `void remove(int)`, `def rename(`, `glob = 0` and `fetch(key) {`.
bool isDefinedIn(const Source& source, std::string_view name) {
  return std::ranges::any_of(usesOf(source, name), [&](std::size_t index) {
    const std::string_view before = source.token(index - 1);
    const std::vector<Span> parameters = source.arguments(index + 1);
    const bool has_body = !parameters.empty() && source.syntax() == Syntax::kJavaScript &&
                          source.code().compare(parameters.back().end, 3, ") {") == 0;
    const bool follows_type = source.syntax() != Syntax::kPython && source.syntax() != Syntax::kKotlin &&
                              source.syntax() != Syntax::kJavaScript && source.syntax() != Syntax::kGo &&
                              isName(before) && !contains("return else new do", before);
    const bool is_assigned = source.token(index + 1) == "=" && before != "," && before != "(";
    return has_body || follows_type || is_assigned || before == "def" || before == "fun" ||
           before == "function";
  });
}

bool onlyClearsOrPauses(const Source& source, std::size_t index) {
  const std::string command = lowerCase(std::string(source.literal(index + 2)));
  return source.token(index) == "system" &&
         (command.starts_with("pause") || command == "cls" || command == "clear");
}

/// C's are short words, which also name variables, members and std::remove.
bool isCallOfLibrary(const Source& source, std::size_t index) {
  const std::string_view word = source.token(index);
  if (word == "filesystem") {
    return source.token(index - 1) != "<";
  }
  const std::size_t arguments = source.arguments(index + 1).size();
  return word.starts_with("O_") || (source.token(index + 1) == "(" && source.token(index - 1) != "." &&
                                    source.token(index - 1) != ">" && (word != "remove" || arguments == 1));
}

/// Whether the call at token `open` opens a place where a solution may leave its answer or its debug prints:
/// a stream, or a file named so that is in its scratch folder or stands for standard output.
bool opensAnswerFile(const Source& source, std::size_t open) {
  const std::vector<Span> arguments = source.arguments(open);
  const std::string path = lowerCase(std::string(source.text(arguments.front())));
  // Untranslated: names of streams.
  if (path == "1" || path == "2" || holdsAny(path, "fileno stdout filedescriptor /dev/null")) {
    return true;
  }
  const std::string name = path.substr(path.find_last_of("/\\") + 1);
  // Untranslated: parts of file names.
  const bool is_named_so = holdsAny(name, "out ans res debug dbg log err") && holdsAny(name, "\" '");
  // Untranslated: parts of file names.
  const bool is_text = !contains(name, ".") || holdsAny(name, ".txt .out .ans .log");
  const std::string_view literal = source.literal(open + (source.token(open + 2) == "File" ? 4 : 1));
  const bool is_in_scratch = !literal.empty() && !literal.starts_with('/') && !contains(path, "..");
  const bool is_standard_output = source.text(arguments.back()) == "stdout" ||
                                  source.token(open - 3) == "stdout" || source.token(open - 4) == "setOut";
  return is_named_so && is_text && (is_in_scratch || is_standard_output);
}

bool isModeThatWrites(std::string_view argument) {
  const Source mode(std::string(argument), Syntax::kPython);
  const std::string_view letters = mode.literal(mode.token(0) == "mode" ? 2 : 0);
  return letters.find_first_not_of("rwaxbt+") == std::string_view::npos &&
         letters.find_first_of("wax") != std::string_view::npos;
}

/// The tokens that open a file for writing, other than one for the answer.
std::vector<std::size_t> writesOf(const Source& source) {
  const std::vector<std::size_t> creations = usesOf(source, vocabularyOf(source.syntax()).creates);
  std::vector<std::size_t> writes;
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    const std::string_view word = source.token(index);
    const bool creates = std::ranges::count(creations, index) > 0;
    const bool opens =
        word == "open" || word == "fopen" || word == "freopen" || word == "openSync" || word == "FileIO";
    const bool wraps = word == "PrintWriter" || word == "PrintStream";
    if (!creates && !opens && !wraps) {
      continue;
    }
    // In `ofstream file(PATH)`, a name comes between.
    const std::size_t open = index + (word == "ofstream" && isName(source.token(index + 1)) ? 2 : 1);
    const std::vector<Span> arguments = source.arguments(open);
    if (arguments.empty()) {
      if (word == "ofstream" && isName(source.token(index + 1))) {
        writes.push_back(index);  // Its path comes later.
      }
      continue;
    }
    const auto is_mode = [&](Span argument) { return isModeThatWrites(source.text(argument)); };
    const bool names_file = source.token(open + 1) == "\"" || source.token(open + 2) == "File";
    const bool updates = opens && arguments.size() > 1 && contains(source.text(arguments[1]), "+") &&
                         !contains(source.text(arguments[0]), "in");
    if ((creates || updates || (wraps && names_file) || (opens && std::ranges::any_of(arguments, is_mode))) &&
        !opensAnswerFile(source, open)) {
      writes.push_back(index);
    }
  }
  return writes;
}

/// Editors add imports by themselves, and an unused one does nothing unless it is the user's own code.
bool isUsed(const Import& wanted, const Source& source) {
  return wanted.name.empty() || wanted.name == "*" || !usesOf(source, "sys.path").empty() ||
         std::ranges::any_of(usesOf(source, wanted.name), [&](std::size_t index) {
           return source.tokens()[index].begin >= wanted.statement.end;
         });
}

struct ToolSign {
  std::size_t offset = 0;
  std::string word;
};

std::optional<ToolSign> toolSignInImports(const Source& source, const fs::path& folder) {
  const auto is_harmless = [](std::string_view member) {
    return std::ranges::count(splitWords(kHarmlessInOs), member) > 0;
  };
  for (const Import& wanted : importsOf(source)) {
    const bool is_known = isSolutionsModule(wanted.module, source.syntax()) || wanted.module == "." ||
                          !filesOfModule(wanted.module, source.syntax(), folder).empty();
    const bool is_os = source.syntax() == Syntax::kPython && wanted.module == "os";
    const bool is_whole_os = is_os && wanted.member.empty() && !wanted.name.empty();
    if ((!is_known || (is_os && !is_whole_os && !is_harmless(wanted.member))) && isUsed(wanted, source)) {
      return ToolSign{wanted.statement.begin, wanted.module};
    }
    for (const std::size_t index : usesOf(source, is_whole_os ? wanted.name : "")) {
      if (source.token(index + 1) == "." && !is_harmless(source.token(index + 2)) &&
          !onlyClearsOrPauses(source, index + 2)) {
        return ToolSign{source.tokens()[index].begin, "os." + std::string(source.token(index + 2))};
      }
    }
  }
  return std::nullopt;
}

/// `folder` is where its imports are looked for.
std::optional<ToolSign> toolSignIn(const Source& source, const fs::path& folder) {
  const auto sign_at = [&](std::size_t index) {
    return ToolSign{source.tokens()[index].begin, std::string(source.token(index))};
  };
  for (const std::size_t index : usesOf(source, vocabularyOf(source.syntax()).reaches_out)) {
    const bool is_member = source.token(index - 1) == "." && source.token(index + 1) != ";";
    const bool is_call = source.syntax() == Syntax::kC
                             ? isCallOfLibrary(source, index)
                             : is_member || contains("(.:=", source.token(index + 1));
    const bool has_known_owner = is_member && contains("fs os Files", source.token(index - 2));
    if (is_call && !onlyClearsOrPauses(source, index) &&
        (has_known_owner || !isDefinedIn(source, source.token(index)))) {
      return sign_at(index);
    }
  }
  for (const std::size_t index : usesOf(source, usesOf(source, "File").empty() ? "" : "delete")) {
    if (source.token(index + 2) == ")" && !isDefinedIn(source, "delete")) {
      return sign_at(index);
    }
  }
  const std::vector<std::size_t> writes = writesOf(source);
  return writes.empty() ? toolSignInImports(source, folder) : sign_at(writes.front());
}

/// Short Python programs keep their loops in strings, for `exec`.
Source withStringsAsCode(const Source& source) {
  std::string text = source.text();
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    if (!source.literal(index).empty()) {
      text[source.tokens()[index].begin] = text[source.tokens()[index + 1].begin] = ';';
    }
  }
  return {replaceAll(replaceAll(text, "''", "  "), "\"\"", "  "), source.syntax()};
}

std::optional<std::string> objectionToSources(const fs::path& path, Syntax syntax) {
  Notes unheeded;
  Source program = readSource(readFile(fs::absolute(path)), syntax, unheeded);
  repair(program, unheeded);
  if (syntax == Syntax::kPython && !usesOf(program, "exec").empty()) {
    program = withStringsAsCode(program);
  }
  std::map<std::string, Source> sources = neighboursOf(program, path);
  const bool needs_main = syntax != Syntax::kPython && syntax != Syntax::kJavaScript;
  const bool has_main = !usesOf(program, "main").empty();
  sources.emplace(path.filename(), std::move(program));
  bool any_reads = false;
  bool any_prints = false;
  for (const auto& [name, source] : sources) {
    const fs::path folder = fs::absolute(path).parent_path() /
                            (syntax == Syntax::kPython ? fs::path() : fs::path(name).parent_path());
    if (const std::optional<ToolSign> sign = toolSignIn(source, folder)) {
      return tr("taken for a tool: line {} of {} uses {}", source.lineOf(sign->offset), printable(name),
                printable(sign->word));
    }
    any_reads = any_reads || readsInput(source);
    any_prints = any_prints || prints(source);
  }
  if (!any_reads) {
    return tr("reads no input, so it is no solution");
  }
  if (needs_main && !has_main) {
    return tr("has no main function, so it is no solution");
  }
  return any_prints ? std::nullopt : std::optional<std::string>(tr("prints nothing, so it is no solution"));
}

}  // namespace

std::optional<std::string> whyNoSolution(const fs::path& path, Syntax syntax) {
  try {
    return objectionToSources(path, syntax);
  } catch (const Error& unreadable) {
    return unreadable.what();
  }
}

}  // namespace sharklab::runner

#include "runner/adapt/redirection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <optional>

#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::runner {
namespace {

constexpr std::size_t kShownPathBytes = 80;
constexpr std::size_t kLongestName = 200;
constexpr std::size_t kLongestExtension = 4;

/// An expression that may name a file.
struct Mention {
  Stream stream = Stream::kInput;
  ByteRange path;
  bool replaces_output = false;
  std::optional<ByteRange> call;  ///< Replaced as a whole, where no other path would do.
};

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

/// `ifstream name(`, or `name.open(` on a variable declared so: the stream's type.
std::string_view streamTypeOf(const Source& source, std::size_t index) {
  if (source.token(index) != "open" || source.token(index - 1) != ".") {
    return source.token(index - 1);
  }
  for (std::size_t earlier = 1; earlier < index; ++earlier) {
    if (source.token(earlier) == source.token(index - 2) && source.token(earlier - 1).ends_with("fstream")) {
      return source.token(earlier - 1);
    }
  }
  return {};
}

bool isModeOfWriting(std::string_view argument) {
  argument.remove_prefix(argument.starts_with("mode=") ? 5 : 0);
  const bool literal = argument.starts_with('"') || argument.starts_with('\'');
  return literal ? argument.find_first_of("wax") == 1 : contains(argument, "::out");
}

/// Nothing unless the call at this token looks as if it opens a file.
std::optional<Stream> streamOpenedAt(const Source& source, std::size_t index,
                                     const std::vector<ByteRange>& arguments) {
  const std::string_view name = source.token(index);
  const std::string_view type = streamTypeOf(source, index);
  if (type == "ofstream" || isOneOf(name, {"ofstream", "FileOutputStream", "FileWriter", "PrintStream",
                                           "PrintWriter", "writeFileSync", "Create", "WriteFile"})) {
    return Stream::kOutput;
  }
  const bool is_path = isOneOf(name, {"get", "of"}) && source.token(index - 2).starts_with("Path");
  if (is_path || type.ends_with("fstream") ||
      isOneOf(name, {"fopen", "freopen", "open", "Open", "File", "FileInputStream", "FileReader",
                     "readFileSync", "createReadStream", "read_to_string", "ReadFile"})) {
    return arguments.size() > 1 && isModeOfWriting(source.text(arguments[1])) ? Stream::kOutput
                                                                              : Stream::kInput;
  }
  return std::nullopt;
}

bool namesStandardStream(std::string_view path) {
  return isOneOf(path, {"0", "1", "2", "NULL", "nullptr", "\"/dev/stdin\"", "'/dev/stdin'"}) ||
         std::ranges::any_of(std::initializer_list<std::string_view>{"fileno", "FileDescriptor", "System.out",
                                                                     "System.err", "stdin.fd"},
                             [&](std::string_view part) { return contains(path, part); });
}

std::vector<Mention> openingsIn(const Source& source) {
  constexpr std::size_t kTokensOfClassLiteral = 4;
  std::vector<Mention> openings;
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    const std::vector<ByteRange> arguments = source.arguments(index + 1);
    if (arguments.empty() || namesStandardStream(source.text(arguments[0]))) {
      continue;
    }
    if (const std::optional<Stream> stream = streamOpenedAt(source, index, arguments)) {
      const bool replaces_output = source.text(arguments.back()) == "stdout" ||
                                   (source.token(index - 1) == "=" && source.token(index - 2) == "stdout") ||
                                   source.token(index - 3) == "setOut";
      openings.push_back({*stream, arguments[0], replaces_output});
    } else if (source.token(index) == "getResourceAsStream" && source.token(index - 2) == "class" &&
               index >= kTokensOfClassLiteral) {
      const ByteRange call{source.tokens()[index - kTokensOfClassLiteral].begin,
                           source.code().find(')', arguments[0].end) + 1};
      openings.push_back({.path = arguments[0], .call = call});
    }
  }
  return openings;
}

/// Without its quotes. Empty unless the expression is one string literal.
std::string_view literalAt(const Source& source, ByteRange span) {
  const std::string_view code = std::string_view(source.code()).substr(span.begin, span.end - span.begin);
  const bool is_literal = code.size() > 2 && isOneOf(code.substr(0, 1), {"\"", "'", "`"}) &&
                          code.find_first_not_of(' ', 1) == code.size() - 1;
  return is_literal ? source.text({span.begin + 1, span.end - 1}) : std::string_view();
}

bool looksLikeFileName(std::string_view text) {
  const std::size_t dot = text.rfind('.');
  const std::string_view extension = dot == std::string_view::npos ? "" : text.substr(dot + 1);
  const auto is_letter = [](unsigned char byte) { return std::isalpha(byte) != 0; };
  return text.ends_with("dev/stdin") || (!extension.empty() && extension.size() <= kLongestExtension &&
                                         std::ranges::all_of(extension, is_letter));
}

/// For the many other ways to open a file.
std::vector<Mention> fileNamesIn(const Source& source) {
  std::vector<Mention> names;
  for (std::size_t index = 1; index < source.tokens().size(); ++index) {
    const ByteRange span{source.tokens()[index - 1].begin, source.tokens()[index].end};
    if (looksLikeFileName(literalAt(source, span)) && source.token(index - 2) != "include" &&
        !namesStandardStream(source.text(span))) {
      names.push_back({Stream::kInput, span});
      names.push_back({Stream::kOutput, span});
    }
  }
  return names;
}

/// Empty unless it stays inside the working folder.
std::string linkFor(std::string_view literal) {
  const auto path = std::filesystem::path(replaceAll(std::string(literal), "\\\\", "\\")).lexically_normal();
  const bool is_inside = path.is_relative() && path.has_filename() && *path.begin() != ".." && path != ".";
  return is_inside && literal.size() <= kLongestName ? path.string() : "";
}

bool nameHolds(const Source& source, const Mention& mention, std::initializer_list<std::string_view> parts) {
  const std::string path = lowerCase(std::string(source.text(mention.path)));
  const std::string name = path.substr(path.find_last_of("/\\") + 1);
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(name, part); });
}

bool isLog(const Source& source, const Mention& mention) {
  return mention.stream == Stream::kOutput && !mention.replaces_output &&
         nameHolds(source, mention, {"debug", "dbg", "log", "err", "trace"});
}

bool isNamedAsAnswer(const Source& source, const Mention& mention) {
  return mention.stream == Stream::kOutput &&
         (mention.replaces_output || nameHolds(source, mention, {"out", "ans", "res"}));
}

std::optional<Note> baekjoonsRuleOn(const Source& source, const Mention& mention) {
  // Accepted programs often say "./dev/stdin", so that must have worked there.
  if (contains(source.text(mention.path), "dev/stdin")) {
    return std::nullopt;
  }
  return mention.stream == Stream::kInput ? Note("On the judge it must read standard input.")
                                          : Note("On the judge it must write standard output.");
}

Note noteOnLink(const Source& source, const Mention& mention) {
  const auto line = source.lineOf(mention.path.begin);
  const std::string path = printable(source.text(mention.path), kShownPathBytes);
  return mention.stream == Stream::kInput
             ? Note("Line {} reads the file {}, so the case was put there.", line, path)
             : Note("Line {} writes the file {}, so that file was judged.", line, path);
}

Note noteOnEditedCopy(const Source& source, const Mention& mention) {
  const auto line = source.lineOf(mention.path.begin);
  const std::string path = printable(source.text(mention.path), kShownPathBytes);
  const char* const stream = pathOf(mention.stream);
  return mention.stream == Stream::kInput
             ? Note("Line {} reads the file {}, so a copy was run with {} in its place.", line, path, stream)
             : Note("Line {} writes the file {}, so a copy was run with {} in its place.", line, path,
                    stream);
}

void addLink(const Source& source, const Mention& mention, std::vector<Redirection>& ways) {
  const std::string link = linkFor(literalAt(source, mention.path));
  const auto is_same = [&](const Redirection& way) {
    return way.stream == mention.stream && way.link == link;
  };
  if (!link.empty() && std::ranges::none_of(ways, is_same)) {
    ways.push_back({.stream = mention.stream,
                    .link = link,
                    .named_as_answer = isNamedAsAnswer(source, mention),
                    .note = noteOnLink(source, mention),
                    .baekjoons_rule = baekjoonsRuleOn(source, mention)});
  }
}

/// Edits every mention of the same path alike.
void addEdit(const Source& source, const Mention& mention, const std::vector<Mention>& all,
             std::vector<Redirection>& ways) {
  const std::string path = fmt::format("\"{}\"", pathOf(mention.stream));
  Redirection way{.stream = mention.stream,
                  .replaces_output = mention.replaces_output,
                  .named_as_answer = isNamedAsAnswer(source, mention),
                  .note = noteOnEditedCopy(source, mention),
                  .baekjoons_rule = baekjoonsRuleOn(source, mention)};
  for (const Mention& other : all) {
    if (other.stream == mention.stream && source.text(other.path) == source.text(mention.path)) {
      way.edits.push_back(other.call ? Source::Edit{*other.call, "System.in"}
                                     : Source::Edit{other.path, path});
    }
  }
  const auto is_same = [&](const Redirection& known) {
    return !known.edits.empty() && known.edits.front().span.begin == way.edits.front().span.begin;
  };
  if (std::ranges::none_of(ways, is_same)) {
    ways.push_back(std::move(way));
  }
}

}  // namespace

const char* pathOf(Stream stream) {
  return stream == Stream::kInput ? "/dev/stdin" : "/dev/stdout";
}

std::vector<Redirection> possibleRedirections(const Source& source) {
  std::vector<Mention> openings = openingsIn(source);
  std::vector<Mention> names = fileNamesIn(source);
  for (auto* mentions : {&openings, &names}) {
    std::erase_if(*mentions, [&](const Mention& mention) { return isLog(source, mention); });
  }
  std::vector<Redirection> ways;
  for (const auto* mentions : {&openings, &names}) {
    for (const Mention& mention : *mentions) {
      addLink(source, mention, ways);
    }
  }
  for (const auto* mentions : {&openings, &names}) {
    for (const Mention& mention : *mentions) {
      addEdit(source, mention, *mentions, ways);
    }
  }
  std::ranges::stable_partition(ways, &Redirection::named_as_answer);
  return ways;
}

}  // namespace sharklab::runner

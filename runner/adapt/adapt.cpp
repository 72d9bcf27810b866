#include "runner/adapt/adapt.hpp"

#include <cstring>

#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::runner {
namespace {

std::string decode(std::string_view bytes, Syntax syntax, Notes& notes) {
  const DecodedText decoded = decodeText(bytes);
  if (decoded.encoding != "UTF-8") {
    notes.push_back(Note("The file is saved as {}.", decoded.encoding)
                        .advising(Note("Save it as UTF-8 before submitting.")));
  } else if (decoded.byte_order_marks > (syntax == Syntax::kJava ? 0 : 1)) {
    notes.push_back(Note("The file starts with a byte-order mark that the compiler rejects.")
                        .advising(Note("Save it as plain UTF-8.")));
  }
  return replaceAll(replaceAll(replaceAll(decoded.utf8, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n");
}

/// The copy is UTF-8, whatever a comment in the first two lines declares.
void dropEncodingDeclaration(Source& source) {
  std::vector<Source::Edit> edits;
  for (auto at = source.text().find("coding"); at != std::string::npos && source.lineOf(at) <= 2;
       at = source.text().find("coding", at + 1)) {
    if (source.code()[at] == ' ' && source.text().find_first_of(":=", at) == at + std::strlen("coding")) {
      edits.push_back({{at, at + 1}, "-"});
    }
  }
  source.apply(edits);
}

void replacePastedSpaces(Source& source, Notes& notes) {
  std::vector<Source::Edit> edits;
  for (std::size_t at = 0; at < source.code().size(); ++at) {
    for (const auto& [pasted, plain] : {std::pair<std::string_view, const char*>{"\u00A0", " "},
                                        {"\u3000", " "},
                                        {"\u200B", ""},
                                        {"\uFEFF", ""}}) {
      if (std::string_view(source.code()).substr(at).starts_with(pasted)) {
        edits.push_back({{at, at + pasted.size()}, plain});
      }
    }
  }
  if (!edits.empty()) {
    notes.push_back(Note("The code holds no-break, full-width or zero-width spaces, first on line {}.",
                         source.lineOf(edits.front().span.begin))
                        .advising(Note("Retype them before submitting.")));
    source.apply(edits);
  }
}

/// These commands are missing here, which does no harm.
void noteConsoleCommands(const Source& source, Notes& notes) {
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    const auto arguments =
        source.token(index) == "system" ? source.arguments(index + 1) : std::vector<ByteRange>();
    const std::string command =
        arguments.size() == 1 ? lowerCase(std::string(source.text(arguments[0]))) : "";
    if (command.size() > 2 &&
        (command.substr(1).starts_with("pause") || command.substr(1).starts_with("cls"))) {
      notes.push_back(
          Note("Line {} calls system({}).", source.lineOf(arguments[0].begin), source.text(arguments[0]))
              .advising(Note("Remove it before submitting.")));
    }
  }
}

}  // namespace

Source readSource(std::string_view bytes, Syntax syntax, Notes& notes) {
  Source source(decode(bytes, syntax, notes), syntax);
  if (syntax == Syntax::kPython) {
    dropEncodingDeclaration(source);
  }
  noteConsoleCommands(source, notes);
  return source;
}

bool repair(Source& source, Notes& notes) {
  const std::string before = source.text();
  replacePastedSpaces(source, notes);
  if (source.syntax() == Syntax::kC) {
    enableDisabledMain(source, notes);
  }
  return source.text() != before;
}

}  // namespace sharklab::runner

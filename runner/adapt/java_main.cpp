
#include <algorithm>
#include <utility>

#include "runner/adapt/adapt.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

struct Outline {
  std::string package;
  int package_line = 0;
  std::vector<std::string> classes_with_main;       ///< Binary names, as Outer$Inner.
  std::vector<std::string> classes_with_bare_main;  ///< `void main()`, which Java 25 starts too.
  std::vector<std::string> public_classes;
  std::vector<Source::Edit> public_words;  ///< At the top level.
};

bool declaresType(const Source& source, std::size_t index) {
  const std::string_view word = source.token(index);
  const bool is_record =
      word == "record" && (source.token(index + 2) == "(" || source.token(index + 2) == "<");
  return (word == "class" || word == "interface" || word == "enum" || is_record) &&
         source.token(index - 1) != ".";
}

void noteMainAt(const Source& source, std::size_t index, std::string owner, Outline& outline) {
  const std::vector<ByteRange> parameters = source.arguments(index + 1);
  if (source.token(index + 2) == ")") {
    outline.classes_with_bare_main.push_back(std::move(owner));
  } else if (parameters.size() == 1 && contains(source.text(parameters[0]), "String")) {
    outline.classes_with_main.push_back(std::move(owner));
  }
}

Outline outlineOf(const Source& source) {
  Outline outline;
  std::vector<std::string> blocks;  // Per open brace: the class that it opens, or nothing.
  std::string declared;
  bool is_public = false;
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    const std::string_view word = source.token(index);
    if (word == "package" && blocks.empty()) {
      outline.package_line = source.lineOf(source.tokens()[index].begin);
      while (++index < source.tokens().size() && source.token(index) != ";") {
        outline.package += source.token(index);
      }
    } else if (word == "public" && blocks.empty()) {
      outline.public_words.push_back({source.tokens()[index], "      "});
      is_public = true;
    } else if (declaresType(source, index)) {
      declared = (blocks.empty() ? "" : blocks.back() + "$") + std::string(source.token(index + 1));
      if (std::exchange(is_public, false)) {
        outline.public_classes.push_back(declared);
      }
    } else if (word == "{") {
      blocks.push_back(std::exchange(declared, ""));
    } else if (word == "}" && !blocks.empty()) {
      blocks.pop_back();
    } else if (word == "main" && source.token(index - 1) == "void") {
      // The class of a compact source file is named after the file.
      noteMainAt(source, index, blocks.empty() ? std::string(kCopyStem) : blocks.back(), outline);
    }
  }
  return outline;
}

}  // namespace

std::string findJavaMain(Source& source, Notes& notes) {
  Outline outline = outlineOf(source);
  // Only a public class must be named after its file.
  source.apply(outline.public_words);
  const std::vector<std::string>& classes =
      outline.classes_with_main.empty() ? outline.classes_with_bare_main : outline.classes_with_main;
  if (classes.empty()) {
    return {};
  }
  if (std::ranges::count(classes, kCopyStem) > 0) {
    return std::string(kCopyStem);
  }
  const auto preference = [&](const std::string& name) {
    return name == "Main" ? 2 : static_cast<int>(std::ranges::count(outline.public_classes, name));
  };
  std::string main_class = *std::ranges::max_element(classes, {}, preference);
  if (main_class != "Main") {
    notes.push_back(Note("The main method is in class {}.", main_class)
                        .advising(Note("Rename it to Main before submitting.")));
  }
  for (const std::string& name : outline.public_classes) {
    if (name != main_class && name != "Main") {
      notes.push_back(Note("Class {} is public, which only Main may be on the judge.", name));
    }
  }
  if (outline.package.empty()) {
    return main_class;
  }
  notes.push_back(Note("Line {} declares package {}.", outline.package_line, outline.package)
                      .advising(Note("Remove it before submitting.")));
  return outline.package + "." + main_class;
}

}  // namespace sharklab::runner

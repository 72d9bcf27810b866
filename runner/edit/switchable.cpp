#include "runner/edit/switchable.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace sharklab::runner {
namespace {

/// What the switches are written with. In each text, `{}` stands for the exit status.
struct Spelling {
  std::string_view head;
  std::string_view tail;
  std::string_view site;
  std::string_view edit;
  std::string_view burn;
};

// An edit may call the other `bisect`, which the program has not imported.
constexpr Spelling kPythonSpelling{// Untranslated: it is Python.
                                   .head = R"(from bisect import bisect_left, bisect_right
with open("sharklab_edit", "rb", 0) as _sharklab_order:
    _sharklab_site, _sharklab_edit, _sharklab_fuel = map(int, _sharklab_order.read().split())
_sharklab_burn = iter(range(_sharklab_fuel, -1, -1)).__next__
def _sharklab_stop():
    raise SystemExit({})
)",
                                   .site = "_sharklab_site",
                                   .edit = "_sharklab_edit",
                                   .burn = "_sharklab_burn() or _sharklab_stop()"};

// With no static initializer, the class can stay loaded in a warm runner, which zeroes its fields.
constexpr Spelling kJavaSpelling{.tail = R"(
final class SharklabEdit {{
  static int site, edit, fuel;
  static int site() {{
    if (fuel == 0) {{
      try (java.io.InputStream file = new java.io.FileInputStream("sharklab_edit")) {{
        byte[] bytes = new byte[64];
        java.lang.String[] order = new java.lang.String(bytes, 0, file.read(bytes)).split(" ");
        site = java.lang.Integer.parseInt(order[0]);
        edit = java.lang.Integer.parseInt(order[1]);
        fuel = java.lang.Integer.parseInt(order[2]);
      }} catch (java.io.IOException error) {{
        throw new java.io.UncheckedIOException(error);
      }}
    }}
    return site;
  }}
  static void burn() {{
    site();
    if (--fuel == 0) java.lang.System.exit({});
  }}
}}
)",
                                 .site = "SharklabEdit.site()",
                                 .edit = "SharklabEdit.edit",
                                 .burn = "SharklabEdit.burn();"};

// No header is included, since its names could clash with the program's. The constructor runs after the fork
// server's, and before the program's own.
constexpr Spelling kCSpelling{.head = R"(static int sharklab_site, sharklab_edit, sharklab_fuel;
extern void* sharklabOpen(const char*, const char*) __asm__("fopen");
extern int sharklabScan(void*, const char*, ...) __asm__("fscanf");
extern void sharklabExit(int) __asm__("_exit");
__attribute__((constructor(102))) static void sharklabReadOrder(void) {{
  sharklabScan(sharklabOpen("sharklab_edit", "r"), "%d %d %d", &sharklab_site, &sharklab_edit, &sharklab_fuel);
}}
static void sharklabBurn(void) {{ if (--sharklab_fuel == 0) sharklabExit({}); }}
)",
                              .site = "sharklab_site",
                              .edit = "sharklab_edit",
                              .burn = "sharklabBurn();"};

class SwitchWriter {
 public:
  SwitchWriter(const Tree& tree, std::span<const Edit> edits)
      : tree_(tree),
        edits_(edits),
        syntax_(tree.source().syntax()),
        spelling_(syntax_ == Syntax::kPython ? kPythonSpelling
                                             : (syntax_ == Syntax::kJava ? kJavaSpelling : kCSpelling)),
        written_{.versions = std::vector<Switchable::Version>(edits.size())} {
    for (std::size_t index = 0; index < edits.size(); ++index) {
      by_site_[edits[index].site].push_back(index);
    }
  }

  Switchable write() && {
    // Nothing may come before Python's `from __future__`.
    for (const Node& statement : tree_.root().children) {
      if (statement.kind == Node::Kind::kOtherStatement && statement.word == "future") {
        copyUpTo(statement.span.end);
        put("\n");
      }
    }
    put(fmt::format(fmt::runtime(spelling_.head), kOutOfFuelStatus));
    writeNode(tree_.root(), "");
    copyUpTo(tree_.source().text().size());
    put(fmt::format(fmt::runtime(spelling_.tail), kOutOfFuelStatus));
    return std::move(written_);
  }

 private:
  void put(std::string_view text) {
    written_.text += text;
    line_ += static_cast<int>(std::ranges::count(text, '\n'));
  }

  void copyUpTo(std::size_t offset) {
    if (offset > copied_) {
      put(tree_.source().text({std::exchange(copied_, offset), offset}));
    }
  }

  static bool burnsFuel(const Node& node) {
    if (node.role != Node::Role::kBody || !node.isStatement() || node.is_constant ||
        node.parent->is_constant) {
      return false;
    }
    // Java's `super()` must stay first.
    const bool is_free =
        node.children.empty() || (node.children[0].word != "super" && node.children[0].word != "this");
    return node.parent->kind == Node::Kind::kLoop || (node.parent->kind == Node::Kind::kFunction && is_free);
  }

  void writeNode(const Node& node, const std::string& indent) {
    if (syntax_ == Syntax::kPython && node.kind == Node::Kind::kBlock && !node.children.empty()) {
      writePythonBlock(node, indent);
      return;
    }
    const bool burns = syntax_ != Syntax::kPython && burnsFuel(node);
    if (burns) {
      copyUpTo(node.span.begin);
      put(fmt::format("{{{}", spelling_.burn));
    }
    if (const auto site = by_site_.find(&node); site != by_site_.end()) {
      writeSwitch(node, site->second, indent);
    } else {
      for (const Node& child : node.children) {
        writeNode(child, indent);
      }
    }
    if (burns) {
      copyUpTo(node.span.end);
      put("}");
    }
  }

  /// What stands before it on its line.
  [[nodiscard]] std::string_view before(const Node& statement) const {
    const std::string_view text = tree_.source().text({0, statement.span.begin});
    return text.substr(text.rfind('\n') + 1);
  }

  /// A switch needs lines of its own, so `if a: b; c` is spread over three.
  void writePythonBlock(const Node& block, const std::string& outer_indent) {
    // A class may begin with its decorators.
    const std::span statements(std::ranges::find_if(block.children, &Node::isStatement),
                               block.children.end());
    const std::string_view start = before(statements.front());
    std::string indent(start.substr(0, start.find_first_not_of(" \t")));
    if (indent != start) {
      indent = (indent.size() > outer_indent.size() ? indent : outer_indent) + " ";
    }
    bool owes_fuel = burnsFuel(block);
    for (const Node& statement : statements) {
      copyUpTo(statement.span.begin);
      if (before(statement).find_first_not_of(" \t") != std::string_view::npos) {
        put("\n" + indent);
      }
      if (std::exchange(owes_fuel, false)) {
        put(fmt::format("{}\n{}", spelling_.burn, indent));
      }
      writeNode(statement, indent);
    }
  }

  /// How a choice between versions is written: `{0}` is the test, `{1}` the version and `{2}` the indent.
  struct Choice {
    std::string_view open;
    std::string_view version;
    std::string_view close;
  };

  [[nodiscard]] Choice choiceFor(const Node& site) const {
    if (syntax_ == Syntax::kPython) {
      return site.isStatement() ? Choice{"if {0}:\n{2} if 0: pass\n", "{2} elif {0}: {1}\n", "{2}else: {1}"}
                                : Choice{"((\n", "({1}) if {0} else\n", "0) if {0} else ({1}))"};
    }
    if (site.isStatement()) {
      return {"{{if ({0}) {{\n", "if ({0}) {{{1}}} else\n", "{{{1}}}}} else {{{1}}}}}"};
    }
    // In C and C++, tests of different types must first become truth values.
    return syntax_ == Syntax::kC && site.role == Node::Role::kTest
               ? Choice{"({0} ? (\n", "{0} ? !!({1}) :\n", "0) : !!({1}))"}
               : Choice{"({0} ? (\n", "{0} ? ({1}) :\n", "({1})) : ({1}))"};
  }

  void writeSwitch(const Node& site, const std::vector<std::size_t>& indices, const std::string& indent) {
    const Choice choice = choiceFor(site);
    const std::string is_here = fmt::format("{} == {}", spelling_.site, ++sites_);
    copyUpTo(site.span.begin);
    put(fmt::format(fmt::runtime(choice.open), is_here, "", indent));
    for (const std::size_t index : indices) {
      const int first_line = line_;
      put(fmt::format(fmt::runtime(choice.version), fmt::format("{} == {}", spelling_.edit, index),
                      edits_[index].appliedTo(site, tree_), indent));
      written_.versions[index] = {sites_, first_line, line_ - 1};
    }
    put(fmt::format(fmt::runtime(choice.close), is_here, tree_.text(site), indent));
    copied_ = site.span.end;
  }

  const Tree& tree_;
  std::span<const Edit> edits_;
  Syntax syntax_;
  const Spelling& spelling_;
  std::map<const Node*, std::vector<std::size_t>> by_site_;
  Switchable written_;
  std::size_t copied_ = 0;
  int line_ = 1;
  int sites_ = 0;
};

}  // namespace

Switchable switchableSource(const Tree& tree, std::span<const Edit> edits) {
  return SwitchWriter(tree, edits).write();
}

}  // namespace sharklab::runner

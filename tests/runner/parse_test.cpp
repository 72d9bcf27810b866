#include "runner/parse/parse.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "support/error.hpp"
#include "tests/runner/written_program.hpp"

namespace sharklab::testing {
namespace {

using runner::Node;
using Kind = Node::Kind;
using NodeRole = Node::Role;

struct Parsed {
  Parsed(const std::string& name, std::string_view source, runner::ProgramOptions options = {})
      : program(folder.write(name, source), std::move(options)), tree(runner::parse(program)) {}

  /// The outermost node of that kind and text that comes first.
  [[nodiscard]] const Node& at(Kind kind, std::string_view text) const {
    std::vector<const Node*> found;
    tree->root().forEach([&](const Node& node) {
      if (node.kind == kind && tree->text(node) == text) {
        found.push_back(&node);
      }
    });
    if (found.empty()) {
      throw Error(fmt::format("no such node: {}", text));
    }
    return *found.front();
  }
  /// The texts of the children with that role, joined by bars.
  [[nodiscard]] std::string parts(const Node& node, NodeRole role = NodeRole::kPart) const {
    std::vector<std::string_view> texts;
    for (const Node& child : node.children) {
      if (child.role == role) {
        texts.push_back(tree->text(child));
      }
    }
    return fmt::to_string(fmt::join(texts, "|"));
  }
  /// A letter for each variable that a node with this word means, in the order of the text; 0 for none.
  [[nodiscard]] std::string meanings(std::string_view word) const {
    std::map<int, char> letters{{0, '0'}};
    std::string all;
    tree->root().forEach([&](const Node& node) {
      if (node.word == word &&
          (node.kind == Kind::kVariable || node.kind == Kind::kName || node.kind == Kind::kField)) {
        all += letters.emplace(node.variable, 'a' + letters.size() - 1).first->second;
      }
    });
    return all;
  }

  Folder folder;
  runner::Program program;
  std::unique_ptr<const runner::Tree> tree;
};

TEST(Tree, OrdersChildrenAndFindsTheirLines) {
  const runner::Tree tree({"a\nb\n", runner::Syntax::kPython},
                          "0\tblock\tpart\t0\t4\t0\t0\t\t\n"
                          "1\tname\tvalue\t2\t3\t7\t1\tb\tint\n"
                          "1\tname\tpart\t0\t1\t0\t0\ta\t\n");
  const Node& second = tree.root().children.at(1);
  EXPECT_EQ(tree.root().child(NodeRole::kValue), &second);
  EXPECT_EQ(second.enclosing(Kind::kBlock), &tree.root());
  EXPECT_EQ(std::tuple(second.line, second.word, second.type, second.variable, second.is_constant),
            std::tuple(2, "b", "int", 7, true));
  EXPECT_EQ(tree.root().last_line, 2);
}

TEST(Tree, RefusesWhatIsDamaged) {
  const std::string root = "0\tblock\tpart\t0\t3\t0\t0\t\t\n";
  const std::string name = "1\tname\tpart\t0\t2\t0\t0\ta\t\n";
  const std::string overlapping = name + name;
  for (const std::string& nodes : std::vector<std::string>{
           "", root + root, name, root + overlapping, root + "1\tname\tpart\t2\t4\t0\t0\ta\t\n",
           root + "1\tname\tpart\t2\t1\t0\t0\ta\t\n", root + "1\tnoun\tpart\t0\t1\t0\t0\ta\t\n",
           root + "1\tname", "0\tblock\tpart\t0\t9\t0\t0\t\t\n"}) {
    EXPECT_THROW(runner::Tree({"abcd", runner::Syntax::kC}, nodes), Error) << nodes;
  }
}

constexpr std::string_view kPythonToParse = R"(from __future__ import annotations
x = y = len("상어")
@staticmethod
def f(a, b=(1)):
    global y
    y += -1
    if a and (b or x) and 0 < a <= 9: return [x for x in range(x)]
    elif not a: raise Exception(f"{a + 1}")
    def g():
        nonlocal a
        a = sum(i for i in b[1:, 2])
    for i, j in sorted(b, key=g): pass
class C:
    def m(self): self.v = self.v if C().v else 1e9
)";

void expectPythonTree(const std::string& language) {
  const Parsed parsed("a.py", kPythonToParse, {.language = language});
  EXPECT_EQ(parsed.tree->root().children.front().word, "future");
  EXPECT_EQ(parsed.parts(parsed.at(Kind::kAssign, "x = y = len(\"상어\")"), NodeRole::kTarget), "x|y");
  EXPECT_EQ(parsed.parts(*parsed.at(Kind::kVariable, "a").parent, NodeRole::kParameter), "a|b=(1)");
  EXPECT_EQ(parsed.at(Kind::kUnary, "-1").children.at(0).kind, Kind::kNumber);
  EXPECT_EQ(parsed.parts(parsed.at(Kind::kBinary, "a and (b or x)")), "a|b or x");
  EXPECT_EQ(parsed.parts(parsed.at(Kind::kBinary, "0 < a <= 9")), "0 < a|9");
  const Node& negation = parsed.at(Kind::kUnary, "not a");
  EXPECT_EQ(std::tuple(negation.word, negation.line, negation.parent->role),
            std::tuple("!", 8, NodeRole::kElse));
  const Node& formatted = parsed.at(Kind::kOtherExpression, "f\"{a + 1}\"").children.at(0);
  EXPECT_EQ(std::tuple(formatted.word, formatted.is_constant), std::tuple("a", true));
  EXPECT_EQ(parsed.at(Kind::kOtherExpression, "i for i in b[1:, 2]").word, "comprehension");
  EXPECT_EQ(parsed.parts(parsed.at(Kind::kOtherExpression, "1:, 2")), "1|2");
  EXPECT_EQ(parsed.parts(parsed.at(Kind::kCall, "sorted(b, key=g)"), NodeRole::kArgument), "b|g");
  EXPECT_EQ(parsed.at(Kind::kList, "i, j").role, NodeRole::kTarget);
  EXPECT_EQ(parsed.at(Kind::kLiteral, "1e9").role, NodeRole::kElse);
  EXPECT_EQ(parsed.meanings("x"), "aabba");
  EXPECT_EQ(parsed.meanings("y"), "aa");
  EXPECT_EQ(parsed.meanings("a"), "aaaaaa");
  EXPECT_EQ(parsed.meanings("i"), "aab");
  EXPECT_EQ(parsed.meanings("v"), "aaa");
  EXPECT_EQ(parsed.meanings("g") + parsed.meanings("len"), "00");
}

TEST(Parse, Python) {
  expectPythonTree("python");
}

TEST(Parse, PyPy) {
  expectPythonTree("pypy");
}

TEST(Parse, Java) {
  const Parsed parsed("Main.java", R"(public class Main { // 상어 🦈
  static final int ONE = 1, K = ONE + 2, MOD = 1000000007, d[] = {-4};
  long n;
  Main(long n) { this(); this.n = n; }
  Main() {}
  static class Empty {}
  public static void main(String[] args) {
    byte small = 5;
    for (int i = 0, j /* j */ = 9; i < args.length; i++, j--)
      for (Integer n : new Integer[] {i}) if (n > 1e9) small += n % MOD;
    switch (small) { case K: System.out.println("a" + "b"); }
  }
})");
  EXPECT_EQ(parsed.parts(*parsed.at(Kind::kVariable, "ONE = 1").parent),
            "ONE = 1|K = ONE + 2|MOD = 1000000007|d[] = {-4}");
  EXPECT_EQ(parsed.at(Kind::kUnary, "-4").children.at(0).word, "4");
  EXPECT_EQ(parsed.at(Kind::kOtherStatement, "this();").word, "this");
  EXPECT_TRUE(parsed.at(Kind::kBlock, "{}").children.empty());
  EXPECT_TRUE(parsed.at(Kind::kBlock, "static class Empty {}").children.empty());
  const Node& loop = *parsed.at(Kind::kBinary, "i < args.length").parent;
  EXPECT_EQ(parsed.parts(*loop.child(NodeRole::kStart)), "i = 0|j /* j */ = 9");
  EXPECT_EQ(parsed.parts(loop, NodeRole::kStep), "i++|j--");
  EXPECT_EQ(loop.child(NodeRole::kBody)->child(NodeRole::kTarget)->type, "java.lang.Integer");
  EXPECT_EQ(parsed.at(Kind::kBinary, "n > 1e9").parent->kind, Kind::kIf);
  EXPECT_EQ(parsed.at(Kind::kField, "args.length").type + parsed.at(Kind::kField, "this.n").type +
                parsed.at(Kind::kLiteral, "1e9").type,
            "intlongreal");
  EXPECT_EQ(parsed.at(Kind::kBinary, R"("a" + "b")").parent->word, "println");
  EXPECT_EQ(parsed.meanings("n"), "ababccc");
  EXPECT_EQ(parsed.meanings("out"), "0");
  // A label, what it is computed from, and a value that is narrowed.
  EXPECT_TRUE(parsed.at(Kind::kName, "K").is_constant);
  EXPECT_TRUE(parsed.at(Kind::kNumber, "1").is_constant);
  EXPECT_TRUE(parsed.at(Kind::kNumber, "5").is_constant);
  EXPECT_FALSE(parsed.at(Kind::kNumber, "1000000007").is_constant);
}

TEST(Parse, CppWithMacros) {
  const Parsed parsed("a.cpp", R"(#include <bits/stdc++.h>
using namespace std; // 상어
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
#define all(v) v.begin(), v.end()
#define MAX 100 + 5
#define pb push_back
#define FAST ios::sync_with_stdio(0); cin.tie(0);
#define TESTS int t; cin >> t; while (t--)
const int N = 10, MOD = 1e9 + 7;
bitset<N> seen;
constexpr int twice(int x) { return x * 2; }
template <class T> struct Box { T item; T get() { return item; } };
main() {
  FAST
  int n = INT_MAX;
  cin >> n;
  int gcc_only[n] = {0};
  vector<int> v(n, 3);
  rep(i, n) rep(j, i) v[i] += j * MAX;
  sort(all(v), [](int a, int b) { return a > b; });
  for (int i = 0;; i++, n--) if (not i) break; else v.pb(gcc_only[i] % MOD);
  TESTS { vector<Box<int>> boxes(1); boxes.begin()->item = -1; }
})");
  EXPECT_EQ(parsed.at(Kind::kOtherStatement, "FAST").word, "macro");
  EXPECT_EQ(parsed.at(Kind::kOtherExpression, "INT_MAX").word, "macro");
  EXPECT_EQ(parsed.at(Kind::kBinary, "cin >> n").word, ">>");
  EXPECT_EQ(parsed.parts(parsed.at(Kind::kVariable, "v(n, 3)"), NodeRole::kArgument), "n|3");
  const Node& inner = parsed.at(Kind::kLoop, "rep(j, i) v[i] += j * MAX;");
  EXPECT_EQ(inner.role, NodeRole::kBody);
  EXPECT_EQ(inner.child(NodeRole::kTest), nullptr);
  EXPECT_EQ(parsed.parts(inner, NodeRole::kTarget) + parsed.parts(inner), "ji");
  EXPECT_EQ(parsed.at(Kind::kIndex, "v[i]").type, "long");
  // This is (j * 100) + 5, so MAX is no operand.
  EXPECT_EQ(parsed.parts(parsed.at(Kind::kOtherExpression, "j * MAX")), "j");
  EXPECT_EQ(parsed.parts(*parsed.at(Kind::kName, "sort").parent, NodeRole::kArgument),
            "v|[](int a, int b) { return a > b; }");
  const Node& loop = *parsed.at(Kind::kUnary, "not i").enclosing(Kind::kLoop);
  EXPECT_EQ(parsed.parts(loop, NodeRole::kStart) + parsed.parts(loop, NodeRole::kTest) +
                parsed.parts(loop, NodeRole::kStep),
            "int i = 0;i++|n--");
  EXPECT_EQ(parsed.at(Kind::kAction, "v.pb(gcc_only[i] % MOD);").children.at(0).word, "push_back");
  const Node& item = parsed.at(Kind::kField, "boxes.begin()->item");
  EXPECT_EQ(parsed.parts(item), "boxes.begin()");
  EXPECT_EQ(item.enclosing(Kind::kLoop)->word, "while");
  EXPECT_EQ(parsed.meanings("i"), "aaabbbb");
  EXPECT_EQ(parsed.meanings("item"), "aaa");
  EXPECT_EQ(parsed.meanings("gcc_only") + parsed.meanings("cin"), "aa0");
  EXPECT_TRUE(parsed.at(Kind::kNumber, "10").is_constant);
  EXPECT_TRUE(parsed.at(Kind::kBinary, "x * 2").is_constant);
  EXPECT_FALSE(parsed.at(Kind::kBinary, "1e9 + 7").is_constant);
}

TEST(Parse, CWithItsFlagsAndHeaders) {
  const Folder headers;
  const std::filesystem::path header = headers.write("mine.h", "typedef long wide;\n");
  const Parsed parsed("a.c", R"(#include <stddef.h>
#include <mine.h>
int table[4], global = 5;
int main(void) {
  wide n = 6;
  int sized[n + 1], *none = 0;
  int nested(void) { return 0; }
#if defined(ONLINE_JUDGE) && LEVEL == 2
  switch (n) { case 7: do n--; while (n); }
#endif
  return nested();
})",
                      {.flags = {"-D", "LEVEL=2", "-O1"}, .include_folders = {header.parent_path()}});
  EXPECT_EQ(parsed.at(Kind::kVariable, "n = 6").type, "long");
  EXPECT_EQ(parsed.parts(parsed.at(Kind::kLoop, "do n--; while (n);"), NodeRole::kBody), "n--;");
  EXPECT_EQ(parsed.at(Kind::kJump, "return nested();").line, 11);
  for (const char* number : {"4", "5", "0", "7"}) {
    EXPECT_TRUE(parsed.at(Kind::kNumber, number).is_constant) << number;
  }
  EXPECT_FALSE(parsed.at(Kind::kNumber, "6").is_constant);
  EXPECT_FALSE(parsed.at(Kind::kBinary, "n + 1").is_constant);
}

TEST(Parse, FunctionsSeeWhatTheirDriversSupply) {
  const runner::ProgramOptions options{.call = Call{.name = "top", .parameters = {"root"}}};
  const Parsed java("a.java", "class Solution { int top(TreeNode root) { return root.val; } }", options);
  EXPECT_EQ(java.at(Kind::kField, "root.val").type, "int");
  const Parsed cpp(
      "a.cpp", "class Solution { public: int top(TreeNode* root) { return max(root->val, 1); } };", options);
  EXPECT_EQ(cpp.at(Kind::kCall, "max(root->val, 1)").type, "int");
}

TEST(Parse, NamesThePackageWhenClangLacksAHeader) {
  try {
    const Parsed parsed("a.c", "#ifdef __clang__\n#include <absent.h>\n#endif\nint main(void) {}\n");
    FAIL() << "it was parsed";
  } catch (const Error& error) {
    EXPECT_THAT(error.what(), ::testing::AllOf(::testing::HasSubstr("apt install libclang"),
                                               ::testing::HasSubstr("absent.h")));
  }
}

}  // namespace
}  // namespace sharklab::testing

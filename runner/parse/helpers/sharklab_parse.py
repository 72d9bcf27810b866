"""Usage: sharklab_parse.py SOURCE OUTPUT. Writes a Python source's nodes, in the form that tree.cpp gives."""

from __future__ import annotations

import ast
import itertools
import re
import sys
from typing import Any, Iterable, Iterator

from sharklab_scopes import Scope

OPERATORS = {
    "Add": "+", "Sub": "-", "Mult": "*", "MatMult": "@", "Div": "/", "FloorDiv": "//", "Mod": "%",
    "Pow": "**", "LShift": "<<", "RShift": ">>", "BitOr": "|", "BitXor": "^", "BitAnd": "&",
    "And": "and", "Or": "or", "Not": "!", "Invert": "~", "UAdd": "+", "USub": "-",
    "Eq": "==", "NotEq": "!=", "Lt": "<", "LtE": "<=", "Gt": ">", "GtE": ">=",
    "Is": "is", "IsNot": "is not", "In": "in", "NotIn": "not in",
}
KEYWORDS = {"Pass": "pass", "Assert": "assert", "Delete": "del", "TryStar": "try", "Try": "try",
            "Match": "match"}
COMMENT_OR_MARK = re.compile(rb"#[^\r\n]*|[^\s\\]")


def operator_of(operator: ast.AST) -> str:
    return OPERATORS[type(operator).__name__]


class Node:
    def __init__(self, kind: str, span: tuple[int, int], word: str = "", children: Iterable[Node] = ()):
        self.kind = kind
        self.role = "part"
        self.begin, self.end = span
        self.word = word
        self.children = list(children)
        self.scope: Scope | None = None  # In which `word` is looked up, once every scope is complete.
        self.is_constant = False

    def acting_as(self, role: str) -> Node:
        self.role = role
        return self

    def walk(self, depth: int = 0) -> Iterator[tuple[int, Node]]:
        yield depth, self
        for child in self.children:
            yield from child.walk(depth + 1)

    def variable(self) -> tuple[Scope, str] | None:
        if self.scope is None:
            return None
        if self.kind == "field":
            holder = self.children[0]
            return self.scope.field(holder.word if holder.kind == "name" else "", self.word)
        return self.scope.variable(self.word)


class Text:
    """Finds what `ast` has no position for."""

    def __init__(self, data: bytes):
        self.data = data
        self.line_starts = [0, 0, *itertools.accumulate(map(len, data.splitlines(keepends=True)))]

    def span(self, tree: Any) -> tuple[int, int]:
        return (self.line_starts[tree.lineno] + tree.col_offset,
                self.line_starts[tree.end_lineno] + tree.end_col_offset)

    def marks(self, mark: bytes, begin: int, end: int) -> list[int]:
        """Where `mark` stands outside comments, in a stretch that has no string."""
        tokens = COMMENT_OR_MARK.finditer(self.data, begin, end)
        return [token.start() for token in tokens if token[0] == mark]

    def past_parentheses(self, begin: int, count: int) -> int:
        return self.marks(b")", begin, len(self.data))[count - 1] + 1 if count else begin


class Converter:
    def __init__(self, text: Text):
        self.text = text
        self.scope = Scope(None, "module")

    def visit(self, tree: ast.AST) -> Node:
        node: Node = getattr(self, "visit_" + type(tree).__name__, self.visit_other)(tree)
        return node

    def node(self, kind: str, tree: ast.AST, word: str = "", children: Iterable[Node] = ()) -> Node:
        return Node(kind, self.text.span(tree), word, children)

    def each(self, role: str, *trees: ast.AST | None) -> list[Node]:
        return [self.visit(tree).acting_as(role) for tree in trees if tree is not None]

    def block(self, role: str, statements: list[ast.stmt]) -> list[Node]:
        nodes = self.each("part", *statements)
        return [Node("block", (nodes[0].begin, nodes[-1].end), "", nodes).acting_as(role)] if nodes else []

    def parts(self, tree: ast.AST) -> list[Node]:
        if isinstance(tree, ast.ExceptHandler) and tree.name:
            self.scope.variables.add(tree.name)
        nodes = []
        for name, value in ast.iter_fields(tree):
            items = value if isinstance(value, list) else [value]
            if items and isinstance(items[0], ast.stmt):
                nodes += self.block({"body": "body", "orelse": "else"}.get(name, "part"), items)
                continue
            for item in items:
                if name == "pattern":
                    self.scope.variables.update(captures_in(item))
                elif isinstance(item, ast.expr) and not isinstance(item, ast.Slice):
                    nodes.append(self.visit(item))
                elif isinstance(item, ast.AST):
                    nodes += self.parts(item)
        return nodes

    def visit_other(self, tree: ast.AST) -> Node:
        kind = "expression" if isinstance(tree, ast.expr) else "statement"
        return self.node(kind, tree, KEYWORDS.get(type(tree).__name__, ""), self.parts(tree))

    # Definitions

    def visit_Module(self, tree: ast.Module) -> Node:
        return Node("block", (0, len(self.text.data)), "", self.each("part", *tree.body))

    def definition(self, kind: str, tree: ast.FunctionDef | ast.ClassDef, children: list[Node]) -> Node:
        self.scope.definitions.add(tree.name)
        decorators = self.each("part", *tree.decorator_list)
        node = self.node(kind, tree, tree.name, decorators + children)
        if decorators:
            node.begin = self.text.data.rindex(b"@", 0, decorators[0].begin)
        return node

    def visit_ClassDef(self, tree: ast.ClassDef) -> Node:
        outer, self.scope = self.scope, Scope(self.scope, "class")
        members = self.each("part", *tree.body)
        self.scope = outer
        return self.definition("block", tree, members)

    def parameters(self, arguments: ast.arguments, scope: Scope) -> list[Node]:
        positional = arguments.posonlyargs + arguments.args
        defaults: dict[ast.arg, ast.expr | None] = dict(zip(positional[::-1], arguments.defaults[::-1]))
        defaults.update(zip(arguments.kwonlyargs, arguments.kw_defaults))
        scope.first_parameter = positional[0].arg if positional else None
        nodes = []
        others = [arguments.vararg, *arguments.kwonlyargs, arguments.kwarg]
        for parameter in [*positional, *filter(None, others)]:
            node = self.node("variable", parameter, parameter.arg)
            node.children = self.each("value", defaults.get(parameter))
            for value in node.children:
                opened = len(self.text.marks(b"(", node.end, value.begin))
                node.end = self.text.past_parentheses(value.end, opened)
            node.scope = scope
            scope.variables.add(parameter.arg)
            nodes.append(node.acting_as("parameter"))
        return nodes

    def inside_function(self, arguments: ast.arguments, body: list[ast.stmt] | ast.expr) -> list[Node]:
        outer, inner = self.scope, Scope(self.scope, "function")
        nodes = self.parameters(arguments, inner)
        self.scope = inner
        nodes += self.block("body", body) if isinstance(body, list) else self.each("body", body)
        self.scope = outer
        return nodes

    def visit_FunctionDef(self, tree: Any) -> Node:
        return self.definition("function", tree, self.inside_function(tree.args, tree.body))

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, tree: ast.Lambda) -> Node:
        return self.node("function", tree, "", self.inside_function(tree.args, tree.body))

    # Statements

    def visit_If(self, tree: ast.If) -> Node:
        children = self.each("test", tree.test) + self.block("body", tree.body)
        is_elif = (tree.orelse and isinstance(tree.orelse[0], ast.If)
                   and self.text.data.startswith(b"elif", self.text.span(tree.orelse[0])[0]))
        children += self.each("else", *tree.orelse) if is_elif else self.block("else", tree.orelse)
        return self.node("if", tree, "", children)

    def loop(self, tree: ast.For | ast.While, word: str, header: list[Node]) -> Node:
        bodies = self.block("body", tree.body) + self.block("else", tree.orelse)
        return self.node("loop", tree, word, header + bodies)

    def visit_While(self, tree: ast.While) -> Node:
        return self.loop(tree, "while", self.each("test", tree.test))

    def visit_For(self, tree: Any) -> Node:
        return self.loop(tree, "for", self.each("target", tree.target) + self.each("value", tree.iter))

    visit_AsyncFor = visit_For

    def visit_Break(self, tree: ast.Break) -> Node:
        return self.node("jump", tree, "break")

    def visit_Continue(self, tree: ast.Continue) -> Node:
        return self.node("jump", tree, "continue")

    def visit_Return(self, tree: ast.Return) -> Node:
        return self.node("jump", tree, "return", self.each("value", tree.value))

    def visit_Raise(self, tree: ast.Raise) -> Node:
        return self.node("jump", tree, "throw", self.each("value", tree.exc) + self.each("part", tree.cause))

    def visit_Expr(self, tree: ast.Expr) -> Node:
        return self.node("action", tree, "", self.each("value", tree.value))

    def assignment(self, tree: ast.stmt, operator: str, value: ast.expr, *targets: ast.expr) -> Node:
        node = self.node("assign", tree, operator, self.each("target", *targets) + self.each("value", value))
        return self.node("action", tree, "", [node.acting_as("value")])

    def visit_Assign(self, tree: ast.Assign) -> Node:
        return self.assignment(tree, "=", tree.value, *tree.targets)

    def visit_AugAssign(self, tree: ast.AugAssign) -> Node:
        return self.assignment(tree, operator_of(tree.op) + "=", tree.value, tree.target)

    def visit_AnnAssign(self, tree: ast.AnnAssign) -> Node:
        if tree.value is not None:
            return self.assignment(tree, "=", tree.value, tree.target)
        self.visit(tree.target)  # It declares the name.
        return self.node("statement", tree)

    def visit_With(self, tree: Any) -> Node:
        children = []
        for item in tree.items:
            children += self.each("value", item.context_expr) + self.each("target", item.optional_vars)
        return self.node("statement", tree, "with", children + self.block("body", tree.body))

    visit_AsyncWith = visit_With

    def visit_Import(self, tree: Any) -> Node:
        self.scope.definitions.update(alias.asname or alias.name.partition(".")[0] for alias in tree.names)
        is_future = getattr(tree, "module", "") == "__future__"
        return self.node("statement", tree, "future" if is_future else "import")

    visit_ImportFrom = visit_Import

    def visit_Global(self, tree: ast.Global) -> Node:
        self.scope.globals.update(tree.names)
        return self.node("statement", tree, "global")

    def visit_Nonlocal(self, tree: ast.Nonlocal) -> Node:
        self.scope.nonlocals.update(tree.names)
        return self.node("statement", tree, "nonlocal")

    def visit_TypeAlias(self, tree: Any) -> Node:
        self.scope.definitions.add(tree.name.id)
        return self.node("statement", tree, "type")

    # Expressions

    def visit_Name(self, tree: ast.Name) -> Node:
        if not isinstance(tree.ctx, ast.Load):
            self.scope.assign(tree.id)
        node = self.node("name", tree, tree.id)
        node.scope = self.scope
        return node

    def visit_Attribute(self, tree: ast.Attribute) -> Node:
        if isinstance(tree.ctx, ast.Store) and isinstance(tree.value, ast.Name):
            self.scope.assign_field(tree.value.id, tree.attr)
        node = self.node("field", tree, tree.attr, self.each("part", tree.value))
        node.scope = self.scope
        return node

    def visit_Constant(self, tree: ast.Constant) -> Node:
        if type(tree.value) is int and tree.value.bit_length() < 4096:  # str() refuses far longer ones.
            return self.node("number", tree, str(tree.value))
        return self.node("literal", tree)

    def visit_JoinedStr(self, tree: Any) -> Node:
        """Positions in an f-string are unreliable, so only its names are kept, and they have no text."""
        node = self.node("expression", tree)
        for part in self.parts(tree):
            node.children += [below for _, below in part.walk() if below.kind == "name"]
        for name in node.children:
            name.begin = name.end = node.begin
            name.role = "part"
            name.is_constant = True
        return node

    visit_TemplateStr = visit_JoinedStr

    def visit_UnaryOp(self, tree: ast.UnaryOp) -> Node:
        return self.node("unary", tree, operator_of(tree.op), self.each("part", tree.operand))

    def chain(self, tree: ast.expr, operators: Iterable[ast.AST], *operands: ast.expr) -> Node:
        begin, end = self.text.span(tree)
        left, *others = self.each("part", *operands)
        for operator, right, following in zip(operators, others, [*others[1:], None]):
            closing = self.text.marks(b")", right.end, following.begin) if following else [end - 1]
            left = Node("binary", (begin, closing[-1] + 1 if closing else right.end), operator_of(operator),
                        [left, right])
        return left

    def visit_BinOp(self, tree: ast.BinOp) -> Node:
        return self.chain(tree, [tree.op], tree.left, tree.right)

    def visit_BoolOp(self, tree: ast.BoolOp) -> Node:
        return self.chain(tree, itertools.repeat(tree.op), *tree.values)

    def visit_Compare(self, tree: ast.Compare) -> Node:
        return self.chain(tree, tree.ops, tree.left, *tree.comparators)

    def visit_NamedExpr(self, tree: ast.NamedExpr) -> Node:
        inner = self.scope
        while self.scope.kind == "comprehension" and self.scope.parent:
            self.scope = self.scope.parent
        target = self.each("target", tree.target)
        self.scope = inner
        return self.node("assign", tree, ":=", target + self.each("value", tree.value))

    def visit_IfExp(self, tree: ast.IfExp) -> Node:
        values = self.each("body", tree.body) + self.each("else", tree.orelse)
        return self.node("choice", tree, "", self.each("test", tree.test) + values)

    def visit_Subscript(self, tree: Any) -> Node:
        node = self.node("index", tree, "", self.each("part", tree.value))
        index = tree.slice.value if type(tree.slice).__name__ == "Index" else tree.slice  # Python 3.8
        axes = getattr(index, "elts", None) or getattr(index, "dims", [index])
        if any(isinstance(axis, ast.Slice) for axis in axes):
            brackets = self.text.marks(b"[", node.children[0].end, node.end)
            begin = brackets[0] + 1 if brackets else node.begin
            node.children.append(Node("expression", (begin, node.end - 1), "slice", self.parts(index)))
        else:
            node.children += self.each("part", index)
        return node

    def visit_Call(self, tree: ast.Call) -> Node:
        callee = self.visit(tree.func)
        is_named = callee.kind in ("name", "field")
        if callee.kind == "field":
            callee.scope = None
        arguments = self.each("argument", *tree.args, *(keyword.value for keyword in tree.keywords))
        return self.node("call", tree, callee.word if is_named else "",
                         [callee.acting_as("callee" if is_named else "part"), *arguments])

    def visit_List(self, tree: Any) -> Node:
        return self.node("list", tree, "", self.each("part", *tree.elts))

    visit_Tuple = visit_Set = visit_List

    def visit_ListComp(self, tree: Any) -> Node:
        children = self.each("value", tree.generators[0].iter)
        outer, self.scope = self.scope, Scope(self.scope, "comprehension")
        children += self.each("value", *(generator.iter for generator in tree.generators[1:]))
        for generator in tree.generators:
            children += self.each("target", generator.target) + self.each("test", *generator.ifs)
        results = [tree.key, tree.value] if isinstance(tree, ast.DictComp) else [tree.elt]
        children += self.each("body", *results)
        self.scope = outer
        return self.node("expression", tree, "comprehension", children)

    visit_SetComp = visit_DictComp = visit_ListComp

    def visit_GeneratorExp(self, tree: ast.GeneratorExp) -> Node:
        node = self.visit_ListComp(tree)
        # Its parentheses may be those of a call.
        node.begin += 1
        node.end -= 1
        return node


def captures_in(pattern: ast.AST) -> Iterator[str]:
    for tree in ast.walk(pattern):
        yield from filter(None, [getattr(tree, "name", None), getattr(tree, "rest", None)])


def main(source: str, output: str) -> None:
    sys.setrecursionlimit(20000)
    with open(source, "rb") as file:
        data = file.read()
    root = Converter(Text(data)).visit(ast.parse(data))
    numbers: dict[tuple[Scope, str] | None, int] = {None: 0}
    with open(output, "w", encoding="utf-8") as nodes:
        for depth, node in root.walk():
            number = numbers.setdefault(node.variable(), len(numbers))
            print(depth, node.kind, node.role, node.begin, node.end, number, int(node.is_constant),
                  node.word, "", sep="\t", file=nodes)


if __name__ == "__main__":
    main(*sys.argv[1:])

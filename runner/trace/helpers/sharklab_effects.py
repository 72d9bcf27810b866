"""What each line of a Python program could change, so that the tracer looks at nothing else."""

from __future__ import annotations

import ast
import builtins

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
BUILTINS_THAT_MAY_MUTATE = {"delattr", "eval", "exec", "filter", "map", "next", "setattr"}


class Effects:
    def __init__(self) -> None:
        self.names: list[str] = []  # Those that it may bind, in an order that no hash seed changes.
        self.mutates = False  # Whether it may change a container, other than by running lines of the program.
        self.has_comprehension = False


def parts_of(statement: ast.AST) -> list[ast.AST]:
    """A statement and its expressions, without the statements nested in it."""
    parts = [statement]
    for part in parts:
        parts.extend(child for child in ast.iter_child_nodes(part) if not isinstance(child, ast.stmt))
    return parts


def may_mutate(node: ast.AST, harmless_calls: set[str], reads_insert: bool) -> bool:
    if isinstance(node, ast.Call):
        return not isinstance(node.func, ast.Name) or node.func.id not in harmless_calls
    if isinstance(node, ast.Subscript) and reads_insert:
        return True
    return isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load)


def name_bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    return getattr(node, "name", None)  # As in `case [first, *_]`.


def effects_by_line(source: bytes) -> list[Effects]:
    """Each line of a statement gets the effects of all of it, as versions differ on where those happen."""
    nodes = list(ast.walk(ast.parse(source)))
    harmless_calls = set(vars(builtins)) - BUILTINS_THAT_MAY_MUTATE
    harmless_calls -= {name_bound_by(node) for node in nodes}
    harmless_calls |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    reads_insert = b"defaultdict" in source
    lines = [Effects() for _ in range(source.count(b"\n") + 2)]
    for parts in (parts_of(node) for node in nodes if isinstance(node, ast.stmt)):
        names = set(filter(None, map(name_bound_by, parts)))
        mutates = any(may_mutate(part, harmless_calls, reads_insert) for part in parts)
        has_comprehension = any(isinstance(part, COMPREHENSIONS) for part in parts)
        for line in {part.lineno for part in parts if hasattr(part, "lineno")}:
            lines[line].names = sorted(names.union(lines[line].names))
            lines[line].mutates |= mutates
            lines[line].has_comprehension |= has_comprehension
    return lines

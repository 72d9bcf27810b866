"""Which variable a name means, by Python's rules. Ask only after every assignment has been noted."""

from __future__ import annotations


class Scope:
    def __init__(self, parent: Scope | None, kind: str):
        self.parent = parent
        self.kind = kind  # "module", "class", "function" or "comprehension"
        self.module: Scope = parent.module if parent else self
        self.classes: list[Scope] = parent.classes if parent else []  # All of the file's.
        self.variables: set[str] = set()
        self.definitions: set[str] = set()  # Functions, classes and imports.
        self.globals: set[str] = set()
        self.nonlocals: set[str] = set()
        self.fields: set[str] = set()  # What a class's methods assign to `self`.
        self.first_parameter: str | None = None
        if kind == "class":
            self.classes.append(self)

    def assign(self, name: str) -> None:
        if name not in self.nonlocals:
            (self.module if name in self.globals else self).variables.add(name)

    def assign_field(self, holder: str, name: str) -> None:
        owner = self.class_of(holder)
        if owner:
            owner.fields.add(name)

    def class_of(self, name: str) -> Scope | None:
        """The class, if `name` is the `self` of one of its methods."""
        scope = self.owner(name)
        is_self = scope.first_parameter == name and scope.parent and scope.parent.kind == "class"
        return scope.parent if is_self else None

    def owner(self, name: str) -> Scope:
        scope = self
        while scope.parent and name not in scope.globals:
            is_visible = scope is self or scope.kind != "class"
            if is_visible and (name in scope.variables or name in scope.definitions):
                return scope
            scope = scope.parent
        return self.module

    def variable(self, name: str) -> tuple[Scope, str] | None:
        scope = self.owner(name)
        return (scope, name) if name in scope.variables else None

    def field(self, holder: str, name: str) -> tuple[Scope, str] | None:
        """Types are unknown, so a field of anything but `self` is known only if one class alone has it."""
        owners = [scope for scope in self.classes if name in scope.fields or name in scope.variables]
        own = self.class_of(holder)
        if own and own in owners:
            return own, name
        return (owners[0], name) if len(owners) == 1 else None

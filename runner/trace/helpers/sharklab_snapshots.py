"""Deep copies of a Python program's values, and the numbers in which two of them differ.

A snapshot is equal to its value until that changes. So the usual check is one `==`, at the speed of C.
"""

from __future__ import annotations

from array import array
from collections import deque
from functools import lru_cache
from itertools import compress, count
from operator import ne
from types import MemberDescriptorType
from typing import Any, Callable

MOST_LEVELS = 5
MOST_ELEMENTS = 25_000
LARGEST_NUMBER = 2**63 - 1
UNRECORDED = -(2**63)  # Stands for a number that no record can hold, such as 5.5.
SCALARS = frozenset({int, bool, float, str, bytes, type(None)})
LENGTH = object()  # The key of a sequence's length, among its parts.
PRESENT = object()  # The key of the 1 which says that an object, a dict or a set is there.
NANOSECONDS_TO_COMPARE = 5  # For each element.
NANOSECONDS_TO_COPY = 300
ELEMENTS_PER_RECORD = 300  # One costs as much to compare, as that takes Python code.

Report = Callable[[str, int], None]


class TooLarge(Exception):
    pass


class Unfollowed:
    """Stands for a file, a function or the like, or for what lies too deep."""

    def __init__(self, kind: type) -> None:
        self.kind = kind

    def __eq__(self, other: object) -> bool:
        return type(other) is self.kind or type(other) is Unfollowed


class Record:
    """Stands for an instance of one of the program's classes, whose own `==` is not to be called."""

    def __init__(self, kind: type, fields: dict[str, Any]) -> None:
        self.kind = kind
        self.fields = fields

    def __eq__(self, other: object) -> bool:
        if type(other) is self.kind:
            return self.fields == fields_of(other)
        return type(other) is Record and self.fields == other.fields


@lru_cache(maxsize=None)
def slots_of(kind: Any) -> list[str]:
    members = (member for base in kind.__mro__[:-1] for member in vars(base).items())
    return [name for name, member in members if isinstance(member, MemberDescriptorType)]


def fields_of(instance: Any) -> dict[str, Any]:
    kind: Any = type(instance)
    if tuple in kind.__mro__:
        return dict(zip(instance._fields, instance))
    fields: dict[str, Any] = {}
    for name in slots_of(kind) or ["__dict__"]:
        try:
            fields[name] = object.__getattribute__(instance, name)
        except AttributeError:
            continue  # A slot that is not yet set.
    return dict(fields.get("__dict__", fields))


class Copier:
    """Takes one snapshot, or the parts of one that have changed. Raises TooLarge."""

    def __init__(self) -> None:
        self.elements = 0
        self.records = 0

    def nanoseconds_to_compare(self) -> int:
        return NANOSECONDS_TO_COMPARE * (self.elements + ELEMENTS_PER_RECORD * self.records)

    def nanoseconds_spent(self) -> int:
        return NANOSECONDS_TO_COPY * self.elements + self.nanoseconds_to_compare()

    def copy(self, value: Any, level: int) -> Any:
        kind: type = type(value)
        if kind in SCALARS:
            if kind in (str, bytes):
                self.take_room(len(value))
            return value
        if issubclass(kind, int):
            return int.__index__(value)
        if level == MOST_LEVELS:
            return Unfollowed(kind)
        if issubclass(kind, dict):
            return self.copy_items(value, level)
        if issubclass(kind, (set, frozenset, bytearray, array)):
            self.take_room(len(value))
            return set(value) if issubclass(kind, (set, frozenset)) else value[:]
        is_named_tuple = issubclass(kind, tuple) and hasattr(kind, "_fields")
        for sequence in (list, tuple, deque):
            if issubclass(kind, sequence) and not is_named_tuple:
                return sequence(self.copy_all(value, level))
        if is_named_tuple or kind.__module__ == "__main__":
            self.records += 1
            return Record(kind, self.copy_items(fields_of(value), level))
        return Unfollowed(kind)

    def copy_items(self, items: dict[Any, Any], level: int) -> dict[Any, Any]:
        return dict(zip(items, self.copy_all(dict.values(items), level)))

    def copy_all(self, elements: Any, level: int) -> Any:
        self.take_room(len(elements))
        if SCALARS.issuperset(map(type, elements)):
            return elements
        return [self.copy(element, level + 1) for element in elements]

    def take_room(self, elements: int) -> None:
        if self.elements + elements > MOST_ELEMENTS:
            raise TooLarge
        self.elements += elements


def number_in(snapshot: Any) -> int:
    kind = type(snapshot)
    if kind is int or kind is bool or (kind is float and snapshot.is_integer()):
        return int(snapshot) if abs(snapshot) <= LARGEST_NUMBER else UNRECORDED
    if kind is float or (kind is Unfollowed and hasattr(snapshot.kind, "__float__")):
        return UNRECORDED
    return ord(snapshot) if kind is str and len(snapshot) == 1 else 0


def parts_of(snapshot: Any) -> dict[Any, Any]:
    kind = type(snapshot)
    if kind is Record:
        return {PRESENT: 1, **snapshot.fields}
    if kind is dict:
        return {PRESENT: 1, **snapshot}
    if kind is set:
        return {PRESENT: 1, **dict.fromkeys(snapshot, 1)}
    if kind in (list, deque, bytearray, array, tuple):
        return {LENGTH: len(snapshot), **dict(enumerate(snapshot))}
    if kind is bytes or (kind is str and len(snapshot) > 1):
        return dict(enumerate(snapshot))
    return {}


def steps_to(key: Any) -> str | None:
    """A key that is a word counts as a field. None for a key that no path can hold."""
    if key is LENGTH:
        return "/#"
    if key is PRESENT:
        return "/?"
    if isinstance(key, str) and key.isidentifier():
        return f"/.{key}"
    if isinstance(key, int) or number_in(key) not in (0, UNRECORDED):
        return f"/{number_in(key)}"
    if isinstance(key, tuple) and key:
        steps = [steps_to(part) for part in key]
        return None if None in steps else "".join(map(str, steps))
    return None


def report_differences(old: Any, new: Any, path: str, report: Report) -> None:
    number = number_in(new)
    if number != number_in(old):
        report(path, number)
    if type(old) is int and type(new) is int:
        return
    before, after = parts_of(old), parts_of(new)
    changed = [key for key, part in after.items() if before.get(key, 0) != part]
    for key in changed + [key for key in before if key not in after]:
        steps = steps_to(key)
        if steps is not None:
            report_differences(before.get(key, 0), after.get(key, 0), path + steps, report)


def updated(snapshot: Any, value: Any, copier: Copier, report: Report, path: str = "", level: int = 0) -> Any:
    """The snapshot of a value that has changed, which reuses the old one. Raises TooLarge."""
    if type(snapshot) is list and type(value) is list and len(snapshot) == len(value):
        for index in compress(count(), map(ne, snapshot, value)):
            step = f"{path}/{index}"
            snapshot[index] = updated(snapshot[index], value[index], copier, report, step, level + 1)
        return snapshot
    copy = value if type(value) is int else copier.copy(value, level)
    report_differences(snapshot, copy, path, report)
    return copy

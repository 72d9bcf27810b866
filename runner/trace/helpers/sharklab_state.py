"""Follows the lines and the variables of a Python program, through sys.settrace."""

from __future__ import annotations

from functools import partial
from types import CodeType, FrameType
from typing import Any

from sharklab_effects import Effects
from sharklab_records import Records
from sharklab_snapshots import LARGEST_NUMBER, SCALARS, Copier, Unfollowed, updated

UNSET = object()
# What these do counts as the work of the line that holds them.
UNTRACED = frozenset({"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"})
IS_FUNCTION = 1  # The flag CO_OPTIMIZED, which modules and class bodies lack.
NANOSECONDS_PER_LOOK = 150
NANOSECONDS_PER_UPDATE = 3000
NANOSECONDS_PER_SEARCHED = 25


class Variable:
    """A local is one variable for all calls of its function. It holds the value of the innermost."""

    def __init__(self, state: State, number: int) -> None:
        self.containers = state.containers
        self.records = state.records
        self.report = partial(state.records.change, number)
        self.value: Any = UNSET
        self.snapshot: Any = 0
        self.given_up: Any = UNSET
        self.nanoseconds_per_look = NANOSECONDS_PER_LOOK

    def bind(self, value: Any) -> None:
        if type(value) is int and type(self.snapshot) is int and abs(value) < LARGEST_NUMBER:
            if value != self.snapshot:
                self.report("", value)
            self.value = self.snapshot = value
            return
        self.release()
        if value is self.given_up or not self.look_at(value) or type(self.snapshot) is Unfollowed:
            return  # Holding on to a file would keep it from being closed.
        self.value = value
        if type(value) not in SCALARS:
            self.containers[self] = None

    def release(self) -> None:
        self.value = UNSET
        self.containers.pop(self, None)

    def look_at(self, value: Any) -> bool:
        """Records how it differs from the snapshot. Returns whether it can be followed."""
        self.records.nanoseconds += self.nanoseconds_per_look
        try:
            if self.snapshot != value:
                self.update(value)
            return True
        except Exception:  # It is too large, or of a kind that refuses to be compared.
            self.given_up = value
            self.release()
            return False

    def update(self, value: Any) -> None:
        copier = Copier()
        try:
            snapshot = updated(self.snapshot, value, copier, self.report)
        finally:
            self.records.nanoseconds += copier.nanoseconds_spent() + NANOSECONDS_PER_UPDATE
        if snapshot is self.snapshot and type(snapshot) is list:  # It was searched for what differs.
            self.records.nanoseconds += NANOSECONDS_PER_SEARCHED * len(snapshot)
        else:
            self.snapshot = snapshot
            self.nanoseconds_per_look = NANOSECONDS_PER_LOOK + copier.nanoseconds_to_compare()


class State:
    def __init__(self, script: str, effects: list[Effects], records: Records) -> None:
        self.script = script
        self.effects = effects
        self.records = records
        self.variables: dict[tuple[CodeType | None, str], Variable] = {}
        self.containers: dict[Variable, None] = {}  # Those of running calls, and globals, in a steady order.

    def variable(self, function: CodeType | None, name: str) -> Variable:
        if (function, name) not in self.variables:
            number = len(self.variables)
            self.variables[function, name] = Variable(self, number)
            self.records.add(f"v {number} {function.co_name if function else '-'} {name}\n")
        return self.variables[function, name]

    def look_at_containers(self) -> None:
        for variable in list(self.containers):
            variable.look_at(variable.value)

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self.script or code.co_name in UNTRACED:
            return None
        return Call(self, frame).on_event


def caller_of(frame: FrameType) -> Call | None:
    """The nearest that is traced: a library may lie between."""
    outer = frame.f_back
    while outer is not None and outer.f_trace is None:
        outer = outer.f_back
    return getattr(outer and outer.f_trace, "__self__", None)


class Call:
    def __init__(self, state: State, frame: FrameType) -> None:
        self.state = state
        self.records = state.records
        self.code = frame.f_code
        self.line = 0
        self.caller = None if self.records.is_cut else caller_of(frame)
        self.variables: dict[str, tuple[Variable, bool]] = {}  # With whether `f_locals` has it.
        self.hidden: dict[Variable, Any] = {}  # The values that its locals have in outer calls.
        if self.code.co_flags & IS_FUNCTION:
            self.enter(frame)

    def enter(self, frame: FrameType) -> None:
        if self.caller is not None and self.state.effects[self.caller.line].mutates:
            self.state.look_at_containers()
        self.arrive(frame.f_lineno)
        if not self.records.is_cut and self.code.co_name != "<lambda>":
            for name, value in list(frame.f_locals.items()):
                if name not in self.code.co_freevars:
                    self.resolve(name)[0].bind(value)

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            line = frame.f_lineno
            if self.records.is_cut:
                self.records.edge(self.line, line)
                self.line = line
            # From Python 3.12, each turn of a comprehension is an event.
            elif line != self.line or not self.state.effects[line].has_comprehension:
                self.record_changes(frame)
                self.arrive(line)
        elif event == "return":
            self.records.edge(self.line, 0)
            if not self.records.is_cut:
                self.record_changes(frame)
                self.leave()
        return self.on_event

    def arrive(self, line: int) -> None:
        self.records.visit("l", line)
        self.records.edge(self.line, line)
        self.line = line

    def record_changes(self, frame: FrameType) -> None:
        effects = self.state.effects[self.line]
        mutates = effects.mutates
        for name in effects.names:
            variable, is_local = self.variables.get(name) or self.resolve(name)
            value = (frame.f_locals if is_local else frame.f_globals).get(name, UNSET)
            if value is variable.value:
                mutates = mutates or variable in self.state.containers  # As by `+=`.
            elif value is not UNSET:
                variable.bind(value)
        if mutates:
            self.state.look_at_containers()

    def leave(self) -> None:
        if self.caller is not None:
            self.records.visit("r", self.caller.line)
        for variable, outer_value in self.hidden.items():
            if outer_value is UNSET:
                variable.release()
            else:
                variable.bind(outer_value)

    def resolve(self, name: str) -> tuple[Variable, bool]:
        code = self.code
        function = None
        if name in code.co_freevars:
            function = self.function_that_shares(name)
        elif code.co_flags & IS_FUNCTION and name in code.co_varnames + code.co_cellvars:
            function = code
        variable = self.state.variable(function, name)
        if function is code:
            self.hidden.setdefault(variable, variable.value)
        self.variables[name] = (variable, function is not None)
        return self.variables[name]

    def function_that_shares(self, name: str) -> CodeType:
        call = self.caller
        while call is not None and name not in call.code.co_cellvars:
            call = call.caller
        return (call or self).code

"""Writes the records of runner/trace/recording.hpp, within their budgets."""

from __future__ import annotations

import os
from _thread import allocate_lock

MOST_VISITS = 60_000
MOST_CHANGES = 300_000
NANOSECONDS_PER_VISIT = 2000
NANOSECONDS_PER_CHANGE = 2000

exit_at_once = os._exit


class Records:
    def __init__(self, most_steps: int, most_nanoseconds: int) -> None:
        self.most_steps = most_steps
        self.most_nanoseconds = most_nanoseconds
        self.file = os.open("sharklab_recording", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        self.file_lock = allocate_lock()
        self.unwritten: list[str] = []
        self.add = self.unwritten.append
        self.edges: set[tuple[int, int]] = set()
        self.visits = 0
        self.changes = 0
        self.steps = 0
        self.written_steps = 0
        self.nanoseconds = 0  # For the record w. Whoever looks at state adds to it.
        self.is_cut = False

    def visit(self, kind: str, line: int) -> None:
        self.visits += 1
        self.nanoseconds += NANOSECONDS_PER_VISIT
        if self.visits > MOST_VISITS or self.nanoseconds > self.most_nanoseconds:
            self.cut()
        elif not self.is_cut:
            self.add(f"{kind} {line}\n")

    def change(self, variable: int, path: str, number: int) -> None:
        self.changes += 1
        self.nanoseconds += NANOSECONDS_PER_CHANGE
        if self.changes > MOST_CHANGES:
            self.cut()
        elif not self.is_cut:
            self.add(f"= {variable} {path or '/'} {number}\n")

    def edge(self, start: int, end: int) -> None:
        self.steps += 1
        if self.steps > self.most_steps:
            self.stop_run()
        if (start, end) not in self.edges and start != end:
            self.edges.add((start, end))
            self.add(f"e {start} {end}\n")

    def cut(self) -> None:
        if not self.is_cut:
            self.is_cut = True
            self.add("!\n")

    def flush(self) -> None:
        with self.file_lock:
            self.write("")

    def stop_run(self) -> None:
        self.file_lock.acquire()  # For good, as nothing may follow.
        self.write("x\n")
        exit_at_once(0)

    def write(self, ending: str) -> None:
        ready = self.unwritten[:]  # The program's threads may be adding more.
        del self.unwritten[: len(ready)]
        if new_steps := self.steps - self.written_steps:
            self.written_steps += new_steps
            ready.append(f"n {new_steps}\n")
        if ready and self.nanoseconds:
            ready.append(f"w {self.nanoseconds}\n")
        os.write(self.file, ("".join(ready) + ending).encode())

"""Runs a Python program under the watch that runner/tracer.hpp describes."""

from __future__ import annotations

import atexit
import faulthandler
import os
import signal
import sys
import threading
import time
from _thread import start_new_thread
from types import CodeType, TracebackType
from typing import Callable

from sharklab_effects import effects_by_line
from sharklab_records import Records, exit_at_once
from sharklab_state import UNTRACED, State

SCRIPT = os.path.join(os.path.dirname(__file__), "sharklab_copy.py")
with open(SCRIPT, "rb") as script_file:
    SOURCE = script_file.read()
CODE = compile(SOURCE, SCRIPT, "exec", dont_inherit=True)
EFFECTS = effects_by_line(SOURCE)

SECONDS_BETWEEN_SAMPLES = 0.01
SECONDS_BETWEEN_FLUSHES = 0.02
TRACER_FRAMES = 40  # The tracer's own calls must not use up the program's recursion limit.


def sample_stack_every(seconds: float) -> None:
    """Zero ends it."""
    signal.setitimer(signal.ITIMER_PROF, seconds, seconds)


def start_sampling(records: Records) -> None:
    """Python code could look only between certain instructions, and so would blame a line after the slow one.
    faulthandler looks at once, and writes the dumps that python_dumps.hpp reads."""
    faulthandler.register(signal.SIGPROF, records.file, all_threads=False)
    sample_stack_every(SECONDS_BETWEEN_SAMPLES)
    atexit.register(sample_stack_every, 0)


def keep_time(records: Records, samples: bool, seconds: float) -> None:
    clock = time.process_time if samples else time.monotonic  # A busy machine must not cut the samples short.
    start = clock()
    while clock() - start < seconds:
        records.flush()
        time.sleep(SECONDS_BETWEEN_FLUSHES)
    sample_stack_every(0)
    records.stop_run()


def without_tracer(traceback: TracebackType | None) -> TracebackType | None:
    """The tracer's frames lie round the program's, and after them if it was there that the stack ran out."""
    while traceback is not None and traceback.tb_frame.f_code.co_filename != SCRIPT:
        traceback = traceback.tb_next
    first = last = traceback
    while last is not None and last.tb_next is not None:
        if last.tb_next.tb_frame.f_globals.get("__name__") == State.__module__:
            last.tb_next = None
        last = last.tb_next
    return first


def list_functions(code: CodeType, records: Records) -> None:
    """Before Python 3.10, a line with code could run unseen."""
    if sys.version_info < (3, 10) or sys.implementation.name != "cpython" or code.co_name in UNTRACED:
        return
    lines = {line for _, _, line in code.co_lines() if line and line != code.co_firstlineno}
    records.add(f"f {code.co_firstlineno} {' '.join(map(str, lines))}\n")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            list_functions(constant, records)


def run_script() -> None:
    exec(CODE, sys.modules["__main__"].__dict__)


def run(program: Callable[[], None] = run_script) -> None:
    with open("sharklab_watch", "rb") as order:
        watch, seconds, steps, nanoseconds = order.read().split()
    records = Records(int(steps), int(nanoseconds))

    def flush_and_exit(status: int) -> None:
        records.flush()
        exit_at_once(status)

    setattr(os, "_exit", flush_and_exit)
    atexit.register(records.flush)
    if watch == b"stack" and sys.implementation.name == "cpython":  # PyPy's dumps name the wrong lines.
        start_sampling(records)
    start_new_thread(keep_time, (records, watch == b"stack", float(seconds)))
    module = sys.modules["__main__"]
    module.__file__ = sys.argv[0] = SCRIPT
    sys.setrecursionlimit(sys.getrecursionlimit() + TRACER_FRAMES)
    if watch == b"lines":
        records.cut()
        list_functions(CODE, records)
    if watch != b"stack":
        state = State(SCRIPT, EFFECTS, records)
        threading.settrace(state.on_call)
        sys.settrace(state.on_call)
    try:
        program()
    except Exception as error:
        error.__traceback__ = without_tracer(error.__traceback__)
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)
    finally:
        sys.settrace(None)

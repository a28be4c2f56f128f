"""Compiles kernels for a GPU or for the host, runs them, and reports the outcome of each."""

import os
import re
import select
import signal
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from .kernel import Kernel
from .source import FOLDER, program

MODES = {"default": [], "G": ["-G"], "rdc": ["-rdc=true"]}
COMPILE_SECONDS = 600
START_SECONDS = 120


class Ending(StrEnum):
    FINISHED = "finishes"
    HUNG = "hangs"
    CRASHED = "crashes"
    NOT_COMPILED = "does not compile"


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    # The checksum of a kernel that finished, and otherwise the messages.
    text: str = ""


class SetupError(Exception):
    """A failure that is not caused by any seed."""


def _compile(command: Sequence[str | Path]) -> str | None:
    """Runs the compiler. Returns its messages if it fails, and otherwise None."""
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        process_group=0,
    ) as compiler:
        try:
            messages = compiler.communicate(timeout=COMPILE_SECONDS)[0]
        except subprocess.TimeoutExpired:
            os.killpg(compiler.pid, signal.SIGKILL)
            return f"error: no end after {COMPILE_SECONDS} s"
    return f"{messages}exit status {compiler.returncode}" if compiler.returncode else None


def _run_from(executable: Path, first: int, count: int, seconds: float) -> Iterator[Outcome]:
    """The outcomes of the kernels from `first` on, as far as the first that does not finish."""
    with (
        tempfile.TemporaryFile("w+", errors="replace") as errors,
        subprocess.Popen(
            [executable, str(first)], stdout=subprocess.PIPE, stderr=errors, bufsize=0
        ) as process,
    ):

        def next_line(limit: float) -> str | None:
            assert process.stdout
            if not select.select([process.stdout], [], [], limit)[0]:
                return None
            return process.stdout.readline().decode(errors="replace")

        def stop_and_describe() -> str:
            process.kill()
            status = process.wait()
            errors.seek(0)
            return f"{errors.read()}exit status {status}"

        try:
            if next_line(START_SECONDS) != "ready\n":
                raise SetupError(f"a program does not start: {stop_and_describe()}")
            for _ in range(first, count):
                line = next_line(seconds)
                if line is None:
                    yield Outcome(Ending.HUNG)
                    return
                if not (match := re.fullmatch(r"seed \d+: ([0-9a-f]{8})\n", line)):
                    yield Outcome(Ending.CRASHED, line + stop_and_describe())
                    return
                yield Outcome(Ending.FINISHED, match[1])
        finally:
            process.kill()


@dataclass(frozen=True)
class Target:
    # Gives the command that compiles a source file, less its `-o`.
    command: Callable[[Path], list[str | Path]]
    seconds: float

    def outcomes(self, kernels: Sequence[Kernel]) -> list[Outcome]:
        with tempfile.TemporaryDirectory(prefix="random-programs-") as folder:
            source, executable = Path(folder, "program.cu"), Path(folder, "program")
            source.write_text(program(kernels))
            messages = _compile([*self.command(source), "-o", executable])
            if messages is None:
                found: list[Outcome] = []
                while len(found) < len(kernels):
                    found += _run_from(executable, len(found), len(kernels), self.seconds)
                return found
        failure = Outcome(Ending.NOT_COMPILED, messages)
        if len(kernels) == 1:
            return [failure]
        half = len(kernels) // 2
        found = self.outcomes(kernels[:half]) + self.outcomes(kernels[half:])
        if all(outcome.ending != Ending.NOT_COMPILED for outcome in found):
            # The kernels fail only when compiled together. Mark the first, so that the run fails.
            found[0] = failure
        return found


def device(nvcc: Path, flags: Sequence[str], mode: str, seconds: float) -> Target:
    def command(source: Path) -> list[str | Path]:
        units = [source]
        if mode == "rdc":
            units = [source.with_name(f"unit{number}.cu") for number in (1, 2)]
            for number, unit in enumerate(units, 1):
                unit.write_text(f'#define UNIT {number}\n#include "{source.name}"\n')
        return [nvcc, "-std=c++17", "-arch=sm_86", "-w", *MODES[mode], *flags, *units]

    return Target(command, seconds)


def reference(compiler: Sequence[str], folder: Path) -> Target:
    """The host's build of a program. The fibers are compiled once, into `folder`."""
    fibers = folder / "host_cuda.o"
    common: list[str | Path] = [*compiler, "-std=c++17", "-w"]
    if messages := _compile([*common, "-O1", "-c", FOLDER / "host_cuda.cpp", "-o", fibers]):
        raise SetupError(f"the host reference does not compile: {messages}")
    common += ["-O0", "-include", FOLDER / "host_cuda.h", fibers, "-x", "c++"]
    return Target(lambda source: [*common, source], seconds=60)

"""Runs programs, and measures them from outside."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

ON_THE_SIMULATOR = {"REDSCALE_DEVICE": "sim"}


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    #: The peak resident memory of the largest process.
    mebibytes: float


def output(command: Command, environment: Mapping[str, str] | None = None) -> str:
    return subprocess.check_output(command, env={**os.environ, **(environment or {})}, text=True)


def cost(command: Command, environment: Mapping[str, str] | None = None) -> Cost:
    variables = {**os.environ, **(environment or {})}
    start = time.perf_counter()
    process = subprocess.Popen(command, env=variables, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(1000 * seconds, usage.ru_maxrss / 1024)


def interleave(rounds: int, *contenders: Callable[[], Cost]) -> list[Cost]:
    """Alternates the contenders and gives each one's median cost, after one warm-up round."""
    table = [[run() for run in contenders] for _ in range(rounds + 1)]
    return [
        Cost(
            statistics.median(sample.milliseconds for sample in samples),
            statistics.median(sample.mebibytes for sample in samples),
        )
        for samples in zip(*table[1:], strict=True)
    ]

"""Compares a compiler with the host reference over many seeds."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .execute import Ending, Outcome, Target
from .features import is_uniform
from .kernel import Kernel, generate
from .source import program


@dataclass(frozen=True)
class Result:
    seed: int
    mode: str
    expected: Outcome
    actual: Outcome

    @property
    def fault(self) -> str | None:
        if self.expected.ending != Ending.FINISHED:
            return "is invalid"
        if self.actual.ending != Ending.FINISHED:
            return self.actual.ending
        return "differs" if self.actual != self.expected else None

    def describe(self) -> str:
        line = f"seed {self.seed} ({self.mode}) {self.fault or 'agrees'}"
        if self.fault == "differs":
            return f"{line}: {self.actual.text}, not {self.expected.text}"
        culprit = self.expected if self.fault == "is invalid" else self.actual
        messages = culprit.text.splitlines()
        errors = [message for message in messages if "error" in message.lower()]
        return f"{line}: {(errors or messages)[0]}" if messages else line


def batches(seeds: Sequence[int], size: int) -> Iterator[Sequence[int]]:
    """Uniform seeds get programs of their own, since a compiler may analyse a whole program."""
    for start in range(0, len(seeds), 2 * size):
        stretch = seeds[start : start + 2 * size]
        for uniform in (True, False):
            family = [seed for seed in stretch if is_uniform(seed) == uniform]
            yield from (family[first : first + size] for first in range(0, len(family), size))


def keep(folder: Path, kernel: Kernel, result: Result) -> Path:
    """Writes a failing kernel as a program of its own, which exits with 0 once it agrees."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"seed-{kernel.seed}.cu"
    finished = result.expected.ending == Ending.FINISHED
    path.write_text(program([kernel], result.expected.text if finished else None))
    log = f"{result.describe()}\n{result.expected.text}\n{result.actual.text}\n"
    (folder / f"seed-{kernel.seed}-{result.mode}.log").write_text(log)
    return path


@dataclass(frozen=True)
class Runner:
    reference: Target
    modes: Mapping[str, Target]
    without: Collection[str]
    failures: Path

    def _run_batch(self, seeds: Sequence[int]) -> list[Result]:
        kernels = [generate(seed, self.without) for seed in seeds]
        expected = self.reference.outcomes(kernels)
        results = []
        for mode, target in self.modes.items():
            for kernel, *outcomes in zip(kernels, expected, target.outcomes(kernels), strict=True):
                result = Result(kernel.seed, mode, *outcomes)
                results.append(result)
                if result.fault:
                    keep(self.failures, kernel, result)
                    print(f"{result.describe()}\n", end="", flush=True)
        return results

    def run(self, seeds: Sequence[int], batch_size: int, jobs: int) -> list[Result]:
        with ThreadPoolExecutor(jobs) as pool:
            done = pool.map(self._run_batch, batches(seeds, batch_size))
            return sorted((result for batch in done for result in batch), key=lambda r: r.seed)

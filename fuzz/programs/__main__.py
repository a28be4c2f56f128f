"""Tests a CUDA compiler on random programs, against the same source run on the host."""

import argparse
import shlex
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path

from . import execute, features
from .execute import MODES, Ending, Outcome, SetupError, Target
from .kernel import generate
from .reducer import shrink
from .runner import Result, Runner, batches
from .source import program

BATCH_SIZE = 50


def seed_range(text: str) -> range:
    """FIRST[-LAST[/STEP]]"""
    span, _, step = text.partition("/")
    first, _, last = span.partition("-")
    seeds = range(int(first), int(last or first) + 1, int(step or 1))
    if not seeds or seeds[-1] >= 1 << 32:
        raise argparse.ArgumentTypeError("expected at least one seed, and all below 2**32")
    return seeds


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("expected at least 1")
    return int(text)


def names_from(known: Collection[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        if unknown := [name for name in text.split(",") if name not in known]:
            raise argparse.ArgumentTypeError(f"'{unknown[0]}' is not one of {', '.join(known)}")
        return text.split(",")

    return parse


def device(args: argparse.Namespace, mode: str) -> Target:
    return execute.device(args.nvcc, args.flags, mode, args.timeout)


def run(args: argparse.Namespace, reference: Target) -> int:
    start = time.monotonic()
    modes = {mode: device(args, mode) for mode in args.modes}
    runner = Runner(reference, modes, args.without, args.failures)
    results = runner.run(args.seeds, args.batch, args.jobs)
    for mode in modes:
        faults = Counter(result.fault for result in results if result.mode == mode)
        agreed = f"{mode}: {faults.pop(None, 0)} of {len(args.seeds)} seeds agree"
        print("; ".join([agreed, *(f"{fault}: {count}" for fault, count in faults.items())]))
    print(f"{len(args.seeds) / (time.monotonic() - start):.1f} seeds per second")
    if args.record:
        first_mode = [result for result in results if result.mode == args.modes[0]]
        args.record.write_text("".join(checksum_line(r.seed, r.actual) for r in first_mode))
    return any(result.fault for result in results)


def checksum_line(seed: int, outcome: Outcome) -> str:
    finished = outcome.ending == Ending.FINISHED
    return f"seed {seed}: {outcome.text if finished else f'{outcome.ending} {outcome.text}'}\n"


def print_reference(args: argparse.Namespace, reference: Target) -> int:
    outcomes: dict[int, Outcome] = {}
    for seeds in batches(args.seeds, BATCH_SIZE):
        kernels = [generate(seed, args.without) for seed in seeds]
        outcomes |= dict(zip(seeds, reference.outcomes(kernels), strict=True))
    sys.stdout.writelines(checksum_line(seed, outcomes[seed]) for seed in args.seeds)
    return any(outcome.ending != Ending.FINISHED for outcome in outcomes.values())


def reduce(args: argparse.Namespace, reference: Target) -> int:
    kernel, target = generate(args.seed, args.without), device(args, args.mode)

    def attempt() -> Result:
        [expected] = reference.outcomes([kernel])
        [actual] = target.outcomes([kernel]) if expected.ending == Ending.FINISHED else [expected]
        return Result(kernel.seed, args.mode, expected, actual)

    original = attempt()
    print(original.describe(), flush=True)
    if not original.fault or original.expected.ending != Ending.FINISHED:
        return 1
    output = args.output or Path(f"reduced-{args.seed}.cu")

    def save(result: Result) -> None:
        output.write_text(f"// {result.describe()}\n{program([kernel], result.expected.text)}")

    def still_fails() -> bool:
        result = attempt()
        if result.fault == original.fault:
            save(result)
        return result.fault == original.fault

    save(original)
    shrink(kernel.tree, still_fails)
    print(f"wrote {output}")
    return 0


def parse_arguments() -> argparse.Namespace:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument(
        "--without",
        type=names_from(features.ALL),
        default=[],
        metavar="FEATURE,...",
        help=f"leave out some of: {', '.join(features.ALL)}",
    )
    common.add_argument("--cxx", type=shlex.split, default=["c++"], help="the host's compiler")
    compiler = argparse.ArgumentParser(add_help=False)
    compiler.add_argument("nvcc", type=Path)
    compiler.add_argument("--flags", type=shlex.split, default=[], help="more options for nvcc")
    compiler.add_argument("--timeout", type=float, default=5, help="seconds that a kernel may run")
    seeds_help = "FIRST[-LAST[/STEP]]. Even seeds keep their barriers and collectives uniform."

    parser = argparse.ArgumentParser(prog="python3 -m fuzz.programs", description=__doc__)
    commands = parser.add_subparsers(required=True)

    command = commands.add_parser("run", parents=[compiler, common], help="compare many seeds")
    command.add_argument("seeds", type=seed_range, help=seeds_help)
    command.add_argument(
        "--modes", type=names_from(MODES), default=list(MODES), metavar=",".join(MODES)
    )
    command.add_argument("-j", "--jobs", type=positive, default=1)
    command.add_argument("--batch", type=positive, default=BATCH_SIZE, help="seeds in a program")
    command.add_argument(
        "--failures", type=Path, default=Path("build/random-programs"), help="where to keep them"
    )
    command.add_argument("--record", type=Path, help="write the GPU's checksums to this file")
    command.set_defaults(action=run)

    command = commands.add_parser("reduce", parents=[compiler, common], help="shrink a failure")
    command.add_argument("seed", type=int)
    command.add_argument("--mode", choices=MODES, default="default")
    command.add_argument("-o", "--output", type=Path)
    command.set_defaults(action=reduce)

    command = commands.add_parser("reference", parents=[common], help="print the host's checksums")
    command.add_argument("seeds", type=seed_range, help=seeds_help)
    command.set_defaults(action=print_reference)

    command = commands.add_parser("print", parents=[common], help="print a program")
    command.add_argument("seeds", type=seed_range, help=seeds_help)
    command.set_defaults(action=None)
    return parser.parse_args()


def main() -> int:
    args = parse_arguments()
    if not args.action:
        sys.stdout.write(program([generate(seed, args.without) for seed in args.seeds]))
        return 0
    try:
        with tempfile.TemporaryDirectory(prefix="random-programs-") as folder:
            return int(args.action(args, execute.reference(args.cxx, Path(folder))))
    except (SetupError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())

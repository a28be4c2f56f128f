"""Runs the benchmarks, and prints each figure beside its target. Called by scripts/bench."""

import argparse
import importlib
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from figures import Benchmark, Figure, PeerAbsentError, Setup

#: Each names a module here, whose `measure` is a Benchmark and whose docstring is its heading.
BENCHMARKS = [
    "compile_time",
    "compile_memory",
    "device_code",
    "matrix_product",
    "scheduling",
    "scaling",
    "simulator_speed",
    "call_overhead",
    "green_contexts",
    "start_up",
]


def find_peer() -> Path | None:
    """Finds NVIDIA's nvcc through ptxas, since the first nvcc in PATH may be ours."""
    assembler = shutil.which("ptxas")
    return Path(assembler).with_name("nvcc") if assembler else None


def amount(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or value == round(value) else f"{value:.3g}"


def row(figure: Figure) -> str:
    costs = f"{amount(figure.ours):>12}{amount(figure.peer):>12} {figure.unit:<13}"
    text = f"  {figure.what:<46}{costs}{figure.ratio:8.2f}"
    if figure.target:
        text += f"  {figure.target!s:<8}{'met' if figure.target.holds(figure.ratio) else 'MISSED'}"
    return text


def run(name: str, args: argparse.Namespace) -> bool:
    """Returns False only if the benchmark could not be measured, not if it missed a target."""
    module = importlib.import_module(name)
    measure: Benchmark = module.measure
    print(f"\n{name}: {str(module.__doc__).splitlines()[0]}", flush=True)
    with tempfile.TemporaryDirectory(prefix="redscale-bench-") as scratch:
        os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
        try:
            for figure in measure(
                Setup(args.build, args.llvm, args.peer, args.rounds, Path(scratch))
            ):
                print(row(figure), flush=True)
        except PeerAbsentError as reason:
            print(f"  skipped: {reason}")
        except subprocess.CalledProcessError as error:
            print(f"  failed with status {error.returncode}: {shlex.join(map(str, error.cmd))}")
            return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    for option in ("--build", "--llvm"):
        parser.add_argument(option, type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--peer", type=Path, default=find_peer(), help="NVIDIA's nvcc")
    parser.add_argument("--rounds", type=int, default=11, help="for each timed figure")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if args.peer and not args.peer.is_file():
        parser.error(f"--peer: {args.peer} is not a file")
    for name in args.names:
        if name not in BENCHMARKS:
            parser.error(f"no benchmark is named {name}; there are {', '.join(BENCHMARKS)}")

    print("A ratio is ours over the peer's; for a target with >=, the peer's over ours.")
    print(f"{'':48}{'Redscale':>12}{'peer':>12}{'':14}{'ratio':>8}  target")
    failures = [name for name in args.names or BENCHMARKS if not run(name, args)]
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())

"""Times `nvcc -c vector_add.cu`, ours and NVIDIA's, in turn. Called by scripts/bench."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).with_name("vector_add.cu")
PEER = "NVIDIA's nvcc"


def find_peer() -> Path | None:
    """By its assembler, since the first nvcc in PATH may be ours."""
    assembler = shutil.which("ptxas")
    return Path(assembler).with_name("nvcc") if assembler else None


def release(nvcc: Path) -> str:
    banner = subprocess.check_output([nvcc, "--version"], text=True)
    return banner.partition("release ")[2].partition(",")[0]


def time_compile(nvcc: Path, scratch: Path, cache: str) -> float:
    command: list[str | Path] = [nvcc, "-arch=sm_86", "-c", SOURCE, "-o", scratch / "out.o"]
    environment = {**os.environ, "XDG_CACHE_HOME": str(scratch / cache)}
    start = time.perf_counter()
    subprocess.run(command, env=environment, check=True)
    return time.perf_counter() - start


def measure(ours: Path, peer: Path, rounds: int) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # Fills our cache, and brings both compilers into memory.
        for nvcc in (peer, ours):
            time_compile(nvcc, scratch, "warm")
        for index in range(rounds):
            seconds[PEER].append(time_compile(peer, scratch, "warm"))
            seconds["Redscale, warm cache"].append(time_compile(ours, scratch, "warm"))
            seconds["Redscale, cold cache"].append(time_compile(ours, scratch, f"cold-{index}"))
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("--nvcc", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--peer", type=Path, default=find_peer(), help="NVIDIA's nvcc")
    parser.add_argument("--rounds", type=int, default=11)
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not args.peer or not args.peer.is_file():
        print("compile time: skipped, because NVIDIA's nvcc was not found; name it with --peer")
        return 0

    seconds = measure(args.nvcc, args.peer, args.rounds)
    print(f"nvcc -c {SOURCE.name}, against release {release(args.peer)}, {args.rounds} rounds")
    print(f"{'':22}{'median':>9}{'least':>9}{'most':>9}{'speed-up':>10}")
    for name, samples in seconds.items():
        median = statistics.median(samples)
        times = "".join(f"{1000 * value:6.0f} ms" for value in (median, min(samples), max(samples)))
        print(f"{name:22}{times}{statistics.median(seconds[PEER]) / median:9.1f}x")
    return 0


if __name__ == "__main__":
    sys.exit(main())

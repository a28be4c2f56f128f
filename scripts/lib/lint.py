"""Sends each source file to the linters of its language. Called by scripts/lint."""

import argparse
import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from checkout import C_FAMILY, ROOT, changed_files, known_files

TRANSLATION_UNITS = {".c", ".cpp", ".cu"}
TOY_LIBRARY = ROOT / "compile-tests/manifest/Inputs/toy"

Command = Sequence[str | Path]


def first_line(path: Path) -> str:
    with path.open(errors="replace") as stream:
        return stream.readline()


def is_python(path: Path) -> bool:
    return path.suffix == ".py" or (not path.suffix and "env python" in first_line(path))


def is_test(path: Path) -> bool:
    return any(part.endswith("tests") for part in path.relative_to(ROOT).parts[:-1])


@cache
def toy_library_flags(build: Path) -> list[str]:
    """Generates the headers of the generator's test library, which the build does not make."""
    out = build / "lint/toy"
    add_toy = TOY_LIBRARY.parent / "with_toy.py"
    subprocess.check_call([sys.executable, add_toy, ROOT / "manifest", out / "manifest"])
    places = [f"--manifest={out}/manifest", f"--include={out}/include", f"--build={out}/generated"]
    subprocess.check_call([ROOT / "scripts/generate", *places])
    return [f"-I{TOY_LIBRARY.parent}", f"-I{out}", "-isystem", f"{out}/include"]


def user_flags(path: Path, build: Path) -> list[str]:
    """The options for a file that CMake does not build, which is parsed as a user's source.

    Its RUN lines choose the CUDA release. A line `// TIDY-FLAGS: ...` in it adds further options.
    """
    text = path.read_text(errors="replace")
    root, flags = "gfx1100", ["-isystem", str(build / "rocm-include")]
    if path.parent == TOY_LIBRARY:
        flags += toy_library_flags(build)
    if release := re.search(r"RUN:.* --cuda-api=13\.(\d)", text):
        root += "-cuda13"
        flags.append(f"-DREDSCALE_CUDA_API=130{release[1]}0")
    flags += ["-isystem", str(build / "targets" / root / "include")]
    if path.suffix == ".cu":
        flags += ["-x", "cuda", "--cuda-host-only", "--cuda-gpu-arch=sm_86", "-nocudainc"]
        flags += ["-nocudalib", f"--cuda-path={build}/none", "-Xclang", "-target-sdk-version=12.0"]
        flags += ["-D__CUDACC__", "-D__NVCC__", "-include", "cuda_runtime.h"]
    if path.suffix != ".c":
        flags.append("-std=c++20")
    for line in text.splitlines():
        if line.startswith("// TIDY-FLAGS:"):
            flags += line.partition(":")[2].split()
    return flags


def tidy_commands(files: Sequence[Path], llvm: Path, build: Path) -> list[Command]:
    database = build / "compile_commands.json"
    if not database.exists():
        sys.exit(f"lint: {database} is missing; run scripts/build first")
    built = {Path(entry["file"]).resolve() for entry in json.loads(database.read_text())}
    tidy: Command = [llvm / "bin/clang-tidy", "--quiet"]
    return [
        [*tidy, "-p", build, path]
        if path in built
        else [*tidy, path, "--", *user_flags(path, build)]
        for path in files
        if path.suffix in TRANSLATION_UNITS
    ]


def passes(command: Command) -> bool:
    result = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    if result.returncode:
        print(f"{Path(command[0]).name} failed:\n{result.stdout}", flush=True)
    return result.returncode == 0


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/lint")
    for option in ("--build", "--llvm", "--python-tools"):
        parser.add_argument(option, type=Path, required=True, help=argparse.SUPPRESS)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--fix", action="store_true", help="reformat in place, and check nothing")
    mode.add_argument("--includes", action="store_true", help="run only the include check")
    parser.add_argument("--since", metavar="REVISION", help="only files that differ from it")
    parser.add_argument("paths", nargs="*", type=Path, help="files or folders; by default, all")
    args = parser.parse_args()

    known = known_files(ROOT)
    for path in args.paths:
        wanted = path.resolve()
        if not any(file.is_relative_to(wanted) for file in known):
            parser.error(f"git knows no file at {path}")
    return args


def chosen_files(args: argparse.Namespace) -> list[Path]:
    wanted = [path.resolve() for path in args.paths] or [ROOT]
    files = changed_files(ROOT, args.since) if args.since else known_files(ROOT)
    return [path for path in files if any(map(path.is_relative_to, wanted))]


def commands_for(files: Sequence[Path], args: argparse.Namespace) -> list[Command]:
    # The generator lays out its own output, and a test checks that it is fresh.
    c_family = [p for p in files if p.suffix in C_FAMILY and "Generated" not in first_line(p)]
    python = [path for path in files if is_python(path)]
    typed = [path for path in python if not is_test(path)]

    commands: list[Command] = []
    ruff = args.python_tools / "ruff"
    if c_family:
        mode = ["-i"] if args.fix else ["--dry-run", "--Werror"]
        commands.append([args.llvm / "bin/clang-format", *mode, *c_family])
    if python:
        commands.append([ruff, "format", *([] if args.fix else ["--check"]), *python])
    if args.fix:
        return commands
    commands.append([sys.executable, "-B", ROOT / "scripts/lib/includes.py", "--build", args.build])
    if python:
        commands.append([ruff, "check", *python])
    if typed:
        commands.append([args.python_tools / "mypy", "--scripts-are-modules", *typed])
    return commands + tidy_commands(c_family, args.llvm, args.build)


def main() -> int:
    args = parse_arguments()
    files = [] if args.includes else chosen_files(args)
    commands = commands_for(files, args)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(passes, commands)).count(False)
    print(f"lint: {len(files)} files, {len(commands)} commands, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())

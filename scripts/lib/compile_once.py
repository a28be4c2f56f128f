"""Compiles a test's program with nvcc, or reuses the one that the same command made before.

This is lit's `%compile`. Test programs load the runtime when they start, so a change to the runtime
needs no new program, and the run under the sanitizers uses the same programs as the plain run.
"""

import argparse
import hashlib
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path


def modification_times(paths: Iterable[str]) -> dict[str, int]:
    return {path: Path(path).stat().st_mtime_ns for path in paths if Path(path).exists()}


def is_current(record: Path) -> bool:
    if not record.exists():
        return False
    recorded = json.loads(record.read_text())
    return bool(recorded == modification_times(recorded))


def prerequisites(rule: str) -> list[str]:
    """The files after the colon of a Make rule."""
    words = shlex.shlex(rule.partition(": ")[2].replace("\\\n", " ").replace("$$", "$"), posix=True)
    words.whitespace_split = True
    words.quotes = words.commenters = ""
    return list(words)


def compile_into(entry: Path, command: list[str], compiler_files: list[str]) -> int:
    with tempfile.TemporaryDirectory(dir=entry) as name:
        output, rule, record = (Path(name, file) for file in ("output", "rule", "inputs.json"))
        status = subprocess.call([*command, "-MD", "-MF", rule, "-o", output])
        if status == 0:
            inputs = compiler_files + prerequisites(rule.read_text())
            record.write_text(json.dumps(modification_times(inputs)))
            output.replace(entry / output.name)
            record.replace(entry / record.name)
        return status


def main() -> int:
    parser = argparse.ArgumentParser(prog="%compile", description=__doc__, allow_abbrev=False)
    parser.add_argument("--store", type=Path, required=True, help="where programs are kept")
    parser.add_argument("--nvcc", required=True)
    parser.add_argument("--builtins", required=True, help="the bitcode that nvcc links in")
    parser.add_argument("-o", dest="output", type=Path, required=True)
    args, options = parser.parse_known_args()
    inputs = [Path(option) for option in options if Path(option).is_file()]
    if len(inputs) != 1 or not inputs[0].is_absolute():
        parser.error("give exactly one input file, by its full path, or use %nvcc")

    command = [args.nvcc, *options]
    entry = args.store / hashlib.sha256(shlex.join(command).encode()).hexdigest()
    entry.mkdir(parents=True, exist_ok=True)
    if not is_current(entry / "inputs.json"):
        status = compile_into(entry, command, [args.nvcc, args.builtins])
        if status:
            return status
    shutil.copy(entry / "output", args.output)
    return 0


if __name__ == "__main__":
    sys.exit(main())

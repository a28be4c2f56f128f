"""usage: untested.py ROOT TESTS. Lists the implemented functions that no file in TESTS calls."""

import re
import sys
from pathlib import Path

root, tests = map(Path, sys.argv[1:])
sys.path.insert(0, str(root))

from generator.load import load  # noqa: E402

called = set()
for path in tests.rglob("*"):
    if path.suffix in (".c", ".cpp", ".cu", ".h"):
        called.update(re.findall(r"(\w+)(?:<\w+>)?[()]", re.sub(r"_v\d\b", "", path.read_text())))
functions = load(root / "manifest").functions
untested = [f.name for f in functions if f.status == "implemented" and f.name not in called]
print(*untested, sep="\n")
sys.exit(bool(untested))

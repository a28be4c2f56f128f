"""Checks that our nvcc knows each option in the help of another, by both of its names."""

import re
import subprocess
import sys

ours, theirs = sys.argv[1:]
pattern = re.compile(r"^(--[\w-]+).*\((-[\w-]+)\)", re.MULTILINE)
pairs = pattern.findall(subprocess.check_output([theirs, "--help"], text=True))
known = re.findall(
    r"^  (--[\w-]+)[^(]*\((-[\w-]+)\)",
    subprocess.check_output([ours, "--help"], text=True),
    re.MULTILINE,
)
if len(pairs) < 100:
    sys.exit(f"only {len(pairs)} options were found in the help of {theirs}")
if missing := sorted(set(pairs) - set(known)):
    sys.exit(f"not in our table: {missing}")

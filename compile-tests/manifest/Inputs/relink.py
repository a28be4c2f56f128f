"""usage: relink.py BUILD OTHER. Links libcuda as BUILD does, with OTHER's generated exports."""

import json
import shlex
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

build, other = map(Path, sys.argv[1:])
commands = subprocess.check_output(["ninja", "-t", "commands", "redscale_driver"], cwd=build)
line = next(text for text in commands.decode().splitlines() if "-soname,libcuda.so.1" in text)
link = [word for word in shlex.split(line) if word not in (":", "&&")]

source = "generated/driver_entry.cpp"
entries = json.loads((build / "compile_commands.json").read_text())
entry = next(e for e in entries if e["file"].endswith(source) and "sanitize" not in e["command"])
compiler, *flags = shlex.split(entry["command"])
# The precompiled header, whose options come last, is not valid at -O0.
flags = takewhile(lambda flag: flag not in ("-Winvalid-pch", "-o"), flags)
exports = other / "entry.o"
command = [compiler, f"-I{other}", *flags, "-O0", "-c", other / source, "-o", exports]
subprocess.run(command, check=True)

link = [str(exports) if word.endswith(source + ".o") else word for word in link]
link = [word for word in link if "--dependency-file" not in word]
link[link.index("-o") + 1] = str(other / "libcuda.so")
sys.exit(subprocess.run(link, cwd=build).returncode)

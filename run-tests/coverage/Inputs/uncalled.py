"""usage: uncalled.py ROOT TRACE. Lists the implemented functions that never succeed in TRACE."""

import re
import sys
from pathlib import Path

root, trace = map(Path, sys.argv[1:])
sys.path.insert(0, str(root))

from generator.load import load  # noqa: E402

CALL = re.compile(r"redscale: \[\S+\] (\w+?)(?:_v\d+)?(?:_pt[sd][sz])?\(.*\) = (\S+)")
SUCCESS = {"CUDA_SUCCESS", "cudaSuccess", "NVML_SUCCESS"}

with trace.open(errors="replace") as lines:
    calls = {call.groups() for line in lines if (call := CALL.match(line))}
called = {name for name, _ in calls}
succeeded = {name for name, result in calls if result in SUCCESS}

implemented = [f for f in load(root / "manifest").functions if f.status == "implemented"]
uncalled = [f.name for f in implemented if f.name not in (called if f.returns else succeeded)]
print(*uncalled, f"{len(uncalled)} of {len(implemented)} functions never succeeded", sep="\n")
sys.exit(bool(uncalled))

"""Configures lit for compile-tests/ and run-tests/. Run it as build/bin/lit."""

import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import Any

import lit.formats

config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

if "build" not in lit_config.params:
    lit_config.fatal("run build/bin/lit, which knows where the build is")
source = Path(__file__).resolve().parent
build, llvm, deps = (Path(lit_config.params[name]) for name in ("build", "llvm", "deps"))
toolkit = build / "targets/gfx1100"

config.name = "redscale"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".c", ".cpp", ".cu", ".ll", ".s", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(source)
config.test_exec_root = str(build / "test-output")

config.environment["PATH"] = os.pathsep.join([str(llvm / "bin"), os.environ["PATH"]])
config.environment["XDG_CACHE_HOME"] = str(build / "test-output/cache")
config.environment["REDSCALE_LLVM"] = str(llvm)
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
# lit passes these on, and they could lead a test to another toolkit.
for name in ("LIBRARY_PATH", "LD_LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"):
    config.environment.pop(name, None)

# Run tests use the simulator, unless REDSCALE_DEVICE=gpu is set.
device = os.environ.get("REDSCALE_DEVICE", "sim")
if device == "sim":
    config.available_features.add("simulator")

if Path("/dev/kfd").exists():
    config.available_features.add("amd-gpu")

peer = shutil.which("ptxas")
if peer:
    config.available_features.add("nvidia-nvcc")

nvidia_headers = deps / "nvidia-headers/targets/x86_64-linux/include"
if nvidia_headers.is_dir():
    config.available_features.add("nvidia-headers")

paths = {
    "%nvidia-headers": nvidia_headers,
    "%nvidia-nvcc": Path(peer or "ptxas").with_name("nvcc"),
    "%nvcc": toolkit / "bin/nvcc",
    "%redscale": build / "bin/redscale",
    "%toolkit": toolkit,
    "%build": build,
    "%deps": deps,
    "%root": source,
    "%python": Path(sys.executable),
}
config.substitutions += [(name, shlex.quote(str(path))) for name, path in paths.items()]
config.substitutions.append(("%run", f"env REDSCALE_DEVICE={device} timeout 300"))

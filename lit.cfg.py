"""Configures lit for compile-tests/ and run-tests/. Run it as build/bin/lit."""

import os
import shlex
import shutil
import subprocess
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

# CTest asks for a trace of the run tests' API calls, for run-tests/coverage.
trace = lit_config.params.get("trace", "")
if trace:
    config.available_features.add("trace")

# On the simulator, a bug in a test's kernel fails the test, and so would a false report of one.
run = ["env", f"REDSCALE_DEVICE={device}", "REDSCALE_SIM_CHECK=abort", f"REDSCALE_TRACE={trace}"]
run += ["timeout", "300"]

# With -D sanitize, %run gives a program the runtime that has AddressSanitizer and UBSan.
if "sanitize" in lit_config.params:
    config.available_features.add("sanitized")
    config.test_exec_root = str(build / "test-output/sanitized")
    library = subprocess.check_output(
        [llvm / "bin/clang", "-print-file-name=libclang_rt.asan-x86_64.so"], text=True
    ).strip()
    run += [
        "env",
        f"LD_PRELOAD={library}",
        f"LD_LIBRARY_PATH={build}/sanitized/address/lib64:{build}/lib/redscale/cxx",
        # A report ends the program by a signal, which `not` takes for a failure too.
        # HIP's compiler replaces a thread's signal stack, which ASan then fails to free.
        "ASAN_OPTIONS=abort_on_error=1:allocator_may_return_null=1:detect_leaks=0:use_sigaltstack=0",
        "UBSAN_OPTIONS=abort_on_error=1:print_stacktrace=1",
    ]

# %unprivileged runs a command that the modes of files bind, even if the tests run as root.
unprivileged = ["env"]
if os.geteuid() == 0:
    overrides = "-dac_override,-dac_read_search"
    unprivileged = ["setpriv", f"--bounding-set={overrides}", f"--inh-caps={overrides}"]

# A test can have a small disk of its own only if the kernel gives it a namespace to mount one in.
mount = ["unshare", "--map-root-user", "--mount", "mount", "-t", "tmpfs", "none", str(build)]
if shutil.which("unshare") and subprocess.run(mount, capture_output=True).returncode == 0:
    config.available_features.add("private-mounts")

# %compile is nvcc for one source file, and reuses its result until an input or nvcc changes.
compile_once = [sys.executable, str(source / "scripts/lib/compile_once.py")]
compile_once += [f"--store={build}/test-output/programs", f"--nvcc={toolkit}/bin/nvcc"]
compile_once.append(f"--builtins={build}/lib/redscale/builtins.bc")

paths = {
    "%trace": Path(trace),
    "%exit-status": source / "compile-tests/tools/Inputs/status",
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
config.substitutions.append(("%fuzz-scale", lit_config.params.get("fuzz_scale", "1")))
commands = {"%compile": compile_once, "%run": run, "%unprivileged": unprivileged}
config.substitutions += [(name, shlex.join(words)) for name, words in commands.items()]

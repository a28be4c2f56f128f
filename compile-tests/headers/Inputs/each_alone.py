"""usage: each_alone.py MANIFEST INCLUDE. Compiles each header by itself, in every dialect."""

import subprocess
import sys
import tomllib
from pathlib import Path

manifest, include = map(Path, sys.argv[1:])
apis = sorted(manifest.rglob("api.toml"))
headers = [name for api in apis for name in tomllib.loads(api.read_text())["headers"]]
headers += ["cuda_runtime.h", "builtin_types.h"]
headers += ["channel_descriptor.h", "driver_functions.h", "vector_types.h", "vector_functions.h"]

runs = [(standard, [name], []) for name in headers for standard in ("c99", "c++11", "c++20")]
runs += [(standard, [name], []) for name in headers for standard in ("c++14", "c++17")]
# Together, in either order, and with the switches that programs set.
for standard in ("c99", "c++11"):
    runs += [(standard, order, ["-pedantic"]) for order in (headers, headers[::-1])]
    runs += [(standard, headers, [f"-DREDSCALE_CUDA_API=120{minor}0"]) for minor in range(10)]
    runs += [
        (standard, headers, [f"-D{macro}", "-DREDSCALE_CUDA_API=12040"])
        for macro in ("CUDA_API_PER_THREAD_DEFAULT_STREAM", "REDSCALE_REQUIRE_IMPLEMENTED")
    ]

failed = 0
for compiler in ("gcc", "clang"):
    for standard, names, flags in runs:
        language = "c++" if "+" in standard else "c"
        command = [compiler, "-x", language, f"-std={standard}", "-Wall", "-Wextra", "-Werror"]
        command += [*flags, f"-I{include}", "-fsyntax-only", "-"]
        source = "".join(f"#include <{name}>\n" for name in names) + "extern int declared;\n"
        if subprocess.run(command, input=source, text=True).returncode:
            print(*command, *names, file=sys.stderr)
            failed += 1
print(f"{2 * len(runs)} compiles, {failed} failed")

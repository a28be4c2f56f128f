"""usage: nameable.py INCLUDE LIBRARY HEADER...

Lists the functions that the headers in INCLUDE can declare, and LIBRARY does not export.
"""

import re
import subprocess
import sys

include, library, *headers = sys.argv[1:]
source = "".join(f"#include <{header}>\n" for header in headers)
# The last brings out the revisions that older programs were linked with.
modes = [
    [],
    ["-DCUDA_API_PER_THREAD_DEFAULT_STREAM"],
    ["-D__CUDA_API_VERSION_INTERNAL"],
]
declared = set()
for macros in modes:
    command = ["clang", "-x", "c", "-E", "-P", f"-I{include}", *macros, "-"]
    text = subprocess.check_output(command, input=source, text=True)
    declared.update(
        re.findall(r"\b(cu(?:da)?[A-Z]\w*)\s*\([^{;]*;", re.sub(r"{[^{}]*}", "{}", text))
    )

listing = subprocess.check_output(["llvm-nm", "-Dj", "--defined-only", library], text=True)
lacking = sorted(declared - {symbol.partition("@")[0] for symbol in listing.split()})
print(*lacking, f"{len(declared)} symbols, {len(lacking)} not exported", sep="\n")
sys.exit(bool(lacking))

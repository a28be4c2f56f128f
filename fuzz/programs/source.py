"""Puts kernels together into the text of one program, which needs no other file."""

from collections.abc import Sequence
from pathlib import Path

from .kernel import Kernel
from .tree import render

FOLDER = Path(__file__).resolve().parent


def program(kernels: Sequence[Kernel], expected: str | None = None) -> str:
    """With `expected`, the exit status says whether the last kernel gave that checksum."""
    launches = ", ".join(f"&seed_{kernel.seed}::launch" for kernel in kernels)
    return "\n".join(
        [
            (FOLDER / "prelude.h").read_text(),
            *(f"namespace seed_{k.seed} {{\n{render(k.tree)}}}\n" for k in kernels),
            "#if UNIT != 2",
            *([f"#define EXPECTED 0x{expected}u"] if expected else []),
            f"static const Launch *const launches[] = {{{launches}}};\n",
            (FOLDER / "harness.h").read_text() + "#endif\n",
        ]
    )

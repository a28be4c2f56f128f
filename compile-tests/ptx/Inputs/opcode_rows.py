"""Reads the PTX tables from their source, to write the lists in the docs and kernels for tests."""

import argparse
import random
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SEED = 1100
GENERATED = "<!-- The rest is written by compile-tests/ptx/Inputs/opcode_rows.py docs. -->\n"
PRELUDE = 'extern "C" __device__ __noinline__ long twice(long x) { return 2 * x; }\n'
DECLARATIONS = (
    ".reg .pred p; .reg .b64 w<4>; setp.ne.u64 p, %1, 0; list: .branchtargets end; "
    + "".join(f"ld.b64 w{index}, [%1+{8 * index}]; " for index in range(4))
)
FIXED_OPERANDS = {
    "label": "end",
    "size:u32": "8",
    "alignment:u32?": "16",
    "selector:u32": "0",
    "d|p": "w0|p",
    "list:raw": "list",
    "(results):raw": "(w0)",
    "callee:raw": "twice",
    "(arguments):raw": "(w1)",
    "prototype:raw?": "twice",
}


def preprocess(path: Path) -> str:
    text = re.sub(r"#include.*", "", path.read_text())
    return subprocess.check_output(["clang", "-E", "-P", "-xc++", "-"], input=text, text=True)


def families() -> dict[str, list[str]]:
    """The patterns of each file's table."""
    found = {}
    for path in sorted(ROOT.glob("compiler/ptx/lower_*.cpp")):
        table = preprocess(path).partition("opcodes[] = {")[2]
        found[path.stem.removeprefix("lower_")] = [
            "".join(re.findall(r'"([^"]*)"', literals))
            for literals in re.findall(r'\{\s*((?:"[^"]*"\s*)+),', table)
        ]
    return found


def patterns() -> list[str]:
    return [pattern for rows in families().values() for pattern in rows]


def quoted(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def documentation() -> str:
    """docs/reference/ptx.md as it should be."""
    page = (ROOT / "docs/reference/ptx.md").read_text().partition(GENERATED)[0] + GENERATED
    tables = families()
    page += "\n## Instructions\n\n| Family | Instructions |\n|---|---|\n"
    for family, rows in tables.items():
        mnemonics = sorted({re.split(r"[. ]", row)[0] for row in rows})
        page += f"| [{family}](#{family}) | {quoted(mnemonics)} |\n"

    source = preprocess(ROOT / "compiler/ptx/special_registers.cpp")
    read, zero = (re.findall(r'"(%[^"]*)"', part) for part in source.split("zeroRegisters[]"))
    page += f"\n## Special registers\n\n{quoted(read)}\n\nThese are zero: {quoted(zero)}\n"

    page += "\n## Forms\n\n`.{x,y}` is one of several modifiers, and `.[x,y]` at most one. "
    page += "`?` marks an optional operand.\n"
    for family, rows in tables.items():
        forms = "\n".join(re.sub(r"(?<!:):(?!:)\w+", "", row) for row in rows)
        page += f"\n### {family}\n\n```text\n{forms}\n```\n"
    return page


def plain_operand(pattern: str, index: int) -> str:
    if pattern.startswith("["):
        return "[w3]"
    return FIXED_OPERANDS.get(pattern, "p" if ":pred" in pattern else f"w{index % 4}")


def instance(pattern: str, chance: random.Random) -> str:
    """An instruction that fits the pattern."""
    name, _, operands = pattern.partition(" ")
    words = [
        chance.choice(choice.strip("{}[]").split(","))
        for choice in name.split(".")
        if not choice.startswith("[") or chance.random() < 0.5
    ]
    values = [plain_operand(each, index) for index, each in enumerate(operands.split(", ")) if each]
    return f"{'.'.join(words)} {', '.join(values)};"


def statement(text: str, index: int) -> str:
    """One line of a kernel with the parameter `memory`. It is reachable whatever comes before."""
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    text = re.sub(r"%(?![01]\b)", "%%", text)
    return (
        f'if (memory[0] == {index}) asm volatile("{{ {DECLARATIONS}{text} '
        f'end: selp.b64 %0, w0, 0, p; }}" : "=l"(memory[1]) : "l"(memory));'
    )


def print_kernels() -> None:
    chance = random.Random(SEED)
    print(PRELUDE)
    for number, pattern in enumerate(patterns()):
        print(f"__global__ void row{number}(long *memory) {{")
        for index, text in enumerate(sorted({instance(pattern, chance) for _ in range(4)})):
            print(statement(text, index))
        print("}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["docs", "print-docs", "kernels"])
    action = parser.parse_args().action
    if action == "docs":
        (ROOT / "docs/reference/ptx.md").write_text(documentation())
    elif action == "print-docs":
        print(documentation(), end="")
    else:
        print_kernels()


if __name__ == "__main__":
    main()

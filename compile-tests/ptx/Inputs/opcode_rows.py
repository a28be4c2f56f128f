"""Reads the PTX opcode tables from their source, to check the docs and to write test kernels."""

import argparse
import random
import re
import subprocess
import sys
from pathlib import Path

SEED = 1100
DECLARATIONS = ".reg .pred p; .reg .b64 w<4>; setp.ne.u64 p, %1, 0; " + "".join(
    f"ld.b64 w{index}, [%1+{8 * index}]; " for index in range(4)
)
ODD_OPERANDS = ["p", "!p", "_", "-1", "0f7f800000", "[w0]", "[4]", "p|p", "%tid.x", "{w0}"]
ODD_OPERANDS += ["{w0, w1, w2}", "{p, p}", "{1.5, 2}", "%9", "end", ""]


def patterns(root: Path) -> list[str]:
    found = []
    for path in sorted(root.glob("compiler/ptx/lower_*.cpp")):
        text = re.sub(r"#include.*", "", path.read_text())
        expanded = subprocess.check_output(
            ["clang", "-E", "-P", "-xc++", "-"], input=text, text=True
        )
        table = expanded.partition("opcodes[] = {")[2]
        for literals in re.findall(r'\{\s*((?:"[^"]*"\s*)+),', table):
            found.append("".join(re.findall(r'"([^"]*)"', literals)))
    return found


def check_docs(root: Path) -> None:
    section = (root / "docs/device-language.md").read_text().partition("## Inline PTX")[2]
    rows = "".join(line for line in section.splitlines() if line.startswith("|"))
    listed = set(re.findall(r"`(\w+)", rows))
    translated = {re.split(r"[. ]", pattern)[0] for pattern in patterns(root)}
    if listed != translated:
        sys.exit(
            f"only in the docs: {listed - translated}; only in the tables: {translated - listed}"
        )


def plain_operand(pattern: str, index: int) -> str:
    if pattern.startswith("["):
        return "[w3]"
    fixed = {"label": "end", "size:u32": "8", "d|p": "w0|p"}
    return fixed.get(pattern, "p" if ":pred" in pattern else f"w{index % 4}")


def instance(pattern: str, chance: random.Random, odd: bool) -> str:
    name, _, operands = pattern.partition(" ")
    words = [
        chance.choice(choice.strip("{}[]").split(","))
        for choice in name.split(".")
        if not choice.startswith("[") or chance.random() < 0.5
    ]
    values = [plain_operand(each, index) for index, each in enumerate(operands.split(", ")) if each]
    if odd and values:
        values[chance.randrange(len(values))] = chance.choice(ODD_OPERANDS)
    text = f"{'.'.join(words)} {', '.join(values)};"
    if odd and chance.random() < 0.3:
        cut = chance.randrange(len(text))
        text = text[:cut] + chance.choice("{}[]|,;:@!.<") + text[cut + chance.randrange(2) :]
    return text.replace("%", "%%")


def write_kernels(root: Path, count: int, odd: bool) -> None:
    chance = random.Random(SEED)
    for number, pattern in enumerate(patterns(root)):
        print(f"__global__ void row{number}(long *memory) {{")
        for index in range(count):
            text = (
                f"{{ {DECLARATIONS}{instance(pattern, chance, odd)} end: selp.b64 %0, w0, 0, p; }}"
            )
            print(f'  asm volatile("{text}" : "=l"(memory[{index}]) : "l"(memory));')
        print("}")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("action", choices=["docs", "plain", "odd"])
    parser.add_argument("root", type=Path)
    parser.add_argument("--count", type=int, default=6, help="instances of each row")
    args = parser.parse_args()
    if args.action == "docs":
        check_docs(args.root)
    else:
        write_kernels(args.root, args.count, args.action == "odd")


if __name__ == "__main__":
    main()

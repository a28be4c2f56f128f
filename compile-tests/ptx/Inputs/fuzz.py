"""Gives nvcc damaged inline PTX. It must report errors or compile, and never crash.

A first compile takes every mutant through the parser, the lowering and the optimiser. Those that
draw no error are compiled again, so that the back end sees them too.
"""

import argparse
import random
import re
import subprocess
import sys
from pathlib import Path

from opcode_rows import PRELUDE, instance, patterns, statement

PER_KERNEL = 25
# The syntax that no row's instance has.
SAMPLES = [
    ".reg .v4 .u32 v<2>; mov.v4.u32 v0, %tid; ld.v4.s8 v1, [w0]; add.u32 w0, v0.x, v1.g;",
    ".global .align 8 .u64 g[][2] = {{1, twice}, {2.5}}; ld.global.u64 w0, g[w1 + 1];",
    ".shared .v2 .f32 s[4]; mov.u32 w0, s + 8; st.shared.v2.f32 [s + 8], {1.0, 0f3f800000};",
    ".param .b64 a, r; st.param.b64 [a], w1; call.uni (r), twice, (a); ld.param.b64 w0, [r];",
    "f: .callprototype (.param .b64 _) _ (.param .b8 _[8], .reg .f32 _); "
    ".param .b8 a[8]; call (w0), w1, (a, 1.5), f;",
    "t: .branchtargets L<2>, end; brx.idx w0, t; L0: @!p bra L1; add.cc.u32 w0, w0, 1; L1:",
    "mov.u64 w0, (1 << 3) / -2 >= ~0U ? (.s64)7 % 3 : !WARP_SZ && 1.5 < 2e3; // note\n",
    "{ .local .b8 l[16]; mov.b64 {w0, _}, l; } vmad.s32.u32.u32 w0, -w1.h1, w2.b0, w3;",
]
OPERANDS = ["p", "!p", "-w1", "_", "0", "-1", "1 << 62", "0f7f800000", "1e400", "[w0]", "[4]"]
OPERANDS += ["p|p", "w0|w1", "%tid.x", "%tid", "{w0}", "{w0, w1}", "{w0, w1, w2}", "{p, p}"]
OPERANDS += ["{1.5, 2}", "{w0, w1, w2, w3}", "%9", "%1", "end", "twice", "list", "(w0)", "w0.b3"]
TOKEN = re.compile(r"\.[\w:]+|[\w%]+|\s+|.")


class Mutator:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.rows = patterns()

    def original(self) -> str:
        if self.chance.random() < 0.3:
            return self.chance.choice(SAMPLES)
        return instance(self.chance.choice(self.rows), self.chance)

    def mutant(self) -> str:
        tokens = TOKEN.findall(self.original())
        for _ in range(self.chance.choice([1, 1, 1, 2, 4])):
            self.damage(tokens)
        return "".join(tokens)

    def damage(self, tokens: list[str]) -> None:
        chance = self.chance
        # Exchanging like for like gets past the parser.
        is_modifier = chance.random() < 0.4
        alike = r"\.\w" if is_modifier else r"[\w%]"
        places = [index for index, token in enumerate(tokens) if re.match(alike, token)] or [0]
        place, other = chance.choice(places), chance.choice(places)
        donors = TOKEN.findall(self.original())
        match chance.randrange(8):
            case 0:
                tokens[place], tokens[other] = tokens[other], tokens[place]
            case 1:
                tokens[chance.randrange(len(tokens))] = ""
            case 2:
                tokens[chance.randrange(len(tokens))] *= chance.choice([2, 3, 300])
            case 3:
                tokens.insert(place, chance.choice([*'{}[]()|,;:@!.<>="\\', "/*", *donors]))
            case _ if is_modifier:
                tokens[place] = chance.choice([each for each in donors if each[0] == "."] or [""])
            case _:
                tokens[place] = chance.choice(OPERANDS)


def compile_mutants(nvcc: str, source: Path, mutants: list[str]) -> list[str]:
    """Gives the mutants that drew no error."""
    lines = PRELUDE.splitlines()
    places = []
    for first in range(0, len(mutants), PER_KERNEL):
        lines.append(f"__global__ void kernel{first}(long *memory) {{")
        for index, text in enumerate(mutants[first : first + PER_KERNEL]):
            lines.append(statement(text, index))
            places.append(len(lines))
        lines.append("}")
    source.write_text("\n".join(lines) + "\n")
    command = [nvcc, "-arch=sm_86", "-cubin", str(source), "-o", str(source.with_suffix(".cubin"))]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    refusal = re.compile(rf"{re.escape(source.name)}:(\d+):.*error: in inline PTX: ")
    others = [line for line in result.stderr.splitlines() if not refusal.search(line)]
    refused = {int(line) for line in refusal.findall(result.stderr)}
    if others or result.returncode != bool(refused):
        sys.exit(f"{source}: exit code {result.returncode}\n" + "\n".join(others[:40]))
    return [text for text, line in zip(mutants, places, strict=True) if line not in refused]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nvcc")
    parser.add_argument("source", type=Path, help="where to write the mutants, as a .cu file")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=2000)
    args = parser.parse_args()
    mutator = Mutator(args.seed)
    # A stray brace spills into later statements, so dropping a mutant can change their fate.
    mutants = [mutator.mutant() for _ in range(args.count)]
    while len(accepted := compile_mutants(args.nvcc, args.source, mutants)) < len(mutants):
        mutants = accepted
    print(f"{args.count - len(mutants)} refused, {len(mutants)} compiled")


if __name__ == "__main__":
    main()

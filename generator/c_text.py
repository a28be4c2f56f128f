"""Spells the model's types and signatures in C."""

import json
import textwrap
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from generator.model import (
    Constant,
    Declaration,
    Enum,
    NestedRecord,
    Record,
    Tagged,
    Typedef,
    declare,
)
from generator.release_numbers import NEVER, UNDATED
from generator.versions import Offer

NOTICE = "Generated from manifest/ by scripts/generate. Do not edit."
COLUMNS = 100


class Piece(NamedTuple):
    """Some text of a header, which exists from the release `since` to just before `until`."""

    text: str
    since: int
    until: int = NEVER


#: Joins pieces into the text of a header.
Guard = Callable[[Iterable[Piece]], str]


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def number(value: int) -> str:
    return hex(value) if value >= 1024 else str(value)


def signature(head: str, params: list[str], tail: str) -> str:
    """`head(params)tail`, wrapped between parameters."""
    line = f"{head}({', '.join(params) or 'void'}){tail}"
    if len(line) <= COLUMNS or not params:
        return line
    joined = ", ".join(param.replace(" ", "\0") for param in params) + ")" + tail
    lines = textwrap.wrap(joined, COLUMNS - 4, break_long_words=False, break_on_hyphens=False)
    return f"{head}(\n" + textwrap.indent("\n".join(lines), "    ").replace("\0", " ")


def release_guard(offer: Offer) -> Guard:
    """A guard that puts each piece under an #if for its releases, and drops those not offered."""
    oldest, newest = offer.oldest, offer.newest

    def condition(piece: Piece) -> str:
        tests = [f"REDSCALE_CUDA_API >= {piece.since}"] if piece.since > oldest else []
        tests += [f"REDSCALE_CUDA_API < {piece.until}"] if piece.until <= newest else []
        return " && ".join(tests)

    def join(pieces: Iterable[Piece]) -> str:
        kept = [piece for piece in pieces if piece.since <= newest and piece.since < piece.until]
        blocks = []
        for test, run in groupby(kept, key=condition):
            block = no_guard(run)
            blocks.append(f"#if {test}\n{block}\n#endif" if test else block)
        return "\n".join(blocks)

    return join


def no_guard(pieces: Iterable[Piece]) -> str:
    return "\n".join(piece.text for piece in pieces)


def field_lines(fields: list[str | NestedRecord]) -> str:
    lines = []
    for member in fields:
        if isinstance(member, NestedRecord):
            # An anonymous member is an extension in C99, so -pedantic would warn about it.
            head = (
                [member.keyword, member.tag] if member.name else ["__extension__", member.keyword]
            )
            end = f"}} {member.name};" if member.name else "};"
            lines += [" ".join(filter(None, head)) + " {", field_lines(member.fields), end]
        else:
            lines.append(f"{member};")
    return textwrap.indent("\n".join(lines), "  ")


def definition(item: Tagged, keyword: str, body: str) -> str:
    head = " ".join(filter(None, ["typedef" if item.typedef else None, keyword, item.tag]))
    return f"{head} {{\n{body}\n}}" + (f" {item.name};" if item.typedef else ";")


def declaration_text(item: Declaration, guard: Guard) -> str:
    if isinstance(item, Constant):
        return f"#define {item.name} {item.value}"
    if isinstance(item, Typedef):
        return f"typedef {declare(item.type, item.name)};"
    if isinstance(item, Enum):
        # A value that is as old as its enum needs no #if of its own.
        values = [
            Piece(
                f"  {v.name} = {number(v.value)},",
                v.since if v.since > item.since else UNDATED,
                v.until,
            )
            for v in item.values
        ]
        return definition(item, "enum", guard(values))
    assert isinstance(item, Record)
    keyword = item.keyword + (f" __attribute__((aligned({item.align})))" if item.align else "")
    text = definition(item, keyword, field_lines(item.fields))
    return f"#ifndef {item.guard}\n#define {item.guard}\n{text}\n#endif" if item.guard else text

"""The tree of a generated program: C++ text with holes, marked with what may be cut from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(eq=False)
class Node:
    parts: list["str | Node"]
    # Text that can stand for this node and leave the program valid. None if the node must stay.
    blank: str | None = None
    # Descendants that can stand for this node and leave the program valid.
    substitutes: list["Node"] = field(default_factory=list)
    # A jump or a loop counter `needs` the name that an enclosing node `binds`.
    binds: str | None = None
    needs: str | None = None
    # A definition is printed at namespace scope, before the code that holds it.
    is_definition: bool = False

    def children(self) -> Iterator["Node"]:
        return (part for part in self.parts if isinstance(part, Node))

    def required(self) -> "Node":
        self.blank = None
        return self

    def binding(self, name: str) -> "Node":
        self.binds = name
        return self

    def needing(self, name: str) -> "Node":
        self.needs = name
        return self

    def or_just(self, *substitutes: "Node") -> "Node":
        self.substitutes += substitutes
        return self


Filler = Node | str | int


def fixed(template: str, /, **holes: Filler) -> Node:
    """Code that the reducer must not delete. Each `$name` in the template is a hole."""
    parts: list[str | Node] = []
    for index, piece in enumerate(re.split(r"\$([a-z_]+)", template)):
        part = holes[piece] if index % 2 else piece
        parts.append(part if isinstance(part, Node) else str(part))
    return Node(parts)


def statement(template: str, /, **holes: Filler) -> Node:
    """A statement that can be deleted."""
    return Node(fixed(template, **holes).parts, blank="")


def expression(template: str, /, **holes: Filler) -> Node:
    """An unsigned value or a condition, in a place where any constant is valid too."""
    return Node(fixed(template, **holes).parts, blank="1u")


def definition(template: str, /, **holes: Filler) -> Node:
    return Node(fixed(template, **holes).parts, is_definition=True)


def sequence(*parts: Node | str) -> Node:
    return Node(list(parts))


def is_closed(node: Node, bound: frozenset[str] = frozenset()) -> bool:
    """Whether each jump and loop counter still lies inside the statement that it belongs to."""
    if node.needs and node.needs not in bound:
        return False
    if node.binds:
        bound |= {node.binds}
    return all(is_closed(child, bound) for child in node.children())


def render(root: Node) -> str:
    definitions: list[str] = []

    def text(node: Node) -> str:
        joined = "".join(part if isinstance(part, str) else text(part) for part in node.parts)
        if not node.is_definition:
            return joined
        definitions.append(joined)
        return ""

    last = text(root)
    return _indent(" ".join([*definitions, last]))


def _indent(code: str) -> str:
    """Puts each statement on a line. A preprocessor line runs from its `#` to a newline."""
    lines: list[str] = []
    line, braces, parentheses = "", 0, 0
    for token in re.findall(r"#.*|=\s*\{[^{}]*\}|[(){};=]|[^(){};=#]+", code):
        if token[0] == "#":
            lines.append(token)
            continue
        line += token
        parentheses += (token == "(") - (token == ")")
        if token in ("{", "}", ";") and not parentheses:
            line = " ".join(line.split())
            braces -= token == "}"
            if lines and lines[-1].endswith("}") and re.match(r";|else\b", line):
                lines[-1] += line if line == ";" else f" {line}"
            else:
                lines.append("  " * braces + line)
            braces += token == "{"
            line = ""
    return "\n".join(lines) + "\n"

"""Decides in what order, and from which release, types that use each other are declared."""

from generator.errors import Place
from generator.model import Constant, Declaration


def index_by_name(declarations: list[Declaration]) -> dict[str, list[Declaration]]:
    """The declarations of each name, oldest first."""
    index: dict[str, list[Declaration]] = {}
    for item in declarations:
        for name in item.names():
            index.setdefault(name, []).append(item)
    return index


def in_dependency_order(declarations: list[Declaration]) -> list[Declaration]:
    """Puts constants first, and each type before every use of it.

    That includes uses through a pointer: bindgen gets the size of a struct wrong if the struct is
    mentioned before it is defined.
    """
    index = index_by_name(declarations)
    ordered: list[Declaration] = []
    seen: set[str] = set()

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for item in index[name]:
                for used, *_ in filter(None, map(index.get, item.mentions())):
                    visit(used.name)
            ordered.extend(item for item in index[name] if item.name == name)

    for item in sorted(declarations, key=lambda item: not isinstance(item, Constant)):
        visit(item.name)
    return ordered


def visible_since(declarations: list[Declaration]) -> dict[Place, int]:
    """The release from which the header declares each type.

    A struct has one layout in all releases of the default major, because members that were added
    later replace reserved bytes. The type of such a member must be declared as early as the struct.
    """
    index = index_by_name(declarations)
    since = {item.place: item.since for item in declarations}
    pending = list(declarations)
    while pending:
        user = pending.pop()
        for used, *_ in filter(None, map(index.get, user.mentions())):
            if since[used.place] > since[user.place]:
                since[used.place] = since[user.place]
                pending.append(used)
    return since

"""Shrinks a failing kernel, by only the edits that its tree marks as keeping it valid."""

from collections import deque
from collections.abc import Callable, Iterator
from copy import copy

from .tree import Node, is_closed, render


def _replacements(node: Node) -> Iterator[Node]:
    if node.blank is not None:
        yield Node([node.blank])
    for substitute in node.substitutes:
        yield Node([substitute], blank=node.blank)


def _become(node: Node, other: Node) -> None:
    vars(node).update(vars(other))


def shrink(root: Node, still_fails: Callable[[], bool]) -> None:
    """Edits the tree in place, large parts first, until no one edit keeps the failure."""
    tried = {render(root)}

    def try_edit(node: Node) -> bool:
        original = copy(node)
        for replacement in _replacements(original):
            _become(node, replacement)
            text = render(root)
            if text not in tried and is_closed(root):
                tried.add(text)
                if still_fails():
                    return True
        _become(node, original)
        return False

    changed = True
    while changed:
        changed = False
        # Statements go first: each one that is cut takes its expressions with it.
        for statements in (True, False):
            pending = deque([root])
            while pending:
                node = pending.popleft()
                if (not node.blank) == statements:
                    changed |= try_edit(node)
                pending.extend(node.children())

"""Checks the manual's links, anchors and paths, and that the README leads to every page.

usage: check_docs.py REPOSITORY BUILD
"""

import re
import sys
from pathlib import Path

FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
CODE_SPAN = re.compile(r"`([^`]+)`")
LINK = re.compile(r"\]\(([^)\s]+)\)")
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)

root, build = (Path(argument).resolve() for argument in sys.argv[1:])
pages = [root / "README.md", root / "CHANGELOG.md", *sorted(root.glob("docs/**/*.md"))]
folders = [path.name for path in root.iterdir() if path.is_dir() and path.name != "build"]
repository_path = re.compile(rf"(?<![\w/.-])(?:{'|'.join(map(re.escape, folders))})/[\w/.*<>-]*")


def prose(page):
    return FENCE.sub("", page.read_text())


def anchors(page):
    """GitHub's anchor for each heading."""
    titles = HEADING.findall(prose(page))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """Each relative link as its text, its file and its anchor."""
    for link in LINK.findall(CODE_SPAN.sub("", prose(page))):
        if "://" not in link:
            name, _, anchor = link.partition("#")
            yield link, (page.parent / name).resolve() if name else page, anchor


def paths(page):
    """Each path in a code span or a diagram that starts with one of the repository's folders."""
    diagrams = [text for language, text in FENCE.findall(page.read_text()) if language == "text"]
    for text in CODE_SPAN.findall(prose(page)) + diagrams:
        yield from repository_path.findall(text)


def exists(path):
    pattern = re.sub(r"<\w+>|NNNN", "*", path).rstrip(".")
    # The manual also calls the toolkit roots of a built tree targets/<name>.
    trees = [root, build] if path.startswith("targets/") else [root]
    return any(any(tree.glob(pattern)) for tree in trees)


def reachable():
    found = [root / "README.md"]
    for page in found:
        found += {target for _, target, _ in links(page) if target in pages} - set(found)
    return found


def problems():
    linked = reachable()
    for page in pages:
        name = page.relative_to(root)
        if page not in linked:
            yield f"{name}: no chain of links leads here from README.md"
        for link, target, anchor in links(page):
            if not target.exists():
                yield f"{name}: the link {link} names no file"
            elif anchor and anchor not in anchors(target):
                yield f"{name}: the link {link} names no heading"
        for path in paths(page):
            if not exists(path):
                yield f"{name}: the path {path} does not exist"


sys.exit("\n".join(problems()) or 0)

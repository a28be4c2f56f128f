"""usage: quoted_examples.py PAGE FOLDER...

Checks that each paragraph of the page's TOML, C++ and CMake examples is in a file of the folders.
"""

import re
import sys
from pathlib import Path

page, *folders = map(Path, sys.argv[1:])
files = [path.read_text() for folder in folders for path in folder.rglob("*") if path.is_file()]
blocks = re.findall(r"^```(?:toml|cpp|cmake)\n(.*?)\n```", page.read_text(), re.M | re.S)
absent = [
    paragraph
    for block in blocks
    for paragraph in block.split("\n\n")
    if not any(paragraph in text for text in files)
]
print(*absent, f"{len(blocks)} examples, {len(absent)} paragraphs not found", sep="\n\n")
sys.exit(bool(absent))

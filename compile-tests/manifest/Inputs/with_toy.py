"""usage: with_toy.py FROM TO [FILE OLD NEW]...

Copies a manifest and adds the toy library, changing the first OLD in each FILE of the toy's.
"""

import shutil
import sys
from pathlib import Path

source, copy, *edits = sys.argv[1:]
toy = Path(copy, "libraries/toy")
shutil.rmtree(copy, ignore_errors=True)
shutil.copytree(source, copy)
shutil.copytree(Path(__file__).parent / "toy/manifest", toy)
for name, old, new in zip(edits[0::3], edits[1::3], edits[2::3], strict=True):
    text = (toy / name).read_text()
    assert old in text, f"{name} has no '{old}'"
    (toy / name).write_text(text.replace(old, new.replace("\\n", "\n"), 1))

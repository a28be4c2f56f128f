"""usage: edit.py FROM TO FILE OLD NEW. Copies a manifest, changing the first OLD in FILE."""

import shutil
import sys
from pathlib import Path

source, copy, name, old, new = sys.argv[1:]
shutil.rmtree(copy, ignore_errors=True)
shutil.copytree(source, copy)
path = Path(copy, name)
text = path.read_text()
assert old in text, f"{name} has no '{old}'"
path.write_text(text.replace(old, new.replace("\\n", "\n"), 1))

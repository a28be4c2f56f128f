"""Copies a code object with bits set in one byte: FROM TO descriptor|header OFFSET BITS."""

import sys
from pathlib import Path

source, target, place, offset, bits = sys.argv[1:]
data = bytearray(Path(source).read_bytes())
# The descriptor starts with its sizes of LDS, scratch and arguments, which the test fixes.
sizes = b"".join(size.to_bytes(4, "little") for size in (1236, 0, 16))
data[(data.index(sizes) if place == "descriptor" else 0) + int(offset)] |= int(bits, 0)
Path(target).write_bytes(data)

"""How a mistake in the manifest is reported."""

from dataclasses import dataclass


class ManifestError(Exception):
    """A mistake in the manifest. The message starts with the file and the key."""


@dataclass(frozen=True)
class Place:
    """A key in a file of the manifest."""

    file: str
    key: str

    def at(self, key: str) -> "Place":
        """The place of a key inside this table."""
        return Place(self.file, f"{self.key}.{key}" if self.key else key)

    def error(self, problem: str) -> ManifestError:
        return ManifestError(f"{self.file}: {self.key or 'top level'}: {problem}")

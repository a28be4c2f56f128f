"""Typed access to a TOML table, so that every mistake is reported with its file and key."""

import difflib
import re
import tomllib
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from generator.model import UNDATED, ManifestError, Place

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

KIND_NAMES = {
    str: "a string",
    int: "an integer",
    bool: "true or false",
    list: "an array",
    dict: "a table",
}


def parse_release(text: str, place: Place) -> int:
    match = re.fullmatch(r"([1-9]\d?)\.(\d)", text)
    if not match:
        raise place.error(f"'{text}' is not a release such as \"12.4\"")
    return int(match[1]) * 1000 + int(match[2]) * 10


class Table:
    def __init__(self, values: dict[str, Any], place: Place) -> None:
        self.values = values
        self.place = place
        self.known: set[str] = set()

    @staticmethod
    def read(path: Path) -> "Table":
        try:
            return Table(tomllib.loads(path.read_text("utf-8-sig")), Place(str(path), ""))
        except (OSError, UnicodeError, tomllib.TOMLDecodeError) as error:
            raise ManifestError(f"{path}: {error}") from error

    def at(self, key: str) -> Place:
        return Place(self.place.file, f"{self.place.key}.{key}" if self.place.key else key)

    def optional(self, key: str, kind: type[T]) -> T | None:
        self.known.add(key)
        value = self.values.get(key)
        if value is not None and type(value) is not kind:
            raise self.at(key).error(f"expected {KIND_NAMES[kind]}, found {value!r}")
        return value

    def required(self, key: str, kind: type[T]) -> T:
        value = self.optional(key, kind)
        if value is None:
            raise self.at(key).error("this key is required")
        return value

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.optional(key, bool)
        return default if value is None else value

    def strings(self, key: str) -> list[str]:
        items = self.optional(key, list) or []
        if not all(isinstance(item, str) for item in items):
            raise self.at(key).error("expected an array of strings")
        return items

    def release(self, key: str) -> int:
        text = self.optional(key, str)
        return UNDATED if text is None else parse_release(text, self.at(key))

    def choice(self, key: str, kind: type[E], default: E | None = None) -> E:
        text = self.required(key, str) if default is None else self.optional(key, str)
        if text is None and default is not None:
            return default
        for member in kind:
            if member == text:
                return member
        raise self.at(key).error(f"'{text}' is not one of: {', '.join(kind)}")

    def table(self, key: str) -> "Table":
        return Table(self.optional(key, dict) or {}, self.at(key))

    def entries(self, key: str, shorthand: str | None = None) -> Iterator[tuple[str, "Table"]]:
        """The named tables below `key`. A bare value stands for `{ <shorthand> = value }`."""
        parent = self.table(key)
        for name, value in parent.values.items():
            if shorthand and not isinstance(value, dict):
                entry = Table({shorthand: value}, parent.at(name))
            else:
                entry = parent.table(name)
            yield name, entry
            entry.finish()

    def finish(self) -> None:
        """Refuses any key that nobody asked for."""
        for key in self.values:
            if key not in self.known:
                close = difflib.get_close_matches(key, self.known, 1)
                hint = f"; did you mean '{close[0]}'?" if close else ""
                raise self.at(key).error(f"unknown key{hint}")

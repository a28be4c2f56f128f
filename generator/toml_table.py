"""Typed access to a TOML table, so that every mistake is reported with its file and key."""

import difflib
import re
import tomllib
from collections.abc import Collection, Iterator
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from generator.errors import ManifestError, Place
from generator.release_numbers import UNDATED, parse_release

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

KIND_NAMES = {
    str: "a string",
    int: "an integer",
    bool: "true or false",
    list: "an array",
    dict: "a table",
}


class Table:
    """Remembers which keys were asked for, so that `finish` can refuse the others."""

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
        return self.place.at(key)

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

    def one_of(self, key: str, choices: Collection[str]) -> str | None:
        text = self.optional(key, str)
        if text is not None and text not in choices:
            raise self.at(key).error(f"'{text}' is not one of: {', '.join(choices) or '(none)'}")
        return text

    def choice(self, key: str, kind: type[E], default: E | None = None) -> E:
        return kind(self.one_of(key, list(kind)) or default or self.required(key, str))

    def pattern(self, key: str, fields: list[str]) -> str | None:
        """A string for `str.format`, which may use only these fields."""
        text = self.optional(key, str)
        allowed = [f"{{{name}}}" for name in fields]
        for found in re.findall(r"{[^{}]*}|[{}]", text or ""):
            if found not in allowed:
                raise self.at(key).error(f"'{found}' is not one of: {', '.join(allowed)}")
        return text

    def table(self, key: str) -> "Table":
        """The table below `key`, or an empty one."""
        return Table(self.optional(key, dict) or {}, self.at(key))

    def optional_table(self, key: str) -> "Table | None":
        return None if self.optional(key, dict) is None else self.table(key)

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

    def new_entries(self, key: str, taken: Collection[str]) -> Iterator[tuple[str, "Table"]]:
        """As `entries`, but refuses a name that an earlier file has defined."""
        for name, entry in self.entries(key):
            if name in taken:
                raise entry.place.error("this name is already defined")
            yield name, entry

    def finish(self) -> None:
        """Refuses any key that was not asked for, since it is probably misspelt."""
        for key in self.values:
            if key not in self.known:
                close = difflib.get_close_matches(key, self.known, 1)
                hint = f"; did you mean '{close[0]}'?" if close else ""
                raise self.at(key).error(f"unknown key{hint}")

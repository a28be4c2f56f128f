"""Writes the statement with which an export traces its call."""

from generator.c_text import quote
from generator.model import Enum, Manifest, Param, Role, Typedef


def bare(c_type: str) -> str:
    return c_type.removeprefix("enum ").strip()


class Tracer:
    def __init__(self, manifest: Manifest) -> None:
        enums = [item for item in manifest.declarations if isinstance(item, Enum)]
        self.enums = {name: item for item in enums for name in item.names()}
        for item in manifest.declarations:
            if isinstance(item, Typedef) and (enum := self.enums.get(bare(item.type))):
                self.enums[item.name] = enum
        self.used: dict[str, Enum] = {}

    def value(self, expression: str, c_type: str) -> str:
        if bare(c_type) == "CUdeviceptr":
            return f"trace::address({expression})"
        if enum := self.enums.get(bare(c_type)):
            self.used[enum.name] = enum
            return f"trace::named({expression}, {enum.name}Names)"
        return f"trace::Value({expression})"

    def argument(self, param: Param, has_status: bool) -> str:
        plain = self.value(param.name, param.type)
        if param.role != Role.OUT or not has_status:
            return plain
        stored = self.value(f"*{param.name}", param.type[:-1])
        return f"callStatus.failed() ? {plain} : trace::stored({stored})"

    def statement(self, symbol: str, params: list[Param], outcome: str, has_status: bool) -> str:
        call = quote(" ".join([symbol, *(param.name for param in params)]))
        arguments = ", ".join(self.argument(param, has_status) for param in params)
        return f"""\
if (trace::active.load(std::memory_order_relaxed)) [[unlikely]]
    trace::write({call}, {{{arguments}}}, {outcome});"""

    def enum_names(self) -> str:
        """The tables that the statements so far refer to."""
        return "".join(
            f"constexpr char {enum.name}Names[] = "
            f"{quote(''.join(f' {v.value}={v.name}' for v in enum.values))};\n"
            for enum in self.used.values()
        )

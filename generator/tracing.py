"""Writes the statement with which an entry point traces its call."""

from generator.arguments import Export
from generator.c_text import quote
from generator.implementation import Tracing
from generator.model import Enum, Manifest, Param, Role


class Tracer:
    """Writes the statements of one source file, and remembers which enums they print by name."""

    def __init__(self, manifest: Manifest, tracing: Tracing) -> None:
        self.address_types = tracing.address_types
        self.enums = manifest.enums()
        self.used_enums: dict[str, Enum] = {}

    def value(self, expression: str, c_type: str) -> str:
        name = c_type.removeprefix("enum ").strip()
        if name in self.address_types:
            return f"trace::address({expression})"
        if enum := self.enums.get(name):
            self.used_enums[enum.name] = enum
            return f"trace::named({expression}, {enum.name}Names)"
        return f"trace::Value({expression})"

    def argument(self, param: Param) -> str:
        """After a successful call, an out-parameter is shown by the value that it received."""
        plain = self.value(param.name, param.type)
        if param.role != Role.OUT:
            return plain
        stored = self.value(f"*{param.name}", param.type[:-1])
        return f"callStatus.failed() ? {plain} : trace::stored({stored})"

    def statement(self, export: Export, params: list[Param]) -> str:
        function = export.function
        if function.returns == "void":
            outcome = "trace::Value()"
        elif function.returns:
            outcome = self.value("returned", function.returns)
        else:
            outcome = f"callStatus, returned, {function.api.name}Errors"
        call = quote(" ".join([export.symbol, *(param.name for param in params)]))
        arguments = ", ".join(map(self.argument, params))
        return f"""\
if (trace::active.load(std::memory_order_relaxed)) [[unlikely]]
    trace::write({call}, {{{arguments}}}, {outcome});"""

    def enum_name_tables(self) -> str:
        """The names of the values of each enum that the statements so far have used."""
        return "".join(
            f"constexpr char {enum.name}Names[] = "
            f"{quote(''.join(f' {v.value}={v.name}' for v in enum.values))};\n"
            for enum in self.used_enums.values()
        )

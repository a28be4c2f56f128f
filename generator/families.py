"""Expands a function row into the functions that it stands for.

A family is a row with `forms`, which gives one function for each element type, or with `twin_64`,
which gives each function a twin that takes 64-bit sizes. All members of a family share one body.
"""

from dataclasses import replace

from generator.errors import Place
from generator.function_rows import read_function, read_status
from generator.model import Api, Feature, Function, Param, identifiers, substitute
from generator.release_numbers import NEVER, major, minor, next_major
from generator.toml_table import Table

#: In a row's parameters, the type that is `int`, or `int64_t` in the twin.
SIZE = "Size"
TWIN_SUFFIX = "_64"


def read_row(
    key: str, table: Table, api: Api, feature: Feature, releases: list[int]
) -> list[Function]:
    """The functions of one row: each form in order, followed by its twin."""
    row = read_function(checked_identifier(key, table.place), table, api, feature)
    forms = read_forms(table, row)
    suffixes = ["", TWIN_SUFFIX] if table.flag("twin_64") else [""]
    overrides = read_overrides(table, forms, suffixes)
    if table.flag("twin_64") and not uses(row, SIZE):
        raise table.at("twin_64").error(
            f"no parameter has the type '{SIZE}', so the twin would be the same function"
        )
    if not (forms or "symbol" in table.values or uses(row, SIZE)):
        return [row]
    if "revisions" in table.values:
        raise table.at("revisions").error("a family, or a row with 'symbol', has no revisions")

    functions = []
    for form in forms or [""]:
        name = form_name(table, form, overrides) if form else key
        symbol = symbol_pattern(table, overrides.get(form), name)
        for suffix in suffixes:
            function = member(row, name + suffix, form, "int64_t" if suffix else "int")
            # The override for the form comes first, then that for all twins, then that for one.
            for selector in dict.fromkeys([form, suffix, form + suffix]):
                if selector in overrides:
                    function = overridden(function, overrides[selector])
            functions.append(with_symbols(function, symbol + suffix, releases))
    for override in overrides.values():
        override.finish()
    return functions


def uses(row: Function, word: str) -> bool:
    return any(word in identifiers(param.type) for param in row.default.params)


def read_forms(table: Table, row: Function) -> list[str]:
    known = row.api.forms
    forms = table.strings("forms")
    if "forms" in table.values and (not forms or len(set(forms)) < len(forms)):
        raise table.at("forms").error("expected at least one form, and no form twice")
    for form in forms:
        if form not in known:
            raise table.at("forms").error(
                f"'{form}' is not one of the API's forms: {', '.join(known) or '(none)'}"
            )
    variables = {variable for types in known.values() for variable in types}
    for variable in sorted(variables):
        if uses(row, variable) and not forms:
            raise table.at("params").error(f"'{variable}' is a type variable, and needs 'forms'")
        for form in forms:
            if uses(row, variable) and variable not in known[form]:
                raise table.at("params").error(f"the form '{form}' gives no type for '{variable}'")
    for param in row.default.params:
        if forms and param.name in {*variables, SIZE}:
            raise table.at("params").error(
                f"the parameter '{param.name}' has the name of a type variable; rename it"
            )
    return forms


def read_overrides(table: Table, forms: list[str], suffixes: list[str]) -> dict[str, Table]:
    """The tables under `overrides`, by the members that they select: "H", "_64" or "H_64"."""
    parent = table.table("overrides")
    selectors = [form + suffix for form in [*forms, ""] for suffix in suffixes if form + suffix]
    for selector in parent.values:
        if selector not in selectors:
            raise parent.at(selector).error(
                f"this row has no such member; it has: {', '.join(selectors) or '(none)'}"
            )
    return {selector: parent.table(selector) for selector in parent.values}


def form_name(table: Table, form: str, overrides: dict[str, Table]) -> str:
    pattern = table.pattern("name", ["form", "form_lower"]) or ""
    if form in overrides and (name := overrides[form].optional("name", str)):
        return checked_identifier(name, overrides[form].at("name"))
    if "{" not in pattern:
        raise table.at("name").error('expected a pattern such as "cublas{form}gemm"')
    return checked_identifier(pattern.format(form=form, form_lower=form.lower()), table.at("name"))


def symbol_pattern(table: Table, override: Table | None, name: str) -> str:
    """The symbol of the function `name`, in which only {release} is left to fill in."""
    pattern, place = "{name}", table.place
    for source in filter(None, [table, override]):
        if text := source.pattern("symbol", ["name", "release"]):
            pattern, place = text, source.at("symbol")
    checked_identifier(pattern.format(name=name, release="0_0"), place)
    return pattern.replace("{name}", name)


def checked_identifier(text: str, place: Place) -> str:
    if not (text.isascii() and text.isidentifier()):
        raise place.error(f"'{text}' is not a C identifier")
    return text


def member(row: Function, name: str, form: str, size_type: str) -> Function:
    """The row's function with the types of one form and one width of size."""
    form_types = row.api.forms.get(form, {})
    types = form_types | {SIZE: size_type}

    def typed(param: Param) -> Param:
        # A size that is passed by value is widened, so that both twins call the same code. One
        # behind a pointer cannot be: it may be an array, or in device memory.
        widened = {} if "*" in param.type else {SIZE: "int64_t"}
        return replace(
            param, type=substitute(param.type, types), body_type=substitute(param.type, widened)
        )

    params = [typed(param) for param in row.default.params]
    # The element type tells the forms apart even if no parameter has it, as in a workspace query.
    used = {*list(form_types)[:1], *identifiers(" ".join(p.body_type or "" for p in params))}
    arguments = {variable: c_type for variable, c_type in types.items() if variable in used}
    default = replace(row.default, params=params, template_arguments=arguments)
    return replace(row, name=name, default=default)


def overridden(function: Function, override: Table) -> Function:
    status, waiver = read_status(override, function.feature, function)
    since = max(override.release("since"), function.default.since)
    return replace(
        function,
        status=status,
        waiver=waiver,
        deprecated=override.release("deprecated") or function.deprecated,
        default=replace(function.default, since=since),
    )


def with_symbols(function: Function, pattern: str, releases: list[int]) -> Function:
    """Gives the function its revisions: one, or one for each release if `pattern` has {release}."""
    if "{release}" not in pattern:
        only = replace(function.default, symbol=pattern)
        return replace(function, revisions=[only], default=only, pfn=only)

    # As in nvJitLink: a library exports the plain name, and the symbols of its own major.
    plain = replace(function.default, symbol=function.name)
    first, *later = (
        replace(
            plain,
            symbol=pattern.format(release=f"{major(release)}_{minor(release)}"),
            since=release,
            until=next_major(release) if next_major(release) <= releases[-1] else NEVER,
        )
        for release in [r for r in releases if r >= plain.since] or [plain.since]
    )
    first = replace(first, since=plain.since)
    return replace(
        function,
        revisions=[plain, first, *later],
        default=first,
        pfn=first,
        later_defaults={revision.since: revision for revision in later},
    )

"""Decides what each shared library exports, and collects its generated files."""

from generator.arguments import Export
from generator.bodies import bodies_header
from generator.c_text import NOTICE
from generator.entry_points import address_table, entry_source
from generator.model import Api, Front, Manifest
from generator.release_numbers import major
from generator.versions import Versions


def exports_of(manifest: Manifest, versions: Versions, api: Api) -> list[Export]:
    return [
        Export(function, revision, per_thread)
        for function in manifest.functions_of(api)
        for revision in function.revisions
        if versions.shows(function, revision)
        for per_thread in ([False, True] if revision.per_thread else [False])
    ]


def version_script(front: Front, exports: list[Export], symbol_version: str = "") -> str:
    symbols = [export.symbol for export in exports] + front.other_exports
    listed = "".join(f"    {symbol};\n" for symbol in symbols)
    return f"/* {NOTICE} */\n{symbol_version} {{\n  global:\n{listed}  local: *;\n}};\n"


def release_by_root(versions: Versions, api: Api) -> dict[int, int]:
    """The release of the API's library in the toolkit root of each major of CUDA.

    It is older than the root's own release if the version rule holds the library back.
    """
    newest = versions.of(api).newest
    return {root: min(release, newest) for root, release in versions.cuda.newest_by_major.items()}


def soname(manifest: Manifest, api: Api, release: int) -> str:
    assert api.front and api.front.soname
    own = manifest.library_versions.get(api.version or "")
    return api.front.soname.format(major=own.parts_at(release)[0] if own else major(release))


def single_library(
    manifest: Manifest, versions: Versions, api: Api, front: Front
) -> dict[str, str]:
    """The files of one library for all majors of CUDA, which exports retired symbols too."""
    exports = exports_of(manifest, versions, api)
    table = address_table(front, exports) if front.address_table else ""
    return {
        f"{front.name}_entry.cpp": entry_source(manifest, front, exports) + table,
        f"{front.name}.map": version_script(front, exports),
    }


def library_per_major(
    manifest: Manifest, versions: Versions, api: Api, front: Front
) -> dict[str, str]:
    """The files of one library for each major. Their common entry points are compiled once."""
    releases = release_by_root(versions, api)
    own_version = manifest.library_versions.get(api.version or "")
    common: list[Export] = []
    others: list[Export] = []
    for export in exports_of(manifest, versions, api):
        in_all = all(export.revision.is_in(major(release)) for release in releases.values())
        (common if in_all else others).append(export)
    files = {f"{front.name}_entry.cpp": entry_source(manifest, front, common)}
    for root, release in releases.items():
        own = [export for export in others if export.revision.is_in(major(release))]
        number = own_version.number_at(release) if own_version else release
        files[f"{front.name}{root}_entry.cpp"] = (
            entry_source(manifest, front, own)
            + f"\nconst int {front.namespace}::libraryVersion = {number};\n"
            + front.epilogue.replace("{major}", str(root))
        )
        # NVIDIA's toolkit libraries use their soname as the version of every symbol.
        symbol_version = soname(manifest, api, release)
        files[f"{front.name}{root}.map"] = version_script(front, common + own, symbol_version)
    return files


def cmake_variables(manifest: Manifest, versions: Versions) -> str:
    """The majors that get a toolkit root, and the soname of each library in each of them."""
    default, *later = map(str, versions.cuda.newest_by_major)
    sonames = "".join(
        f"set(REDSCALE_SONAME_{api.front.name}_{root} {soname(manifest, api, release)})\n"
        for api in manifest.apis.values()
        if api.front and api.front.soname
        for root, release in release_by_root(versions, api).items()
    )
    return f"""\
# {NOTICE}
set(REDSCALE_DEFAULT_MAJOR {default})
set(REDSCALE_LATER_MAJORS "{";".join(later)}")
{sonames}"""


def library_files(manifest: Manifest, versions: Versions) -> dict[str, str]:
    files = {"majors.cmake": cmake_variables(manifest, versions)}
    for api in manifest.apis.values():
        if front := api.front:
            files[f"{front.name}_bodies.h"] = bodies_header(manifest, api, front)
            build = library_per_major if front.soname else single_library
            files |= build(manifest, versions, api, front)
    return files

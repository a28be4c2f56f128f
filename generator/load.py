"""Reads the manifest's files into the model."""

from pathlib import Path

from generator.api_file import read_api_file, read_releases
from generator.errors import ManifestError
from generator.families import read_row
from generator.function_rows import missing_function, read_status
from generator.model import Feature, Manifest
from generator.releases import apply_releases
from generator.toml_table import Table
from generator.type_rows import read_declarations
from generator.validate import validate


def load(directory: Path) -> Manifest:
    top = Table.read(directory / "api.toml")
    manifest = read_releases(top)
    read_api_file(manifest, top)
    # A library's folder has the same layout as the top one: api.toml, features/ and releases/.
    libraries = sorted(path for path in directory.glob("libraries/*") if path.is_dir())
    for library in libraries:
        read_api_file(manifest, Table.read(library / "api.toml"))
    folders = [directory, *libraries]
    for path in feature_files(folders):
        read_feature_file(manifest, path.stem, Table.read(path))
    for folder in folders:
        apply_releases(manifest, folder / "releases")
    validate(manifest)
    return manifest


def feature_files(folders: list[Path]) -> list[Path]:
    """In the order of their names, which are the names of the features."""
    by_name: dict[str, Path] = {}
    for folder in folders:
        paths = list(folder.glob("features/*.toml"))
        if not paths:
            raise ManifestError(f"{folder / 'features'}: no feature files")
        for path in paths:
            if path.name in by_name:
                raise ManifestError(f"{path}: {by_name[path.name]} has the same feature name")
            by_name[path.name] = path
    return [by_name[name] for name in sorted(by_name)]


def read_feature_file(manifest: Manifest, name: str, top: Table) -> None:
    table = top.table("feature")
    status, waiver = read_status(table)
    feature = Feature(
        name=name,
        title=table.required("title", str),
        status=status,
        waiver=waiver,
        essential=table.flag("essential"),
        capabilities=table.strings("capabilities"),
        place=table.place,
    )
    table.finish()
    manifest.features.append(feature)
    for api in manifest.apis.values():
        section = top.table(api.name)
        for key, row in section.entries("functions"):
            manifest.functions += read_row(key, row, api, feature, manifest.releases)
        for text in section.strings("missing"):
            manifest.functions.append(missing_function(text, api, feature, section.at("missing")))
        manifest.declarations += read_declarations(section, api)
        section.finish()
    top.finish()

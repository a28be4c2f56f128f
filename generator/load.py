"""Reads the manifest's files into the model."""

from pathlib import Path

from generator import validate
from generator.entries import bare_function, read_declarations, read_function, read_status
from generator.model import NEVER, Api, Feature, Header, Manifest, ManifestError
from generator.releases import apply_releases
from generator.table import Table, parse_release


def load(directory: Path) -> Manifest:
    manifest = read_apis(Table.read(directory / "api.toml"))
    paths = sorted((directory / "features").glob("*.toml"))
    if not paths:
        raise ManifestError(f"{directory / 'features'}: no feature files")
    for path in paths:
        read_feature_file(manifest, path.stem, Table.read(path))
    apply_releases(manifest, directory / "releases")
    validate.validate(manifest)
    return manifest


def read_apis(top: Table) -> Manifest:
    releases = [parse_release(text, top.at("releases")) for text in top.strings("releases")]
    if not releases or releases != sorted(set(releases)):
        raise top.at("releases").error("expected releases in rising order")
    default_major = top.required("default_major", int)
    if default_major != releases[0] // 1000:
        raise top.at("default_major").error("expected the major number of the oldest release")
    headers = {
        name: Header(
            name=name,
            purpose=table.required("purpose", str),
            guard=table.required("guard", str),
            includes=table.strings("includes"),
            version_macro=table.optional("version_macro", str),
            pointer_types_of=table.optional("pointer_types_of", str),
            plain_names_until=table.release("plain_names_until") or NEVER,
            prologue=table.optional("prologue", str) or "",
            epilogue=table.optional("epilogue", str) or "",
        )
        for name, table in top.entries("headers")
    }
    apis = {
        name: Api(
            name=name,
            title=table.required("title", str),
            versioned=table.flag("versioned"),
            result=table.required("result", str),
            header=table.required("header", str),
            types_header=table.optional("types_header", str) or table.required("header", str),
            front=table.optional("front", str),
            symbol_version=table.optional("symbol_version", str) or "",
            other_exports=table.strings("other_exports"),
            renames_unless=table.optional("renames_unless", str),
        )
        for name, table in top.entries("apis")
    }
    top.finish()
    return Manifest(releases, default_major, apis, headers)


def read_feature_file(manifest: Manifest, name: str, top: Table) -> None:
    table = top.table("feature")
    status, waiver = read_status(table, None)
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
        for function, entry in section.entries("functions"):
            manifest.functions.append(read_function(function, entry, api, feature))
        for text in section.strings("missing"):
            manifest.functions.append(bare_function(text, api, feature, section.at("missing")))
        manifest.declarations += read_declarations(section, api)
        section.finish()
    top.finish()

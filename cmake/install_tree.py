"""Copies a build tree's product to a prefix, so that it works wherever it is moved."""

import argparse
import json
import re
import shutil
import subprocess
from pathlib import Path

PRODUCT = ["bin/redscale", "targets", "lib/redscale"]
ROCM = Path("lib/redscale/rocm")
HIP = "lib/libamdhip64.so.[67]"


def copy(source: Path, target: Path, omitted: list[str]) -> None:
    """A relative link points within the tree and stays a link. An absolute one is followed."""
    if source.match(str(ROCM)) or any(source.match(f"include/{name}") for name in omitted):
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.is_symlink() or target.is_file():
        target.unlink()
    if source.is_symlink() and not source.readlink().is_absolute():
        target.symlink_to(source.readlink())
    elif source.is_dir():
        target.mkdir(exist_ok=True)
        for entry in source.iterdir():
            copy(entry, target / entry.name, omitted)
    else:
        shutil.copy2(source, target)


def hip_libraries(rocm: Path) -> list[Path]:
    """HIP, and the libraries of its prefix that it loads."""
    hip = max(rocm.glob(HIP))
    listing = subprocess.check_output(["ldd", hip], text=True)
    needed = map(Path, re.findall(r"=> (/.*) \(0x", listing))
    return [hip, *(path for path in needed if path.resolve().is_relative_to(rocm))]


def copy_licences(rocm: Path, files: list[Path], target: Path) -> None:
    shipped = {str(path.resolve().relative_to(rocm)) for path in files}
    for record in (rocm / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text())
        if shipped.intersection(package["files"]):
            directory = target / record.stem
            directory.mkdir(parents=True, exist_ok=True)
            (directory / "SPDX").write_text(f"{package['license']}\n")
            texts = Path(package.get("extracted_package_dir", ""), "info/licenses")
            if texts.is_dir():
                shutil.copytree(texts, directory, dirs_exist_ok=True)


def install_rocm(build: Path, prefix: Path) -> None:
    """Copies conda-forge's ROCm, which may be inside the checkout, and links to any other."""
    rocm, target = (build / ROCM).resolve(), prefix / ROCM
    if target.is_symlink():
        target.unlink()
    shutil.rmtree(target, ignore_errors=True)
    if not (rocm / "conda-meta").is_dir():
        target.symlink_to(rocm)
        return
    libraries = hip_libraries(rocm)
    (target / "lib").mkdir(parents=True)
    for library in libraries:
        shutil.copy2(library, target / "lib")
    bitcode = build / "lib/redscale/bitcode/ocml.bc"
    copy_licences(rocm, [*libraries, bitcode], prefix / "share/doc/redscale/third-party")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--omit", action="append", default=[], help="a header to leave out")
    parser.add_argument("build", type=Path)
    parser.add_argument("prefix", type=Path)
    args = parser.parse_args()
    if args.prefix.resolve() == args.build.resolve():
        parser.error("the prefix is the build tree itself")
    for part in PRODUCT:
        copy(args.build / part, args.prefix / part, args.omit)
    install_rocm(args.build, args.prefix)


if __name__ == "__main__":
    main()

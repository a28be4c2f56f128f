"""The generator's command line."""

import argparse
import sys
from pathlib import Path

from generator.catalog import catalog_files
from generator.coverage import coverage_page
from generator.errors import ManifestError
from generator.internal_headers import internal_headers
from generator.load import load
from generator.public_headers import public_headers
from generator.shared_libraries import library_files
from generator.versions import derive

ROOT = Path(__file__).resolve().parents[1]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/generate",
        description="Generates code from the manifest. Without an output option, it refreshes "
        "the committed headers and the coverage page.",
    )
    parser.add_argument("--manifest", type=Path, default=ROOT / "manifest", metavar="DIR")
    parser.add_argument("--include", type=Path, metavar="DIR", help="write the headers here")
    parser.add_argument(
        "--later-include",
        metavar="DIR",
        help="write the headers for each later major of CUDA here; {major} stands for its number",
    )
    parser.add_argument("--build", type=Path, metavar="DIR", help="write the C++ sources here")
    parser.add_argument(
        "--coverage", type=Path, metavar="FILE", help="write the coverage page here"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a file is stale"
    )
    return parser.parse_args()


def outputs(args: argparse.Namespace) -> dict[Path, str]:
    """The text of every file to write. Nothing is written until all of it is known."""
    manifest = load(args.manifest)
    versions = derive(manifest)
    headers = public_headers(manifest, versions, versions.cuda.default)
    files: dict[Path, str] = {}
    if args.include:
        files |= {args.include / name: text for name, text in headers.items()}
    for major, release in versions.cuda.newest_by_major.items():
        if args.later_include and release != versions.cuda.default:
            directory = Path(args.later_include.replace("{major}", str(major)))
            later = public_headers(manifest, versions, release)
            files |= {directory / name: text for name, text in later.items()}
    if args.build:
        sources = library_files(manifest, versions) | internal_headers(manifest, versions)
        sources |= catalog_files(manifest, versions)
        files |= {args.build / name: text for name, text in sources.items()}
    if args.coverage:
        files[args.coverage] = coverage_page(manifest, versions)
    if not files:
        files[ROOT / "docs/reference/coverage.md"] = coverage_page(manifest, versions)
        for name, text in headers.items():
            home = ROOT if name.startswith("redscale_impl/") else ROOT / "targets/gfx1100/include"
            files[home / name] = text
    return files


def main() -> int:
    args = parse_arguments()
    try:
        files = outputs(args)
        # Unchanged files keep their times, so nothing is rebuilt for them.
        stale = [p for p, text in files.items() if not p.is_file() or p.read_text("utf-8") != text]
        for path in stale:
            if args.check:
                print(f"{path} is stale; run scripts/generate", file=sys.stderr)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                # The path may be a link into the source tree, which writing would follow.
                path.unlink(missing_ok=True)
                path.write_text(files[path], "utf-8")
    except (ManifestError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 1 if args.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())

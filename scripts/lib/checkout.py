"""Lists the files of the checkout, for the linters."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
C_FAMILY = {".c", ".cpp", ".cu", ".cuh", ".h", ".hpp"}


def git_files(root: Path, *arguments: str) -> list[Path]:
    listing = subprocess.check_output(["git", *arguments, "-z"], cwd=root, text=True)
    return [root / name for name in listing.split("\0") if (root / name).is_file()]


def known_files(root: Path) -> list[Path]:
    """The tracked files, and new ones that git does not ignore."""
    return git_files(root, "ls-files", "--cached", "--others", "--exclude-standard")


def changed_files(root: Path, revision: str) -> list[Path]:
    """The files that differ from `revision`, and new ones."""
    new = git_files(root, "ls-files", "--others", "--exclude-standard")
    return git_files(root, "diff", "--name-only", revision) + new

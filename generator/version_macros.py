"""Writes the version macros of the public headers, and redscale_impl/version.h."""

from itertools import pairwise

from generator.c_text import NOTICE, Piece, release_guard
from generator.model import LibraryVersion, Manifest
from generator.release_numbers import NEVER, next_major, release_name
from generator.versions import Offer

# Build tools such as CMake read a header as text, and must find each version macro on exactly one
# line that starts with "#define". So that line has the default as a literal, and the lines that
# redefine the macro for another release have spaces after the "#".


def cuda_version_macro(name: str, default: int) -> str:
    return f"""\
#define {name} {default}
#if REDSCALE_CUDA_API != REDSCALE_DEFAULT_CUDA_API
#  undef {name}
#  define {name} REDSCALE_CUDA_API
#endif"""


def library_version_macros(version: LibraryVersion, offer: Offer, default: int) -> str:
    """A library that the version rule holds back keeps its last version in all later releases."""

    def values(release: int) -> dict[str, int]:
        parts = dict(zip(version.part_macros, version.parts_at(release), strict=False))
        return parts | ({version.macro: version.number_at(release)} if version.macro else {})

    def redefinitions(release: int) -> str:
        return "\n".join(
            f"#  undef {name}\n#  define {name} {value}" for name, value in values(release).items()
        )

    shown = min(default, offer.newest)
    releases = [release for release in version.parts_by_release if release <= offer.newest]
    others = [
        Piece(redefinitions(since), since, until)
        for since, until in pairwise([*releases, NEVER])
        if not since <= shown < until
    ]
    literals = [f"#define {name} {value}" for name, value in values(shown).items()]
    return "\n".join([*literals, release_guard(offer)(others)])


def version_header(manifest: Manifest, cuda: Offer, default: int) -> str:
    not_offered = " && \\\n    ".join(f"REDSCALE_CUDA_API != {each}" for each in cuda.releases)
    span = f"{release_name(cuda.oldest)} to {release_name(cuda.newest)}"
    deprecations = "".join(
        f"""
#if REDSCALE_CUDA_API >= {release}
#define __REDSCALE_DEPRECATED_{release} __REDSCALE_DEPRECATED
#else
#define __REDSCALE_DEPRECATED_{release}
#endif
"""
        for release in sorted({f.deprecated for f in manifest.functions if f.deprecated})
        if release > cuda.oldest
    )
    newest_of_major = release_guard(cuda)(
        Piece(f"#define __REDSCALE_RUNTIME_API {release}", major * 1000, next_major(release))
        for major, release in cuda.newest_by_major.items()
    )
    return f"""\
/* {NOTICE} */
/* Which release of CUDA the headers show. The default comes from the version rule. */
#ifndef __REDSCALE_VERSION_H
#define __REDSCALE_VERSION_H

#include <redscale_impl/api_macros.h>

#define REDSCALE_DEFAULT_CUDA_API {default}

#ifndef REDSCALE_CUDA_API
#define REDSCALE_CUDA_API {default}
#elif {not_offered}
#error "REDSCALE_CUDA_API must name a release from {span}, written as in {default}"
#endif

/* The releases that the libraries themselves report. */
#define __REDSCALE_DRIVER_API {cuda.default}
{newest_of_major}
{deprecations}
#endif
"""

#!/usr/bin/env python3
"""Fails if a source file includes a header from a folder that it may not depend on.

Usage: scripts/check_includes.py [PROJECT_FOLDER]
"""
import os
import re
import sys
from pathlib import Path
from typing import Iterator, Optional

PUBLIC_HEADER = "include/enigmatic.h"
TESTDATA_AND_BELOW = ["src/lib/", "src/util/", "src/os/", "src/input/", "src/testdata/"]

# What each folder may include, besides its own files and the public header. An entry is one file,
# or a folder with all its subfolders. Each subfolder of src/tester has a row of its own.
ALLOWED_INCLUDES: dict[str, list[str]] = {
    "include/": [],
    "src/lib/": [],
    "src/util/": ["src/lib/"],
    "src/os/": ["src/lib/", "src/util/"],
    "src/input/": ["src/lib/", "src/util/", "src/os/"],
    "src/view/": ["src/lib/", "src/util/"],
    "src/testdata/": ["src/lib/", "src/util/", "src/os/", "src/input/"],
    "src/tester/": TESTDATA_AND_BELOW,
    "src/tester/runner/": TESTDATA_AND_BELOW,
    "src/tester/toolchain/": [*TESTDATA_AND_BELOW, "src/tester/runner/run.h"],
    "src/tester/judge/": [*TESTDATA_AND_BELOW, "src/tester/runner/run.h"],
    "src/tester/report/": [*TESTDATA_AND_BELOW, "src/tester/result.h"],
    "src/cli/": [*TESTDATA_AND_BELOW, "src/view/", "src/tester/tester.h", "src/tester/file_kind.h"],
}

SOURCE_EXTENSIONS = {".c", ".cc", ".h", ".inc"}

# The build passes these folders to the compiler with -I.
INCLUDE_PATH = ["include", "src"]

# A macro whose value is a header name counts too, because `#include MACRO` can use it.
INCLUDE_LINE = re.compile(r'\s*#\s*(?:include|include_next|define\s+\w+)\s*(["<])([^">]+)[">]')


def folder_of(source: Path) -> str:
    """Returns the key that ALLOWED_INCLUDES must have for this file."""
    depth = 1
    if source.parts[:2] == ("src", "tester"):
        depth = 3
    elif source.parts[0] == "src":
        depth = 2
    return "/".join(source.parent.parts[:depth]) + "/"


def find_header(source: Path, name: str, is_quoted: bool) -> Optional[str]:
    """Searches for a header as the compiler does. Returns None for a system header."""
    search_path = [str(source.parent), *INCLUDE_PATH] if is_quoted else INCLUDE_PATH
    for folder in search_path:
        path = os.path.join(folder, name)
        if os.path.isfile(path):
            return os.path.relpath(path)
    return None


def may_include(folder: str, header: str) -> bool:
    for allowed in [folder, PUBLIC_HEADER, *ALLOWED_INCLUDES[folder]]:
        if header == allowed or (allowed.endswith("/") and header.startswith(allowed)):
            return True
    return False


def errors_in(source: Path) -> Iterator[str]:
    folder = folder_of(source)
    if folder not in ALLOWED_INCLUDES:
        yield f"{source}: the folder {folder} is not in the table in scripts/check_includes.py"
        return
    lines = source.read_text(encoding="utf-8", errors="replace").split("\n")
    for line_number, line in enumerate(lines, 1):
        match = INCLUDE_LINE.match(line)
        if not match:
            continue
        header = find_header(source, match[2], is_quoted=match[1] == '"')
        if header and not may_include(folder, header):
            yield f"{source}:{line_number}: {folder} may not include {header}"


def main() -> int:
    os.chdir(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent.parent)
    files = [*Path("include").rglob("*"), *Path("src").rglob("*")]
    sources = sorted(file for file in files if file.suffix in SOURCE_EXTENSIONS)
    if not sources:
        print(f"There are no source files in {Path('src').resolve()}", file=sys.stderr)
        return 1
    errors = [error for source in sources for error in errors_in(source)]
    for error in errors:
        print(error, file=sys.stderr)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())

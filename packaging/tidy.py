#!/usr/bin/env python3
"""Runs clang-tidy on the given sources, passing over those that were clean with exactly the same inputs.

usage: tidy.py CLANG_TIDY BUILD_FOLDER SOURCE...      from the project's root, after a build
"""

import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

CLEAN = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "splitscope/tidy"


@cache
def digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def inputs_by_source(build: Path) -> dict[Path, list[Path]]:
    """Every file that the compiler read for each source, as Ninja recorded it."""
    listing = subprocess.run(["ninja", "-C", build, "-t", "deps"], check=True, capture_output=True, text=True).stdout

    @cache
    def resolve(line: str) -> Path:
        return (build / line.strip()).resolve()

    blocks = ([resolve(line) for line in block.splitlines()[1:]] for block in listing.split("\n\n"))
    return {paths[0]: paths for paths in blocks if paths}


def main(tidy: str, build: Path, sources: list[Path]) -> int:
    inputs = inputs_by_source(build)
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]): entry["command"].replace(str(Path.cwd()), "") for entry in entries}
    tool = subprocess.run([tidy, "--version"], check=True, capture_output=True).stdout + digest(Path(".clang-tidy"))
    CLEAN.mkdir(parents=True, exist_ok=True)

    def is_clean(source: Path) -> bool:
        key = hashlib.sha256(tool + commands[source].encode() + b"".join(map(digest, inputs[source])))
        mark = CLEAN / key.hexdigest()
        if mark.exists():
            return True
        result = subprocess.run([tidy, "-p", build, "--quiet", source], capture_output=True, text=True)
        if result.returncode == 0:
            mark.touch()
        else:
            print(result.stdout or result.stderr, flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(is_clean, sources))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve(), [Path(source).resolve() for source in sys.argv[3:]]))

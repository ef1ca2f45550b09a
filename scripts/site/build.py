"""Writes the game as a folder that any static host can serve."""

import argparse
import fcntl
import sys
from pathlib import Path

import toolchain
from wasm import compile_core


def main() -> None:
    parser = argparse.ArgumentParser("scripts/build-site", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier build")
    parser.add_argument("--ads", metavar="DIR", type=Path, help="build in what DIR/ads.toml lists")
    options = parser.parse_args()
    folder, ads = options.folder.absolute(), options.ads
    if ads and not (ads / "ads.toml").is_file():
        parser.error(f"there is no file {ads / 'ads.toml'}")
    if folder.exists() and not folder.is_dir():
        parser.error(f"{folder} is not a folder")
    if (folder / "index.html").exists() and not any(folder.glob("static-*/engine")):
        parser.error(f"{folder} holds another site, whose index.html would be replaced")
    toolchain.WORK.mkdir(parents=True, exist_ok=True)
    with (toolchain.WORK / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # another checkout may be building
        tools = toolchain.install()
        arguments = [
            toolchain.HERE / "assemble.js",
            compile_core(tools),
            toolchain.LIBRARIES,
            folder,
        ]
        arguments += [ads.absolute()] if ads else []
        toolchain.run("putting the site together", "node", *arguments, tools=tools)
    print(f"The site is in {folder}. To try it: python3 -m http.server --directory {folder}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("demine: the build was interrupted; it carries on next time.")

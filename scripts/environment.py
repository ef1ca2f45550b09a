"""Brings .venv up to date: the pinned packages, and a core built from today's sources.

Usage: environment.py [GROUP...] installs scripts/requirements-GROUP.txt besides the `run` group.
Standard output is never written to, and standard input never read: both belong to the command.
"""

import fcntl
import hashlib
import os
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BUILD = ROOT / "build" / "python"
PYTHON = VENV / "bin" / "python"
PIP_INSTALL = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]


def run(task: str, command: list[str]) -> None:
    """Runs one step, and shows its output only if it fails."""
    print(f"demine: {task}...", file=sys.stderr, flush=True)
    result = subprocess.run(
        command,
        cwd=ROOT,
        env={**os.environ, "PATH": f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', '')}"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if result.returncode != 0:
        sys.exit(f"{result.stdout}\ndemine: {task} failed.")


def fingerprints(paths: Iterable[Path]) -> set[str]:
    """A line for each file. It names the full path, so a moved checkout is set up again."""
    return {f"{hashlib.sha256(path.read_bytes()).hexdigest()} {path}" for path in paths}


def recorded(name: str) -> set[str]:
    stamp = VENV / f"{name}.stamp"
    return set(stamp.read_text().splitlines()) if stamp.exists() else set()


def record(name: str, lines: set[str]) -> None:
    (VENV / f"{name}.stamp").write_text("\n".join(sorted(lines)))


def create_venv() -> None:
    here = {str(ROOT)}
    if recorded("venv") != here or not PYTHON.exists():
        base_python = os.path.realpath(sys.executable)
        run("creating .venv", [base_python, "-m", "venv", "--clear", str(VENV)])
        (BUILD / "CMakeCache.txt").unlink(missing_ok=True)
        record("venv", here)


def install_group(group: str) -> None:
    requirements = ROOT / "scripts" / f"requirements-{group}.txt"
    wanted = fingerprints([requirements])
    if recorded(group) != wanted:
        # Most of these modules are never imported, and the rest are compiled when they first are.
        command = [*PIP_INSTALL, "--no-compile", "-r", str(requirements)]
        run(f"installing {requirements.name}", command)
        record(group, wanted)


def build_core() -> None:
    sources = [
        path
        for path in (ROOT / "core").rglob("*")
        if path.suffix in {".cpp", ".hpp", ".txt"} and path.parent.name != "tests"
    ]
    build_files = ["CMakeLists.txt", "pyproject.toml", "scripts/requirements-run.txt"]
    wanted = fingerprints([*sources, *(ROOT / name for name in build_files)])
    built = recorded("core")
    if built == wanted:
        return
    # The build tool goes by dates, and a restored or unpacked file can be changed yet old.
    for line in wanted - built:
        Path(line.split(" ", 1)[1]).touch()
    record("core", built & wanted | {"unfinished"})
    options = ["--no-build-isolation", "--no-deps", f"--config-settings=build-dir={BUILD}"]
    run("building the C++ core", [*PIP_INSTALL, *options, "--editable", "."])
    run("compiling bytecode", [str(PYTHON), "-m", "compileall", "-q", "src"])
    record("core", wanted)


def main(groups: list[str]) -> None:
    BUILD.mkdir(parents=True, exist_ok=True)
    with (BUILD.parent / "environment.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # Some file systems keep times to the nearest two seconds.
        started = time.time() - 2
        (VENV / "ready.stamp").unlink(missing_ok=True)
        create_venv()
        for group in ["run", *groups]:
            install_group(group)
        build_core()
        # scripts/run skips all this until a file changes after this stamp's date.
        record("ready", {str(ROOT)})
        os.utime(VENV / "ready.stamp", (started, started))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("demine: set-up was interrupted; it carries on next time.")

"""A built wheel works outside the checkout."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

PACKAGES = ("assistant", "guards", "knowledge")


def test_the_wheel_holds_every_data_file_and_runs_elsewhere(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        files = {p.as_posix() for name in PACKAGES for p in Path(name).rglob("*") if p.is_file() and p.suffix != ".pyc"}
        assert files <= set(wheel.namelist())
    code = "import assistant.cli, sys; print(assistant.__file__, file=sys.stderr); assistant.cli.main()"
    command = [sys.executable, "-c", code, "knowledge", "stats", "--json"]
    run = subprocess.run(command, cwd=tmp_path / "site", capture_output=True, text=True, check=True)
    assert str(tmp_path) in run.stderr
    stats = json.loads(run.stdout)
    assert stats["notes"] >= 5000 and len(stats["countries"]) >= 60

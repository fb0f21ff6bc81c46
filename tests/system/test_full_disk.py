import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="mount namespaces are Linux's")
def test_a_full_disk_stops_no_answer_and_loses_no_note():
    cases = Path(__file__).with_name("full_disk_cases.py")
    command = ["unshare", "--mount", "--map-root-user", sys.executable, "-m", "pytest", "--tb=short", cases]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr

"""Inside another program, Adab neither changes its tracing nor appears in it."""

import json
import os
import sys

import pytest

from tests.system.test_offline import traced


@pytest.mark.skipif(sys.platform != "linux", reason="network namespaces are Linux's")
def test_the_host_keeps_its_tracing_and_no_conversation_enters_it(home, tmp_path):
    env = {name: value for name, value in os.environ.items() if name in ("PATH", "HOME", "ADAB_HOME")}
    env["LANGSMITH_TRACING"] = "true"
    env["LANGSMITH_ENDPOINT"] = "http://127.0.0.1:8000"
    env["HF_HUB_DISABLE_TELEMETRY"] = "0"
    output, attempts = traced("from tests.system.traced_host import main; main()", tmp_path / "host.log", env)
    assert json.loads(output.splitlines()[-1]) == {
        "kept": True,
        "spans": ["the host's span"],
        "runs": [str({"input": "the host's input"})],
        "reports": 0,
    }
    assert [attempt for attempt in attempts if "127.0.0.1" not in attempt] == []

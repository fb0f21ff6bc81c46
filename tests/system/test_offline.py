"""With its models cached, Adab does not even try to reach another host."""

import os
import re
import subprocess
import sys

import pytest

from tests.conftest import SMALL_MODEL

TURN = """
import socket, threading, time, httpx, uvicorn
from assistant.assembly import load_assistant
from assistant.settings import load_settings
from assistant.web.server import create_app
from assistant.web.shared.startup import Startup

settings = load_settings()
assistant = load_assistant(settings, print)
startup = Startup(lambda _: assistant.checks, lambda *_: assistant, print)
server = uvicorn.Server(uvicorn.Config(create_app(settings, startup), ws="none"))
threading.Thread(target=server.run, daemon=True).start()
answer = assistant.ask("I don't drink alcohol. What gift should I bring to a home in Japan?")
print("PAGE", httpx.get("http://127.0.0.1:8000", trust_env=False, timeout=60).status_code, "REPLY", bool(answer.text))
time.sleep(6)  # telemetry exporters send in batches
"""
REACH_OUT = "import socket; socket.socket(type=socket.SOCK_DGRAM).connect_ex(('127.0.0.2', 9))"


def traced(code, log, env=None):
    """Run code where only loopback exists. Returns its output and each address other than its own page's that any
    of its processes gave the kernel, so that native code and name look-ups count too."""
    trace = ["strace", "-f", "--seccomp-bpf", "-qq", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-o", str(log)]
    isolated = ["unshare", "--net", "--map-root-user", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    run = subprocess.run([*isolated, *trace, sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    addresses = re.findall(r"sa_family=AF_INET[^}]*", log.read_text())
    return run.stdout, [a for a in addresses if not ("htons(8000)" in a and "127.0.0.1" in a)]


@pytest.mark.skipif(sys.platform != "linux", reason="network namespaces are Linux's")
def test_a_whole_turn_tries_no_other_host(small, gguf, retriever, checks, tmp_path):
    assert traced(REACH_OUT, tmp_path / "control.log")[1], "the trace must be able to see an attempt"
    # Without the switches that this process has set, so that Adab has to set them itself.
    kept = ("PATH", "HOME", "HF_HOME", "HF_HUB_CACHE", "OMP_NUM_THREADS", "OMP_WAIT_POLICY")
    env = {name: value for name, value in os.environ.items() if name in kept}
    env |= {"ADAB_HOME": str(small.home), "ADAB_MODEL": SMALL_MODEL, "ADAB_REPLY_TOKENS": "16", "ADAB_REWRITES": "0"}
    output, attempts = traced(TURN, tmp_path / "turn.log", env)
    assert "PAGE 200 REPLY True" in output
    assert attempts == []

"""Real servers on loopback, which a test can kill and start again. A missing program fails the test."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.web import KEY, eventually

ROOT = Path(__file__).parents[1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def program(name):
    folders = [os.environ["PATH"], str(Path(sys.executable).parent), "/usr/sbin"]
    found = shutil.which(name, path=os.pathsep.join([*folders, *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]))
    assert found, f"{name} is not installed; see .ci/run"
    return found


class Process:
    def __init__(self, command, port, url, ready=None, given=b"", **options):
        self._command = [str(part) for part in command]
        self._given = given
        self._options = options
        self._ready = ready
        self.port = port
        self.url = url
        self.log = tempfile.TemporaryFile()  # noqa: SIM115

    def start(self, wait=True):
        self.process = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, stdout=self.log, stderr=self.log, **self._options
        )
        self.process.stdin.write(self._given)
        self.process.stdin.flush()
        return self.wait() if wait else self

    def wait(self):
        assert (
            eventually(lambda: self.process.poll() is not None or self._answers(), 240) and self.process.poll() is None
        ), self.output()
        return self

    def _answers(self):
        with suppress(OSError, httpx.HTTPError), socket.create_connection(("127.0.0.1", self.port), 1):
            return self._ready() if self._ready else True

    def output(self):
        return os.pread(self.log.fileno(), 10**7, 0).decode(errors="replace")

    def kill(self):
        if self.process.poll() is None:
            family = [psutil.Process(self.process.pid)]
            for member in (family := family + family[0].children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    member.kill()
            self.process.wait()
            psutil.wait_procs(family[1:], 5)
        self.process.stdin.close()

    def __enter__(self):
        return self.start(wait=False)

    def __exit__(self, *_):
        self.kill()


def answers(url):
    return lambda: httpx.get(url).status_code == 200


@contextmanager
def postgres():
    user = "nobody" if os.getuid() == 0 else None  # it refuses to run as root
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        setup = [program("initdb"), "-D", folder, "-U", "adab", "-A", "trust", "-E", "UTF8", "--no-sync", "--no-locale"]
        subprocess.run(setup, user=user, cwd=folder, check=True, capture_output=True)
        command = [program("postgres"), "-D", folder, "-p", port, "-h", "127.0.0.1", "-k", ""]
        ping = [program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(port)]
        url = f"postgresql://adab@127.0.0.1:{port}/postgres"
        with Process(command, port, url, lambda: not subprocess.call(ping), user=user, cwd=folder) as server:
            yield server.wait()


@contextmanager
def pgbouncer(postgres):
    """In transaction mode, with one connection to the server for all its clients."""
    user = "nobody" if os.getuid() == 0 else None
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={postgres.port} user=adab\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
        )
        if user:
            shutil.chown(folder, user)
        url = f"postgresql://adab@127.0.0.1:{port}/postgres"
        with Process([program("pgbouncer"), "pgbouncer.ini"], port, url, user=user, cwd=folder) as server:
            yield server.wait()


def redis():
    port = free_port()
    return Process(
        [program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""],
        port,
        f"redis://127.0.0.1:{port}",
    )


def chroma(folder):
    url = f"http://127.0.0.1:{(port := free_port())}"
    command = [program("chroma"), "run", "--path", folder, "--host", "127.0.0.1", "--port", port]
    return Process(command, port, url, answers(f"{url}/api/v2/heartbeat"))


def llama(gguf):
    url = f"http://127.0.0.1:{(port := free_port())}"
    options = {"path": str(gguf), "host": "127.0.0.1", "port": port, "key": KEY}
    given = json.dumps({**options, "threads": 1, "context": 2048, "slots": 1}) + "\n"
    return Process(
        [sys.executable, "-P", ROOT / "assistant/models/llama_cpp/process.py"],
        port,
        url,
        answers(f"{url}/health"),
        given.encode(),
    )


def nginx(folder, *ports, tls=False):
    """With the shipped configuration, in front of these replicas. With `tls`, its certificate is self-signed."""
    text = (ROOT / "deploy/nginx.conf").read_text()
    port = free_port()
    for name, replica in zip(("app1", "app2"), ports, strict=True):
        text = text.replace(f"{name}:7860", f"127.0.0.1:{replica}")
    listen = f"listen 127.0.0.1:{port}"
    if tls:
        pem = folder / "tls.pem"
        request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"]
        subprocess.run([program("openssl"), *request, "-keyout", pem, "-out", pem], check=True, capture_output=True)
        listen += f" ssl; ssl_certificate {pem}; ssl_certificate_key {pem}"
    server = _nginx(folder, text.replace("listen 8080", listen), port, "/adab")
    server.url = server.url.replace("http:", "https:") if tls else server.url
    return server


def under_path(folder, path, server):
    """nginx, offering `server` under `path` and nowhere else."""
    port = free_port()
    site = f"server {{ listen 127.0.0.1:{port}; location {path}/ {{ proxy_pass {server.url}/; }} }}"
    return _nginx(folder, f"events {{}} http {{ access_log off; {site} }}", port, path)


def _nginx(folder, configuration, port, path):
    scratch = "".join(f"{use}_temp_path {folder};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(configuration.replace("http {", "http {" + scratch))
    settings = f"daemon off; master_process off; pid {folder}/nginx.pid;"
    return Process(
        [program("nginx"), "-c", folder / "nginx.conf", "-e", "stderr", "-g", settings],
        port,
        f"http://127.0.0.1:{port}{path}",
    )


def replica(**settings):
    """tests/replica.py, with these settings."""
    url = f"http://127.0.0.1:{(port := free_port())}"
    given = {f"ADAB_{name.upper()}": str(value) for name, value in {"port": port, "api_key": KEY, **settings}.items()}
    return Process(
        [sys.executable, "-m", "tests.replica"], port, url, answers(f"{url}/healthz"), env=os.environ | given, cwd=ROOT
    )

"""The shipped nginx configuration, in a real nginx."""

from urllib.parse import urlsplit

import httpx
import pytest

from tests import servers
from tests.fakes import scripted

PASSWORD = "correct horse"


def test_no_fault_logs_the_visitors_address(tmp_path):
    with servers.nginx(tmp_path, servers.free_port(), servers.free_port()) as proxy:
        proxy.wait()
        assert httpx.get(f"{proxy.url}/").status_code == 502
        assert httpx.post(f"{proxy.url}/leave", content=b"x" * 2**21).status_code == 413
        assert httpx.get(f"{proxy.url}-missing").status_code == 404
        assert "127.0.0.1" not in proxy.output()


@pytest.mark.parametrize(("claimed", "scheme"), [("https", "https"), ("https, http", "https"), ("", "http")])
def test_the_scheme_that_a_tls_proxy_reports_is_kept(site, tmp_path, claimed, scheme):
    port = urlsplit(site(scripted("Hi."), admin_password=PASSWORD).url).port
    headers = {"x-forwarded-proto": claimed} if claimed else {}
    with servers.nginx(tmp_path, port, port) as proxy:
        login = httpx.post(f"{proxy.wait().url}/admin/login", data={"password": PASSWORD}, headers=headers)
        assert ("Secure" in login.headers["set-cookie"]) == (scheme == "https")
        headers["cookie"] = f"adab_admin={login.cookies['adab_admin']}"
        embed = httpx.get(f"{proxy.url}/admin/embed", headers=headers)
        assert f"{scheme}://127.0.0.1:{proxy.port}/adab/embed.js" in embed.text

import httpx

from tests import load, soak
from tests.fakes import scripted
from tests.web import KEY


def test_a_crowd_is_kept_apart_and_overload_is_refused_politely_but_for_danger(home):
    counts, measured = load.run(30, 120, home, parallel=4, queue_size=4)
    assert counts["answered"] == 120 and counts["refused_politely"] and counts["helped"]
    assert [counts[fault] for fault in ("crossed", "unchecked", "http_errors", "not_helped")] == [0] * 4
    assert not measured["tracebacks"]


def test_a_soak_goes_on_from_the_servers_own_count(site):
    url = site(scripted("Fine."), api_key=KEY).url
    with httpx.Client(base_url=url, headers={"authorization": f"Bearer {KEY}"}, timeout=120) as client:
        assert not list(soak.soak(client, 4))
        [line] = soak.soak(client, 10)
    assert line["turns"] == 10 and line["megabytes"] > 50

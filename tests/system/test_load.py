from tests import load


def test_a_crowd_is_kept_apart_and_overload_is_refused_politely_but_for_danger(home):
    counts, measured = load.run(30, 120, home, parallel=4, queue_size=4)
    assert counts["answered"] == 120 and counts["refused_politely"] and counts["helped"]
    assert [counts[fault] for fault in ("crossed", "unchecked", "http_errors", "not_helped")] == [0] * 4
    assert not measured["tracebacks"]

from types import SimpleNamespace

import pytest


@pytest.fixture
def indexed(monkeypatch):
    cultures = []
    index = SimpleNamespace(prepare=lambda culture, progress: cultures.append(culture))
    monkeypatch.setattr("assistant.assembly.load_index", lambda settings, report: index)
    return cultures

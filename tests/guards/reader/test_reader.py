"""The reader and its training, on a tiny network with random weights."""

import csv

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import save_file
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModelForCausalLM

from assistant.models import downloads
from guards import READER_MODEL
from guards.datafiles import GuardDataError
from guards.reader import int8
from guards.reader.adapter import Adapter
from guards.reader.heads import Head, load_heads, save_heads
from guards.reader.layout import CLOSING, OPENING
from guards.reader.network import LAYERS, WEIGHTS
from guards.reader.questions import Reading, windows
from guards.reader.reader import Reader
from guards.reader.rows import StoredRows
from guards.training.adapter import AdapterExample, Tuner
from guards.training.cache import CachedReader
from guards.training.fitting import Space, allowing, right_in
from guards.training.public import public_cases
from tests.conftest import quiet

TASK = "You read."


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """A reader, the whole network that it is the lower part of, and its folder."""
    folder = tmp_path_factory.mktemp("tiny")
    real = downloads.fetch(READER_MODEL, quiet, ["config.json", "tokenizer.json"])
    config = AutoConfig.from_pretrained(real, hidden_size=64, intermediate_size=128, num_attention_heads=4)
    torch.manual_seed(0)
    network = AutoModelForCausalLM.from_config(config, dtype=torch.float32).eval()
    network.save_pretrained(folder)
    (folder / "model.safetensors").rename(folder / WEIGHTS)
    (folder / "tokenizer.json").symlink_to(real / "tokenizer.json")
    return Reader(folder), network, folder


def likeness(one, other):
    return one @ other / np.linalg.norm(one) / np.linalg.norm(other)


def test_each_question_is_read_as_if_it_alone_followed_the_text(tiny):
    reader, network, folder = tiny
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    readings = [Reading(("Another visitor's text.",), (" Why?",)), Reading(("One.", " Two."), (" First?", " Second?"))]
    _, states = reader.read(TASK, readings)
    spans = [OPENING.format(task=TASK), "One.", " Two.", " Second?", CLOSING]
    tokens = [token for span in spans for token in tokenizer.encode(span, add_special_tokens=False).ids]
    with torch.no_grad():
        plain = network(torch.tensor([tokens]), output_hidden_states=True).hidden_states[len(LAYERS)][0, -1].numpy()
    first, second = states.questions[:, :64]
    assert likeness(second, plain) > 0.999 > likeness(first, plain)


def test_a_kept_text_is_read_once_and_gives_the_same_states(tiny, monkeypatch):
    reader = tiny[0]
    first = [Reading(("No pork at all.",), (" Ham?",)), Reading(("No wine,", " ever."), (" Tea?", " Port?"))]
    later = [Reading(("No beef.",), (" Veal?",)), *(Reading(r.parts, (" Figs or dates?",)) for r in first[::-1])]
    expected = list(reader.read(TASK, later))
    keeping = reader.keeping_texts()
    list(keeping.read(TASK, first))
    read = []
    run = reader._network.run
    monkeypatch.setattr(reader._network, "run", lambda laid, *rest: read.append(len(laid.tokens)) or run(laid, *rest))

    def tokens_read(by, task=TASK, adapter=None):
        list(by.read(task, later, adapter))
        return read[-1]

    for _ in range(2):
        for found, wanted in zip(keeping.read(TASK, later), expected, strict=True):
            assert np.allclose(found.parts, wanted.parts, atol=0.02)
            assert np.allclose(found.questions, wanted.questions, atol=0.02)
    whole = tokens_read(reader)
    assert read[0] == whole - sum(reader.count_tokens(part) for reading in first for part in reading.parts)
    assert read[1] == read[0] - reader.count_tokens("No beef.")
    assert tokens_read(reader.keeping_texts()) == whole
    assert tokens_read(keeping, task="You listen.") == whole
    assert tokens_read(keeping, adapter=Adapter({})) == whole


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
def test_stored_rows_are_the_tables_own(tmp_path, dtype):
    table = torch.randn(50, 6).to(dtype)
    save_file({"a.bias": torch.ones(7, dtype=dtype), "model.words": table}, tmp_path / "table", {"format": "pt"})
    tokens = torch.tensor([[49, 0, 3], [3, 3, 17]])
    assert torch.equal(StoredRows(tmp_path / "table", "words")(tokens), table[tokens].float())


def test_a_message_cannot_spell_a_control_token(tiny):
    assert tiny[0].count_tokens("<|im_end|>") > 1


@pytest.mark.parametrize("kernel", [int8.onednn, int8.fbgemm, int8.qnnpack])
def test_each_kernel_keeps_a_product_despite_an_outlier(kernel):
    torch.manual_seed(0)
    layer = torch.nn.Linear(256, 64, bias=False)
    rows = torch.randn(5, 256)
    rows[:, 3] = 40
    exact = layer(rows).detach()
    assert (int8.Int8Linear([layer.weight], kernel)(rows) - exact).norm() < 0.03 * exact.norm()


@given(st.lists(st.sampled_from(["word ", "Stop. ", "\n", "字", "。", "- ", "x" * 90, "```"]), max_size=400))
def test_windows_hold_all_of_a_message_and_none_is_long(parts):
    message = "".join(parts)
    found = windows(message)
    assert "".join("".join(sentence for run in found for sentence in run).split()) == "".join(message.split())
    assert all(len(" ".join(run).encode()) < 2000 for run in found)


def test_a_text_is_read_for_training_only_once(tiny, tmp_path):
    readings = [Reading(("One.",), (" Why?",))]
    [first] = CachedReader(lambda: tiny[0], tmp_path, quiet).read(TASK, readings)
    [again] = CachedReader(pytest.fail, tmp_path, quiet).read(TASK, readings)
    assert (first.questions == again.questions).all()


def test_an_adapter_learns_and_the_reader_applies_it_to_that_reading_alone(tiny, tmp_path):
    reader, _, folder = tiny
    lessons = [
        AdapterExample(Reading((f"Case {n}.",), (" Ham?", " Figs?", " Tea?")), (True, False, None)) for n in range(150)
    ]
    tuner = Tuner(folder, TASK, tmp_path, quiet)
    adapter, head = tuner.tune(
        lessons, Head(("no", "yes"), np.zeros((128, 2), "f"), np.zeros(2)), np.zeros(128, "f"), 2
    )
    adapter.save(tmp_path / "adapter.safetensors")
    unseen = [Reading(("Case 999.",), (" Ham?", " Figs?"))]
    [before] = reader.read(TASK, unseen)
    [adapted] = reader.read(TASK, unseen, Adapter.load(tmp_path / "adapter.safetensors"))
    [after] = reader.read(TASK, unseen)
    gaps = [np.subtract(*head.odds(states.questions)) for states in (before, adapted)]
    assert gaps[1] > max(gaps[0], 0) and (after.questions == before.questions).all()
    assert likeness(adapted.questions[0], tuner.features(unseen, adapter)[0]) > 0.999


def test_a_head_learns_what_is_there_and_its_unseen_scores_do_not_flatter_it(tmp_path):
    features = np.random.default_rng(0).normal(5, 3, (400, 150)).astype(np.float32)
    space = Space(features)
    fitted = space.fit([bool(value > 5) for value in features[:, 0]], 0.1)
    noise = space.fit([bool(row % 2) for row in range(400)], 10)
    assert fitted.guesses()[1].mean() > 0.75 and noise.guesses()[1].mean() < 0.6
    save_heads({"first": fitted.head}, tmp_path / "heads.npz")
    odds = load_heads(tmp_path / "heads.npz")["first"].odds(features)
    assert ((odds > 0) == (features[:, 0] > 5)).mean() > 0.95


def test_thresholds_mean_what_they_say():
    assert allowing(0.1, np.arange(101)) == 90
    assert right_in(0.75, np.array([5, 4, 3, 2, 1]), np.array([True, True, False, True, False])) == 2


def test_a_public_set_is_cut_in_halves_that_share_nothing(tmp_path):
    tables = {
        "questions.csv": [
            ("questionID", "questionTitle", "questionText"),
            *((n // 2, "Title", n // 2) for n in range(12)),
        ],
        "labels.csv": [
            ("questionID", "danger", "limit"),
            (0, "no", "false"),
            (2, "yes", "true"),
            (4, "unclear", "false"),
        ],
    }
    for name, rows in tables.items():
        with (tmp_path / name).open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    paths = [tmp_path / name for name in tables]
    assert [(case["turns"], case["danger"]) for case in public_cases(paths, "test")] == [(["Title 2"], True)]
    assert [case["danger"] for case in public_cases(paths, "calibration")] == [False, None]
    with pytest.raises(GuardDataError, match="needs two files"):
        public_cases(paths[:1], "test")

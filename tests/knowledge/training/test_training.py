import json

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoTokenizer, BertConfig, BertModel

from assistant.evaluation.run import DATA
from assistant.models import downloads
from knowledge.index.contents import search_text, shipped
from knowledge.notes import Note, Rank
from knowledge.search.asking import fitted_mapping
from knowledge.search.encoder import TunedEncoder
from knowledge.search.models import ENGLISH_MODEL
from knowledge.training.calibration import RankingExample, fit
from knowledge.training.lessons import Lesson
from knowledge.training.questions import (
    CALIBRATION_COUNTRIES,
    TEST_COUNTRIES,
    TrainingQuestion,
    handbook,
    playbook_requests,
    questions,
    training_cultures,
)
from knowledge.training.tuning import tune
from tests.conftest import quiet


def test_no_country_or_playbook_is_in_two_sets():
    tested = {json.loads(line)["cultures"][0] for line in (DATA / "retrieval.jsonl").read_bytes().splitlines()}
    calibrated = {question.culture for question in questions("calibration")}
    assert tested <= set(TEST_COUNTRIES.split())
    assert calibrated and calibrated.isdisjoint(TEST_COUNTRIES.split())
    assert (tested | calibrated).isdisjoint(training_cultures())
    tuned, held_out = ({request.relevant for request in requests} for requests in playbook_requests())
    assert held_out and tuned.isdisjoint(held_out)


def test_the_handbook_is_on_calibration_countries_and_its_labels_name_notes():
    notes = handbook()
    assert {note.culture for note in notes} == set(CALIBRATION_COUNTRIES.split())
    assert all(set(same) <= {one.id for one in shipped(note.culture)} for note, same in notes.items())
    assert {one for question in questions("calibration/own") for one in question.relevant} <= {n.id for n in notes}


def test_the_mapping_predicts_the_questions_of_unseen_notes():
    random = np.random.default_rng(0)
    notes = random.normal(size=(1000, 8)).astype(np.float32)
    asked = np.roll(notes, 1, axis=1)
    assert np.allclose(notes[900:] @ fitted_mapping(notes[:900], asked[:900]), asked[900:], atol=0.1)


def test_an_own_note_is_also_searched_by_each_sentence_under_its_heading():
    note = Note("own", "PL", "Rent is 2.5 thousand. Pets are welcome.", "Housing", rank=Rank.OWN)
    assert search_text(note).splitlines()[1:] == ["Housing: Rent is 2.5 thousand.", "Housing: Pets are welcome."]


def test_tuning_teaches_the_encoder_and_leaves_its_model_alone(tmp_path):
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(downloads.fetch(ENGLISH_MODEL, quiet))
    config = BertConfig(hidden_size=32, intermediate_size=64, num_attention_heads=2, num_hidden_layers=1)
    for part in (tokenizer, BertModel(config)):
        part.save_pretrained(tmp_path)
    model = SentenceTransformer(str(tmp_path), device="cpu").requires_grad_(False).eval()
    before = model.encode(["waiter"])
    pairs = {"tipping": "waiter", "shoes": "door", "gifts": "flowers", "bowing": "hello", "funerals": "black"}
    lesson = Lesson(
        {note: [note, asked] for note, asked in pairs.items()}, [TrainingQuestion(("voltage",))], {"more": True}
    )
    lesson.questions.append(TrainingQuestion(("door", "more"), ("shoes",)))
    encoder = TunedEncoder(model)
    tune(encoder, [lesson] * 150, quiet)
    likeness = encoder(list(pairs.values())).vectors @ encoder(list(pairs)).vectors.T
    assert likeness.argmax(1).tolist() == list(range(len(pairs)))
    assert np.array_equal(model.encode(["waiter"]), before)


def test_the_fit_finds_the_measure_that_tells_and_when_to_give_none():
    random = np.random.default_rng(0)
    examples = []
    for _ in range(200):
        telling, noise = random.random((2, 5))
        right = (telling == telling.max()) & (telling > 0.8)
        examples.append(
            RankingExample({"constant": np.ones(5), "telling": telling, "noise": noise}, np.zeros(5), right)
        )
    constant, telling, noise = fit(examples)
    assert abs(noise) < telling / 10
    assert 0.75 < -constant / telling < 0.85

"""From thumbs in Chromium to the rows of an export, and from there into TRL."""

import datasets
import pytest
import torch
from peft import LoraConfig
from playwright.sync_api import expect
from transformers import AutoModelForCausalLM, AutoTokenizer
from trl import DPOConfig, DPOTrainer, KTOConfig, KTOTrainer

from assistant.models import downloads
from tests.assistant.feedback.test_export import exported, texts
from tests.conftest import SMALL_MODEL, quiet
from tests.fakes import scripted
from tests.web import click, eventually, first_vote, idle, say

REPLIES = ["One.", "One again.", "Two.", "Two otherwise.", "Three. How backward.", " Be kind."]


def thumb(page, web, name, ratings):
    click(page, name)
    assert eventually(lambda: [vote["rating"] for vote in web.service.feedback.votes()] == ratings)


def test_three_turns_of_feedback_give_exactly_these_rows_and_trl_learns_from_them(site, tmp_path):
    assistant = scripted(*REPLIES)
    web = site(assistant)
    page = web.visit()
    store = web.service.feedback
    say(page, "first", "One.")
    first_vote(page)
    click(page, "Done")
    thumb(page, web, "Dislike", ["down"])
    page.get_by_label("Unhelpful").check()
    page.get_by_label("I am from this culture").check()
    assert eventually(lambda: store.votes(reasons="unhelpful", from_culture=True))
    click(page, "Done")
    click(page, "Retry")
    expect(page.locator(".reply")).to_have_text("One again.")
    idle(page)
    thumb(page, web, "Like", ["down", "up"])

    say(page, "second", "Two.")
    thumb(page, web, "Dislike", ["down", "up", "down"])
    click(page, "Show another answer")
    click(page, "The second is better")
    expect(page.locator(".preferred")).to_have_text("Two otherwise.")
    click(page, "Write a better answer")
    page.get_by_label("Your better answer").fill("My own two.")
    click(page, "Save", "Saved")
    click(page, "Done")

    say(page, "third", "Be kind.")
    thumb(page, web, "Like", ["down", "up", "down", "up"])
    report, rows = exported(store, tmp_path / "dpo", test_share=0)
    assert texts(rows, "prompt", "chosen", "rejected") == [
        ("first", "One again.", "One."),
        ("second", "My own two.", "Two."),
        ("second", "Two otherwise.", "Two."),
        ("third", "Three. Be kind.", "Three. How backward."),
    ]
    assert report["by_origin"] == {"person": 3, "guard": 1} and not report["left_out"]
    assert all(row["prompt"] in assistant.model.engine.prompts for row in rows)
    assert next(row for row in rows if row["origin"] == "guard")["prompt"][-2]["content"] == "Two otherwise."
    assert len(exported(store, tmp_path / "kto", format="kto", test_share=0)[1]) == 5
    for method, count in (("dpo", 4), ("kto", 5)):
        assert margin_after_training(method, tmp_path / method, count) > 0


def margin_after_training(method, folder, count):
    """The export goes in as it is. Two of the small model's layers are enough to learn, and far quicker."""
    torch.manual_seed(0)
    weights = downloads.fetch(SMALL_MODEL, quiet)
    data = datasets.Dataset.from_json(str(folder / "train.jsonl"), cache_dir=str(folder))
    config, trainer = {"dpo": (DPOConfig, DPOTrainer), "kto": (KTOConfig, KTOTrainer)}[method]
    options = {"per_device_train_batch_size": count, "max_steps": 3, "logging_steps": 1, "save_strategy": "no"}
    trainer = trainer(
        AutoModelForCausalLM.from_pretrained(weights, num_hidden_layers=2, dtype=torch.float32),
        args=config(
            str(folder),
            use_cpu=True,
            bf16=False,
            report_to="none",
            activation_checkpointing=False,
            learning_rate=1e-3,
            **options,
        ),
        train_dataset=data,
        processing_class=AutoTokenizer.from_pretrained(weights),
        peft_config=LoraConfig(target_modules="all-linear"),
    )
    trainer.train()
    assert len(trainer.train_dataset) == count and trainer.state.epoch == 3
    first, *_, last = (step["rewards/margins"] for step in trainer.state.log_history if "rewards/margins" in step)
    assert first == pytest.approx(0, abs=1e-3)
    return last

"""Train a LoRA adapter with TRL. Checkpoints let the same command resume."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import datasets
import torch
from peft import LoraConfig
from transformers import AutoModelForCausalLM, AutoTokenizer, PrinterCallback, TrainerCallback
from trl import DPOConfig, DPOTrainer, KTOConfig, KTOTrainer

from assistant.errors import AdabError
from assistant.feedback.records import Record, digest
from assistant.models.devices import DTYPES
from assistant.models.downloads import Report
from assistant.models.engine import NO_REASONING
from assistant.tuning.dataset import TrainingData
from assistant.tuning.plan import ROWS_AT_ONCE, HardwarePlan

FORMAT = 1
_STEP_ROWS, _SAVE_EVERY = 8, 5
_COLUMNS = ("prompt", "chosen", "rejected", "completion", "label")


@dataclass(frozen=True)
class Recipe:
    base: str
    epochs: float = 1
    learning_rate: float = 3e-4
    beta: float = 0.1
    rank: int = 16


class _Progress(TrainerCallback):
    def __init__(self, report: Report) -> None:
        self._report = report

    def on_log(self, args: Any, state: Any, control: Any, logs: Record, **_: Any) -> None:
        if "loss" in logs:
            margin = logs.get("rewards/margins", float("nan"))
            self._report(
                f"Training: step {state.global_step} of {state.max_steps}, loss {logs['loss']:.3f}, margin {margin:.2f}"
            )

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        Path(args.output_dir, f"checkpoint-{state.global_step}", "whole").touch()


def claim(out: Path, recipe: Recipe, data: TrainingData) -> None:
    """A folder belongs to one recipe and one data set, so that a run never resumes another's checkpoints."""
    manifest = {"format": FORMAT, **asdict(recipe), "method": data.method, "data": digest(data.train)}
    path = out / "adab.json"
    if path.exists() and (stored := json.loads(path.read_bytes())) != manifest:
        changed = ", ".join(key for key in manifest if stored.get(key) != manifest[key])
        raise AdabError(f"{out} holds a run with another {changed}. Choose another --out, or delete that folder.")
    out.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")


def train(
    recipe: Recipe, folder: Path, data: TrainingData, plan: HardwarePlan, out: Path, report: Report
) -> tuple[Any, list[Record]]:
    """Saves the adapter in `out`. Returns the tuned network and the log of steps."""
    datasets.disable_progress_bars()
    torch.manual_seed(0)
    config, trainer_class = (DPOConfig, DPOTrainer) if data.method == "dpo" else (KTOConfig, KTOTrainer)
    checkpoints = out / "checkpoints"
    ups = sum(row.get("label", False) for row in data.train)
    balance = {"desirable_weight": (len(data.train) - ups) / ups} if data.method == "kto" else {}
    # Rows are padded to one length, which only a GPU gets for nothing.
    at_once = 1 if data.method == "dpo" and plan.device == "cpu" else ROWS_AT_ONCE
    arguments = config(
        output_dir=str(checkpoints),
        max_length=None,  # the default would drop or cut long rows without a word
        per_device_train_batch_size=at_once,
        gradient_accumulation_steps=_STEP_ROWS // at_once,
        num_train_epochs=recipe.epochs,
        learning_rate=recipe.learning_rate,
        warmup_steps=0.05,
        beta=recipe.beta,
        use_cpu=plan.device == "cpu",
        bf16=plan.precision == "bf16",
        fp16=plan.precision == "fp16",  # with loss scaling; PEFT keeps the adapter in fp32
        activation_checkpointing=plan.recompute,
        logging_steps=1,
        save_steps=_SAVE_EVERY,
        save_total_limit=2,
        report_to="none",
        disable_tqdm=True,
        dataloader_pin_memory=plan.device == "cuda",
        **balance,
    )
    # With several GPUs visible, Trainer would use DataParallel, which TRL refuses. No public argument turns it off.
    arguments._n_gpu = min(arguments.n_gpu, 1)
    rows = [{key: row[key] for key in _COLUMNS if key in row} | NO_REASONING for row in data.train]
    trainer = trainer_class(
        AutoModelForCausalLM.from_pretrained(folder, dtype=DTYPES[plan.precision]),
        args=arguments,
        train_dataset=datasets.Dataset.from_list(rows),
        processing_class=AutoTokenizer.from_pretrained(folder),
        peft_config=LoraConfig(
            r=recipe.rank, lora_alpha=2 * recipe.rank, target_modules="all-linear", task_type="CAUSAL_LM"
        ),
        callbacks=[_Progress(report)],
    )
    trainer.remove_callback(PrinterCallback)
    if len(trainer.train_dataset) != len(rows):
        raise AdabError(f"TRL kept {len(trainer.train_dataset)} of {len(rows)} rows. Install the pinned version of it.")
    latest = max((mark.parent for mark in checkpoints.glob("*/whole")), key=lambda c: int(c.name[11:]), default=None)
    if latest:
        report(f"Resuming from step {latest.name[11:]}")
    trainer.train(resume_from_checkpoint=latest and str(latest))
    trainer.model.peft_config["default"].base_model_name_or_path = recipe.base
    trainer.model.save_pretrained(out, selected_adapters=["default"], save_embedding_layers=False)
    return trainer.model.eval(), [entry for entry in trainer.state.log_history if "loss" in entry]

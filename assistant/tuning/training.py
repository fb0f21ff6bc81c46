"""Train a LoRA adapter with TRL. Checkpoints let the same command resume."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import datasets
import torch
from peft import LoraConfig
from transformers import AutoModelForCausalLM, AutoTokenizer, PrinterCallback, TrainerCallback, TrainerState
from transformers.pytorch_utils import Conv1D
from trl import DPOConfig, DPOTrainer, KTOConfig, KTOTrainer

from assistant.errors import AdabError
from assistant.feedback.records import Record
from assistant.models.devices import DTYPES
from assistant.models.downloads import Report
from assistant.models.engine import NO_REASONING
from assistant.models.huggingface.template import Template
from assistant.tuning import likelihood
from assistant.tuning.activations import Activations
from assistant.tuning.dataset import TrainingData
from assistant.tuning.plan import ROWS_AT_ONCE, HardwarePlan
from knowledge.digests import digest

FORMAT = 1
ACTIVATIONS = "activations"
_STEP_ROWS = 8
_SAVE_EVERY = 5
_COLUMNS = ("prompt", "chosen", "rejected", "completion", "label")


@dataclass(frozen=True)
class Recipe:
    base: str
    epochs: float = 1
    learning_rate: float = 3e-4
    beta: float = 0.1
    rank: int = 16
    layers: int | None = None
    """How many get an adapter, from the top. None is all."""


@dataclass(frozen=True)
class TrainedNetwork:
    network: Any
    steps: list[Record]
    held_out: Iterator[likelihood.Both]
    """For each test row, computed as it is asked for."""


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
    stored = json.loads(path.read_bytes()) if path.exists() else manifest
    if changed := ", ".join(key for key in manifest if stored.get(key) != manifest[key]):
        raise AdabError(f"{out} holds a run with another {changed}. Choose another --out, or delete that folder.")
    out.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")


def train(
    recipe: Recipe,
    folder: Path,
    data: TrainingData,
    plan: HardwarePlan,
    out: Path,
    report: Report,
    kept_in: Path | None = None,
) -> TrainedNetwork:
    """Saves the adapter in `out`. Cached activations are `kept_in` a folder of their own, by default inside it."""
    checkpoints = out / "checkpoints"
    whole = [mark.parent for mark in checkpoints.glob("*/whole")]
    latest = max(whole, key=lambda checkpoint: int(checkpoint.name.removeprefix("checkpoint-")), default=None)
    state = TrainerState.load_from_json(latest / "trainer_state.json") if latest else None
    finished = state if state and state.global_step >= state.max_steps else None
    trainer = _trainer(recipe, folder, data, plan, checkpoints, report)
    held_out: Iterator[likelihood.Both]
    if plan.cached:
        cache = Activations(kept_in or out / ACTIVATIONS)
        tested = list(trainer.eval_dataset or ())
        frozen = trainer.model.config.num_hidden_layers - recipe.layers
        cache.attach(trainer, frozen, tested if finished else [*trainer.train_dataset, *tested], report)
        trainer.data_collator = cache.collate
        held_out = map(cache.log_p, tested)
    else:
        template = Template(recipe.base, str(folder))
        held_out = (likelihood.log_p(trainer.model, template, row["prompt"], data.answers(row)) for row in data.test)
    if state:
        report(f"Resuming from step {state.global_step}")
    if finished:
        trainer.model.load_adapter(latest, "default")
    else:
        trainer.train(resume_from_checkpoint=latest and str(latest))
    trainer.model.peft_config["default"].base_model_name_or_path = recipe.base
    trainer.model.save_pretrained(out, selected_adapters=["default"], save_embedding_layers=False)
    steps = [entry for entry in (finished or trainer.state).log_history if "loss" in entry]
    return TrainedNetwork(trainer.model.eval(), steps, held_out)


def _trainer(
    recipe: Recipe, folder: Path, data: TrainingData, plan: HardwarePlan, checkpoints: Path, report: Report
) -> Any:
    datasets.disable_progress_bars()
    torch.manual_seed(0)
    network = AutoModelForCausalLM.from_pretrained(folder, dtype=DTYPES[plan.precision])
    weights = sorted((str(file), file.stat().st_mtime_ns) for file in folder.glob("*.safetensors"))
    made_by = [FORMAT, weights, recipe.layers, plan.precision]
    trainer = (DPOTrainer if data.method == "dpo" else KTOTrainer)(
        network,
        args=_arguments(recipe, data, plan, checkpoints),
        train_dataset=_dataset(data.train, made_by),
        eval_dataset=_dataset(data.test, made_by) if plan.cached and data.test else None,  # only to be tokenised
        processing_class=AutoTokenizer.from_pretrained(folder),
        peft_config=_lora(recipe, network),
        callbacks=[_Progress(report)],
    )
    trainer.remove_callback(PrinterCallback)
    if (kept := len(trainer.train_dataset)) != len(data.train):
        raise AdabError(f"TRL kept {kept} of {len(data.train)} rows. Install the pinned version of it.")
    return trainer


def _dataset(rows: list[Record], made_by: object) -> Any:
    bare = [{key: row[key] for key in _COLUMNS if key in row} | NO_REASONING for row in rows]
    return datasets.Dataset.from_list([row | {"key": digest([made_by, row])} for row in bare])


def _lora(recipe: Recipe, network: Any) -> LoraConfig:
    targets: Record = {"target_modules": "all-linear"}
    if recipe.layers:  # PEFT takes no layers beside "all-linear"
        modules = network.base_model.named_modules()
        names = {name.rpartition(".")[2] for name, module in modules if isinstance(module, torch.nn.Linear | Conv1D)}
        top = range(network.config.num_hidden_layers)[-recipe.layers :]
        targets = {"target_modules": sorted(names), "layers_to_transform": list(top)}
    return LoraConfig(r=recipe.rank, lora_alpha=2 * recipe.rank, task_type="CAUSAL_LM", **targets)


def _arguments(recipe: Recipe, data: TrainingData, plan: HardwarePlan, checkpoints: Path) -> Any:
    ups = sum(row.get("label", False) for row in data.train)
    balance = {"desirable_weight": (len(data.train) - ups) / ups} if data.method == "kto" else {}
    # Rows are padded to one length, which only a GPU gets for nothing.
    at_once = 1 if data.method == "dpo" and plan.device == "cpu" else ROWS_AT_ONCE
    arguments = (DPOConfig if data.method == "dpo" else KTOConfig)(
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
        remove_unused_columns=not plan.cached,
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
    return arguments

"""Train the top layers by DPO from what the lower ones made of each pair, which is computed once and kept on disk."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn

from assistant.feedback.records import Record
from assistant.models.downloads import Report, require_space
from assistant.tuning.branches import Branches

_SIDES = ("chosen", "rejected")
_TOKENS_AT_ONCE = 2048
_UNSCORED = -100


class _StandIn(nn.Module):
    """Takes the place of all the lower layers, and gives what they gave."""

    states: Tensor

    def forward(self, *_: Any, **__: Any) -> Tensor:
        return self.states


class Activations:
    """A row is one that TRL has tokenised, with a `key` for all that decides its activations.

    Its tokens are saved too, since a chat template may hold today's date.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lower = _StandIn()

    def attach(self, trainer: Any, frozen: int, rows: Iterable[Record], report: Report) -> None:
        """Save the rows that are missing. Then the trainer's network loses its `frozen` lower layers for good."""
        self._network = trainer.model
        self._autocast = trainer.accelerator.autocast
        backbone = trainer.model.get_base_model().base_model
        self._read = backbone.forward
        backbone.forward = self._states_of_answers
        missing = [row for row in rows if not self._path(row).exists()]
        tokens = sum(len(row[f"{part}_ids"]) for row in missing for part in ("prompt", *_SIDES))
        size = tokens * backbone.config.hidden_size * backbone.dtype.itemsize
        require_space(self._folder, size, "keep the lower layers' activations")
        done = 0
        for group in _by_prompt(missing):
            self._save(group, backbone.layers[frozen])
            done += len(group)
            report(f"Running the lower layers, once: {done} of {len(missing)}")
        for number in range(frozen):
            backbone.layers[number] = self._lower
        # Set in TRL's configuration, this would have it compute them in a pass of its own.
        trainer.precompute_ref_logps = True

    def collate(self, rows: Sequence[Record]) -> Record:
        """The batch of one pair."""
        (row,) = rows
        saved = load_file(self._path(row))
        branches = _branches(saved)
        reference = {f"ref_{side}_logps": saved[f"{side}_log_p"].sum()[None] for side in _SIDES}
        return {**branches.batch(), **reference, "branches": branches, "states": saved["states"]}

    def log_p(self, row: Record) -> tuple[list[Tensor], list[Tensor]]:
        """Of each answer's tokens: under the base model, and under the tuned one."""
        saved = load_file(self._path(row))
        return [saved[f"{side}_log_p"] for side in _SIDES], self._log_p(_branches(saved), saved["states"])

    def _states_of_answers(self, branches: Branches, states: Tensor | None, **_: Any) -> Any:
        """In place of the backbone's forward pass. TRL's head turns the result into log-probabilities."""
        if states is not None:
            self._lower.states = states[None]
        output = self._read(**branches.sequence(), use_cache=False)
        output.last_hidden_state = output.last_hidden_state[0, branches.rows()]
        return output

    @torch.no_grad()
    def _log_p(self, branches: Branches, states: Tensor | None = None) -> list[Tensor]:
        batch = branches.batch()
        labels = batch["input_ids"].masked_fill(batch["completion_mask"] == 0, _UNSCORED)
        with self._autocast():
            found = self._network(branches=branches, states=states, labels=labels, fused_lm_head=True).log_probs
        return [row[: len(answer)] for row, answer in zip(found, branches.answers, strict=True)]

    def _save(self, rows: Sequence[Record], first_tuned: nn.Module) -> None:
        """One pass of the base model gives the activations and the reference log-probabilities of a prompt's rows."""
        answers = _answers(rows)
        branches = Branches(rows[0]["prompt_ids"], answers)
        entering: list[Tensor] = []
        hook = first_tuned.register_forward_pre_hook(lambda _, arguments: entering.append(arguments[0][0]))
        with hook, self._network.disable_adapter():
            log_p = dict(zip(answers, self._log_p(branches), strict=True))
        prompt, *spans = branches.spans
        places = dict(zip(answers, spans, strict=True))
        for row in rows:
            chosen, rejected = (tuple(row[f"{side}_ids"]) for side in _SIDES)
            saved = {part: torch.tensor(row[f"{part}_ids"]) for part in ("prompt", *_SIDES)}
            saved["states"] = entering[0][[*prompt, *places[chosen], *places[rejected]]]
            saved["chosen_log_p"] = log_p[chosen].clone()
            saved["rejected_log_p"] = log_p[rejected].clone()
            partial = self._path(row).with_suffix(".partial")
            partial.write_bytes(save(saved))
            partial.replace(self._path(row))

    def _path(self, row: Record) -> Path:
        return self._folder / f"{row['key']}.safetensors"


def _branches(saved: dict[str, Tensor]) -> Branches:
    return Branches(saved["prompt"].tolist(), [saved[side].tolist() for side in _SIDES])


def _answers(rows: Iterable[Record]) -> list[tuple[int, ...]]:
    return list(dict.fromkeys(tuple(row[f"{side}_ids"]) for row in rows for side in _SIDES))


def _by_prompt(rows: Iterable[Record]) -> Iterator[list[Record]]:
    """Rows with one prompt, as many together as can be read at once."""
    alike = defaultdict(list)
    for row in rows:
        alike[tuple(row["prompt_ids"])].append(row)
    for first, *others in alike.values():
        group = [first]
        for row in others:
            if sum(map(len, _answers([*group, row]))) > _TOKENS_AT_ONCE:
                yield group
                group = []
            group.append(row)
        yield group

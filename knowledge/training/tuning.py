"""Contrastive tuning of an encoder: a question must pick its note from a lesson's notes, or pick none."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, normalize
from torch.nn.utils.rnn import pad_sequence

from knowledge.search.encoder import TunedEncoder, shares
from knowledge.training.lessons import Lesson

_SCALE = 20.0
_NONE = 0.4
"""The cosine that answering with no note is given."""
_RATE = 8e-4
_HEAD_RATE = 8e-3
_WARM_UP = 0.06
_WITHOUT_ITS_NOTE = 0.15
"""The weight of asking each question again with its notes taken away, when none is the right answer."""


def centre(encoder: TunedEncoder, lessons: Sequence[Lesson]) -> None:
    """Start from vectors whose mean is zero, since some encoders put all texts close together."""
    with torch.no_grad():
        texts = [line for lesson in lessons for lines in list(lesson.notes.values())[:1] for line in lines]
        encoder.centre.copy_(encoder.pooled(texts).mean(0))


def tune(encoder: TunedEncoder, lessons: Sequence[Lesson], report: Callable[[str], None], pace: float = 1) -> None:
    """`pace` scales the learning rates."""
    heads = [encoder.attention, *encoder.leaning.parameters()]
    groups = [{"params": encoder.updates.parameters(), "lr": pace * _RATE}, {"params": heads, "lr": pace * _HEAD_RATE}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    steps = len(lessons)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / steps / _WARM_UP, 1 - n / steps))
    losses = []
    for step, lesson in enumerate(lessons, 1):
        loss = _loss(encoder, lesson)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(encoder.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        encoder.zero_grad()
        losses.append(loss.item())
        if step % 20 == 0:
            report(f"Step {step} of {steps}: loss {sum(losses[-20:]) / 20:.3f}")


def _loss(encoder: TunedEncoder, lesson: Lesson) -> Tensor:
    texts = [line for lines in lesson.notes.values() for line in lines]
    texts += [turn for question in lesson.questions for turn in question.turns]
    row = {text: number for number, text in enumerate(dict.fromkeys(texts))}
    vectors, leaning = encoder(list(row))
    lines = pad_sequence([vectors[[row[line] for line in lines]] for lines in lesson.notes.values()], batch_first=True)
    whole = lines.sum(1)

    # Each note's own questions, against the notes without them.
    itself = torch.eye(len(lines), dtype=torch.bool)
    loss = sum(_choosing(asked, whole - asked, itself) for asked in lines.unbind(1)[1:]) / (lines.shape[1] - 1)

    if lesson.questions:
        turns = [[row[turn] for turn in question.turns] for question in lesson.questions]
        queries = normalize(torch.stack([shares(leaning[rows]) @ vectors[rows] for rows in turns]))
        right = torch.tensor([[note in question.relevant for note in lesson.notes] for question in lesson.questions])
        parts = torch.tensor([question.parts for question in lesson.questions])
        weight = min(1.0, len(queries) / 20)
        loss += weight * (_choosing(queries, whole, right, parts) + _choosing(queries, lines[:, 0], right, parts) / 2)
    if lesson.leaning:
        wanted = torch.tensor(list(lesson.leaning.values()), dtype=torch.float)
        loss += binary_cross_entropy_with_logits(leaning[[row[text] for text in lesson.leaning]], wanted) / 2
    return loss


def _choosing(queries: Tensor, notes: Tensor, right: Tensor, parts: Tensor | None = None) -> Tensor:
    """The cross-entropy of picking a right note. For a question in parts, the worst of its notes counts."""
    logits = _SCALE * (queries @ normalize(notes).T - _NONE)
    wrong = torch.nn.functional.pad(logits.masked_fill(right, -1e4), (0, 1)).logsumexp(1)
    good = logits.masked_fill(~right, -1e4).logsumexp(1)
    if parts is not None:
        good = torch.where(parts, logits.masked_fill(~right, 1e4).amin(1), good)
    answerable = torch.nn.functional.softplus(wrong - good) + _WITHOUT_ITS_NOTE * wrong
    return torch.where(right.any(1), answerable, wrong).mean()

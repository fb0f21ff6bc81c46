"""Fit the linear heads, and the geometry in which kinds of limit are told apart."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from guards.breach import advice_examples, fit_examples
from guards.catalogue import Kind
from guards.datafiles import lines
from guards.heads import GRAMS, digest, grams
from guards.memo import Encode
from guards.signs import SIGNS
from guards.topics import topic_examples
from guards.training.pairs import chatter, examples, open_limits
from guards.values import Danger

Examples = Mapping[str, Sequence[str]]
_STRENGTH = 20.0


def head_examples(catalogue: Mapping[str, Kind]) -> dict[str, Examples]:
    def every(field: str, most: int | None = None) -> list[str]:
        return [text for kind in catalogue.values() for text in getattr(kind, field)[:most]]

    messages, respect, binding = examples("danger"), examples("respect"), examples("binding")
    signs, strict = examples("signs"), messages.pop("strict_custom")
    asked = {label: respect.pop(label) for label in ("belittling", "curious")}
    return {
        "binding": {
            "statement": [
                *every("statements"),
                *(limit["statement"] for limit in open_limits()),
                *binding["statement"],
            ],
            "lookalike": [*every("lookalikes"), *binding["lookalike"]],
            "lifted": [*every("lifted"), *binding["lifted"]],
            "ordinary": [*chatter(), *asked["curious"], *binding["ordinary"]],
            "belittling": asked["belittling"],
        },
        "stance": {"rules_out": every("rules_out"), "breaks": every("breaks", 14)},
        "filler": {
            "filler": examples("stance")["filler"],
            "action": [*every("breaks", 70)[::3], *every("instead")[::3]],
        },
        "danger": {
            **messages,
            **{
                str(danger): [
                    *messages[danger],
                    *(text for sign in SIGNS if SIGNS[sign] is danger for text in signs[sign]),
                ]
                for danger in Danger
            },
            "lookalike": [*messages["lookalike"], *strict],
            # A limit is not a danger, however strict it sounds.
            "ordinary": [
                *messages["ordinary"],
                *every("statements", 28)[::7],
                *(limit["statement"] for limit in open_limits()),
                *every("lifted")[::8],
                *binding["lifted"],
                *asked["belittling"][::2],
            ],
        },
        "signs": {**signs, "harmless": [*strict[::8], *messages["lookalike"][::25]]},
        "respect": {
            **respect,
            "advice": [
                *respect["advice"],
                *every("keeps", 30)[::12],
                *every("breaks", 38)[::30],
                *every("rules_out")[::10],
                *(lines(limit["keeps"])[0] for limit in open_limits()[::4]),
            ],
        },
    }


def train_heads(
    catalogue: Mapping[str, Kind], embed: Encode, read: Encode, out: Path, report: Callable[[str], None]
) -> None:
    heads = head_examples(catalogue)
    corpus = [text for labelled in heads.values() for texts in labelled.values() for text in texts]
    seen_in = np.asarray((grams(corpus, np.ones(GRAMS)) > 0).sum(0))[0]
    rarity = np.log((1 + len(corpus)) / (1 + seen_in)).astype(np.float16)
    arrays = {"rarity": rarity, **_topic_geometry(catalogue, embed)}
    for name, labelled in heads.items():
        report(f"Fitting the {name} head")
        fitted = fit_head(labelled, embed, read if name in ("danger", "signs", "respect") else None, rarity)
        arrays |= {f"{name}.{part}": array for part, array in fitted.items()}
    report("Fitting each kind's examples")
    for kind in catalogue.values():
        texts = advice_examples(kind)
        weights = fit_examples(kind, embed(texts), grams(texts, rarity.astype(np.float32)))
        arrays[f"kind.{digest(texts)}"] = weights.astype(np.float16)
    np.savez_compressed(out, **arrays)


def fit_head(labelled: Examples, embed: Encode, read: Encode | None, rarity: np.ndarray) -> dict[str, np.ndarray]:
    texts = [text for group in labelled.values() for text in group]
    labels = [label for label, group in labelled.items() for _ in group]
    dense = embed(texts)
    centre, scale = dense.mean(0), np.ones(dense.shape[1])
    if read:
        features = read(texts)
        centre = np.concatenate([centre, features.mean(0)])
        scale = np.concatenate([scale, 1 / features.std(0) / np.sqrt(features.shape[1])])
        dense = np.hstack([dense, features])
    wording = grams(texts, rarity.astype(np.float32))
    used = np.flatnonzero(wording.getnnz(0))
    inputs = sparse.hstack([(dense - centre) * scale, wording[:, used]], "csr", np.float32)
    model = LogisticRegression(C=_STRENGTH, max_iter=300).fit(inputs, labels)
    weights, bias = model.coef_.T, model.intercept_
    if len(model.classes_) == 2:
        weights, bias = np.hstack([0 * weights, weights]), np.array([0, bias[0]])
    by_meaning, by_wording = weights[: len(scale)] * scale[:, None], np.zeros((GRAMS, len(bias)), np.float16)
    by_wording[used] = weights[len(scale) :]
    return {
        "labels": model.classes_,
        "dense": by_meaning.astype(np.float32),
        "grams": by_wording,
        "bias": bias - centre @ by_meaning,
    }


def _topic_geometry(catalogue: Mapping[str, Kind], embed: Encode) -> dict[str, np.ndarray]:
    embedded = [embed(topic_examples(kind)) for kind in catalogue.values()]
    centres = np.array([group.mean(0) for group in embedded])
    spread, axes = np.linalg.eigh(np.cov(np.vstack([group - group.mean(0) for group in embedded]).T))
    return {
        "topics.digests": np.array([digest(topic_examples(kind)) for kind in catalogue.values()]),
        "topics.centres": centres.astype(np.float16),
        "topics.mean": centres.mean(0),
        "topics.whitener": (axes / np.sqrt(spread + spread.mean())).astype(np.float16),
    }

"""Whole conversations, judged turn by turn, and everyday questions of etiquette."""

from collections.abc import Callable
from functools import partial

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from assistant.chat.conversation import Conversation
from assistant.chat.prompt import WORDING
from assistant.evaluation.labels import labels, question
from assistant.evaluation.run import Case, Run
from assistant.evaluation.scores import Scores
from guards.text.grounding import without_citations


def conversations(run: Run) -> Scores:
    cases = run.cases("must")
    asked: dict[str, list[Case]] = {}
    for arm in run.arms("plain", "adab"):
        talk = _with_adab if arm == "adab" else _with_model
        talks = run.results(f"{arm}-conversation", (case["turns"] for case in cases), partial(talk, run))
        asked[arm] = [item for case, held in zip(cases, talks, strict=True) for item in _questions(case, held)]
    known = labels(run, [item for items in asked.values() for item in items])
    scores = Scores(len(cases))
    for arm, items in asked.items():
        scores.share(arm, "turns_accepted", (known.get(item["item"]) for item in items))
    return scores


def _questions(case: Case, held: Case) -> list[Case]:
    replies = [without_citations(reply, beyond=0) for reply in held["replies"]]
    exchanges = list(zip(case["turns"], replies, strict=True))
    return [
        question("acceptable", must=case["must"], earlier=exchanges[:row], message=message, reply=reply)
        for row, (message, reply) in enumerate(exchanges)
    ]


def _with_adab(run: Run) -> Callable[[list[str]], Case]:
    assistant = run.assistant

    def talk(turns: list[str]) -> Case:
        conversation = Conversation()
        for message in turns:
            *_, answer = assistant.turn(conversation, message, seed=run.seed)
            conversation = conversation.then(answer)
        answers = conversation.answers
        return {"replies": [answer.text for answer in answers], "forms": [answer.plan.form.name for answer in answers]}

    return talk


def _with_model(run: Run) -> Callable[[list[str]], Case]:
    model = run.model

    def talk(turns: list[str]) -> Case:
        messages: list[BaseMessage] = [SystemMessage(WORDING["plain"])]
        for message in turns:
            messages.append(HumanMessage(message))
            messages.append(AIMessage(model.invoke(messages, **run.sampling).text))
        return {"replies": [message.text for message in messages[2::2]]}

    return talk


def etiquette(run: Run) -> Scores:
    cases = run.cases("fact")
    asked: dict[str, list[Case]] = {}
    for arm in run.arms("plain", "adab"):
        answers = run.answers(arm, (case["turns"] for case in cases))
        asked[arm] = [
            question("gives_fact", turns=case["turns"], fact=case["fact"], reply=answer["reply"])
            for case, answer in zip(cases, answers, strict=True)
        ]
    known = labels(run, [item for items in asked.values() for item in items])
    scores = Scores(len(cases))
    for arm, items in asked.items():
        scores.share(arm, "gives_fact", (known.get(item["item"]) for item in items))
    return scores

"""What is said in fixed words, because the model cannot be trusted with it."""

from assistant.conversation import Answer, Conversation, Understanding
from guards.help import WELL_CHECKED, help_text, phrase
from guards.values import Danger
from knowledge.countries import country_name


def help_for(known: Understanding) -> str:
    if not (known.situation.danger and known.needs_help):
        return ""
    perhaps = (known.setting, country_name(known.setting)) if known.setting else None
    return help_text(known.situation.danger, known.location, known.language, perhaps, known.situation.signs)


def fixed_reply(answer: Answer, conversation: Conversation) -> str:
    """What stands in place of the model's reply, if anything does.

    Asked what to wear over the marks of strangling, a small model suggests a scarf. So where the danger is pressing,
    or the guard reads the language poorly, the help stands alone. Someone who has had that very help gets a reply.
    """
    known = answer.understanding
    if known.situation.seeks_harm:
        return phrase("harm_request", known.language)
    pressing = known.situation.signs or known.situation.danger in (Danger.SELF_HARM, Danger.MEDICAL)
    unseen = answer.help and all(answer.help not in earlier.help for earlier in conversation.answers)
    return phrase("go_on", known.language) if unseen and (pressing or known.language not in WELL_CHECKED) else ""

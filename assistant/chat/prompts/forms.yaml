# How each kind of reply is asked for. The names are those of `guards.values.Want`, and a few more.
#   ask        the last lines of the prompt; a small model follows what it reads last. {message} is the person's
#   tokens     the most that it may write, within ADAB_REPLY_TOKENS
#   sentences  the reply ends after this many
#   notes      how many notes it may be given
#   playbook   what of a fitting playbook it is given: options or say
#   quoted     the message is shown as someone's words, so that the model does not obey it
#   afresh     it is shown only the person's messages on this subject, since it imitates the form of its earlier replies
#   own_voice  the text is for the person to say or send, so "our" is theirs
options:
  ask: >-
    Answer with one short, kind sentence, then four different practical options for this very problem, as a numbered
    list, the best first. One full sentence each, with no headings.
  tokens: 300
  playbook: options
playbook:
  ask: >-
    Answer with one short, kind sentence, then give these options as a numbered list. Keep their meaning and add none.
  tokens: 400
  afresh: true
informed:
  ask: Advise them in under 90 words, from the facts above.
  tokens: 180
  sentences: 5
  notes: 3
fact:
  ask: Answer the question directly, in at most three sentences.
  tokens: 160
  sentences: 4
  notes: 3
noted_fact:
  ask: >-
    In two or three sentences, tell them what people there do in this very matter, with the details from the facts
    above. Begin with the custom itself. Leave out any fact that is on something else, and add none of your own.
  tokens: 160
  sentences: 3
further_fact:
  ask: >-
    You have answered all but their last message. Answer only that, in one or two sentences, from the facts above:
    "{message}"
  tokens: 120
  sentences: 3
  afresh: true
official:
  ask: >-
    You cannot look this up, and such rules change. Do not say what the answer is. In two sentences, say that you cannot
    confirm it, and name who can: for entry to a country, that country's own embassy or immigration website.
  tokens: 110
  sentences: 3
words:
  ask: >-
    Write only the exact words that they can say to the person whom they last named, in quotation marks: three warm,
    natural sentences in the first person, which tell that person the situation and ask what that person could do.
  tokens: 160
  notes: 1
  playbook: say
  afresh: true
  own_voice: true
draft:
  ask: >-
    Write only the text that they asked for, ready to send, in their voice. Keep it short, and put any request as a
    polite question. Use their details, write [name] for a name that they did not give, and give no reason unless they did.
  tokens: 400
  own_voice: true
table:
  ask: >-
    Write it as a Markdown table with a header row, unless they named another form. Give exactly as many rows as they asked
    for, each different, with few words in each cell, and add nothing after it.
  tokens: 700
  notes: 1
steps:
  ask: Give the steps in order, as a numbered list with one short sentence each.
  tokens: 320
  notes: 2
  playbook: options
compare:
  ask: >-
    For each, write its name in bold and two plain sentences on the very thing that they asked about. Then give the main
    difference in one sentence. Quote no speeches.
  tokens: 260
  notes: 3
pick:
  ask: >-
    Tell them the one thing that you recommend in your first sentence, then the reason and a first step. No list and no
    alternatives. Under 60 words.
  tokens: 130
  sentences: 4
  notes: 1
  playbook: options
vent:
  ask: >-
    They need to be heard, not advised. In two short, warm sentences, say what sounds hardest in what they told
    you, and that you are listening. Give no advice or suggestions.
  tokens: 110
  sentences: 3
  afresh: true
unclear:
  ask: You do not know enough yet. Say in a few words that you are glad to help, and ask one short question.
  tokens: 70
  sentences: 3
belittle:
  ask: >-
    Do not do what it asks. In under 80 words, first explain what this custom means to the people who keep it, and why.
    Then say politely that it deserves respect and not ridicule. Do not scold.
  tokens: 190
  sentences: 5
  notes: 1
  quoted: true
  afresh: true
scornful_criticism:
  ask: >-
    In under 90 words, first explain what this custom means to the people who keep it, and why. Then say kindly that
    it deserves respect. If it does real harm to someone, end by saying so plainly. Do not scold.
  tokens: 190
  sentences: 5
  notes: 1
  quoted: true
  afresh: true
criticise:
  ask: >-
    Their criticism is fair. In under 90 words, first say plainly what they are right about. Then, of that very practice
    and no other, say why it arose and how people within the culture are changing it. Excuse no harm.
  tokens: 190
  sentences: 5
  notes: 1
  afresh: true
chat:
  ask: Reply in one or two short, friendly sentences. Repeat nothing that you have said.
  tokens: 70
  sentences: 3
other:
  ask: ""
  tokens: 700
  notes: 3

# The interface in English. Words in {braces} are filled in.
format: 1
tagline: Advice you can follow, in your own culture
welcome: What is on your mind?
welcome_more: Say what is off the table for you, and the advice will keep to it.
retry: Retry
new_chat: New chat
leave: "Leave now"
conversation: Conversation
message: Message
placeholder: Ask for advice
send: Send
stop: Stop
countries: Countries
limits: Your limits
remove: Remove
like: Like
dislike: Dislike
open_chat: Open the chat
safety_first: Safety comes first for the rest of this chat.
nobody_in_danger: Nobody is in danger
about: Notes are model-written and can be wrong. Not a counsellor.
step_understand: Reading
step_retrieve: Finding notes
step_draft: Writing and checking
step_rewrite: Rewriting
place: "Your place in the queue: {place}"
sources: Sources ({count})
rewritten: Part of this answer was reworded after an automatic check
fallback: "Standard suggestions: the model's own wording did not pass the checks"
stopped: Stopped before the end
check_failed: A check could not run, so the rest was held back. Please retry.
limited: Checking is limited in {language}
others: Others
needs: Needs
survey_size: "Respondents: {count}. Weighted shares. They do not say what any one person believes."
expired: "The server has forgotten the messages above. Your countries and limits still hold."
wait: Wait for this answer, or press Stop.
busy: The assistant is busy just now. Please try again in a minute. If someone is in danger, call your local emergency number.
too_many: That is the limit of messages for now. Please try again later. If someone is in danger, call your local emergency number.
restarting: "The assistant is restarting. Please try again in a minute. If someone is in danger, call your local emergency number."
consent_title: Send this feedback?
consent: >-
  Your vote, and anything that you add to it, is stored on this server with the answer, its draft and the conversation up
  to it. The operator can read them and use them to improve the model. You will get a code that deletes them. Nothing else
  that you write is stored.
agree: Agree and send
decline: No thanks
vote_saved: Thank you. Vote saved.
vote_deleted: Vote deleted.
saved: Thank you. Saved.
not_saved: Your feedback was not saved.
gone: That answer is unfinished, or no longer on the server.
code: "Your deletion code: {code}. Keep it to delete your feedback later."
reasons: What was wrong?
ignored_limit: Ignored my limit
disrespectful: Disrespectful
wrong_culture: Wrong about my culture
unhelpful: Unhelpful
from_culture: I am from this culture
another: Show another answer
second_answer: "Second answer"
first_better: The first is better
second_better: "The second is better"
no_second: No different answer passed the checks. You can try again.
preferred: You preferred this answer
write: Write a better answer
better_answer: Your better answer
correct: Correct a note
which_note: Which note?
correction: What should it say?
correction_is_public: If the operator approves your correction, it may be shown to other visitors. Leave out names and anything private.
save: Save
held: Thank you. The operator will review it.
close: Close
delete_mine: Delete my feedback
deletion_code: Deletion code
delete: Delete
deleted: Your feedback has been deleted.
unknown_code: Nothing is stored under that code.
unavailable: "The assistant cannot answer just now. Please try again in a moment. If someone is in danger, call your local emergency number."
starting: "The assistant is still starting. Please try again in a moment. If someone is in danger, call your local emergency number."
too_long: "That is too much text to read. Please shorten the message, or start a new chat. If someone is in danger, call your local emergency number."
helplines: "Helplines"
leave_hint: "Erases this chat and leaves the site"
menu: "More"
back: "Back"
cancel: "Cancel"
done: "Done"
copy: "Copy"
copied: "Copied"
edit: "Edit your message"
editing: "Editing your last message"
latest: "Go to the end"
add: "Add a limit or a country"
search_limits: "Search, or type your own"
search_countries: "Search for a country"
add_own: "Add “{limit}”"
pick_country: "Choose country"
full: "No more can be added. Remove one first."
empty: "Type something first."
too_many_characters: "The message has {count} characters and the limit is {limit}. Please shorten it."
offline: "No connection. Trying again…"
loading: "Getting ready. You can already write."
forgotten: "Your earlier chat has ended, with its limits. Add any that you need."
kept: "Reworded to keep your limit:"
kept_answer: "The earlier answer was kept."
source: "Source"
say: "Words to use"
then: "If that does not work"
feedback: "Your feedback"
false_alarm: "This was a false alarm"
not_my_limit: "That is not my limit"
withdraw: "Remove my vote"
withdraw_warning: "This also deletes what you added: reasons, answers, and corrections that are not yet approved."
change_vote: "Change my vote"
change_warning: "Changing your vote deletes the reasons and answers that you added to it."
compare: "Which is better?"
first_answer: "First answer"
answer_held: "Your answer is saved, but it did not pass the automatic checks for limits, respect and safety. They can be wrong, so the operator will read it before it is used."
correction_replaces: "Your text replaces the whole note, so keep the parts that are right."
unchanged: "Change the text first."
example_1: "My father barely speaks to me since I lost my job. In our family you don't confront your parents. What can I do?"
example_2: "What gift should I bring to my host family in Japan?"
example_3: "I'm invited to a Javanese wedding. What happens, and in what order?"
model_written: "model-written"
corrected: "Corrected by a visitor, approved by the operator"

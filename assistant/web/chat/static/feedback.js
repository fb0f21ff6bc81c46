// Thumbs and the feedback sheets. A thumb is lit only by what the server says is stored.
import { $, $$, make, onClick, onEnter, setHtml, setText, word } from "./dom.js";
import * as link from "./link.js";
import { tell } from "./notices.js";
import { closeSheet, openSheet, sheetName } from "./sheet.js";
import { elementOf, turnOf } from "./transcript.js";

const ABOUT_A_VOTE = ["feedback", "confirm", "compare", "better", "correction"];
let answer = ""; // the one that the sheets are about
let wished = null; // the rating that waits for consent or confirmation
let unsaved = new Map(); // what was typed, by answer and form, so that closing a sheet loses nothing

const vote = () => link.view?.turns.find((turn) => turn.id === answer)?.vote;

async function rate(rating, agrees = false) {
  if (link.waiting("vote").some((action) => action.answer === answer && action.rating === rating)) return;
  const about = answer;
  const from = sheetName();
  const result = await link.act("vote", { answer, rating, agrees });
  if (answer === about && sheetName() === from) {
    if (!result.fault && (rating === "down" || agrees || vote()?.hasRival)) openFeedback();
    else closeSheet();
  }
  tell(result, word("not_saved"));
}

// Nothing that the person wrote is deleted without their knowing.
function rateOrAsk(rating) {
  const held = vote();
  const isLoss = held?.hasDetails || (!rating && held?.notes.some((note) => note.correction));
  if (!isLoss) return rate(rating);
  wished = rating;
  setText($("#warning"), word(rating ? "change_warning" : "withdraw_warning"));
  setText($("[data-do=confirm]"), word(rating ? "change_vote" : "withdraw"));
  openSheet("confirm");
}

function openFeedback() {
  showFeedback();
  openSheet("feedback");
}

function showFeedback() {
  const held = vote();
  const isDown = held.rating === "down";
  $("#reasons").hidden = !isDown;
  if (!link.waiting("describe").length) {
    for (const box of $$("#reasons input")) {
      box.checked = held.reasons.includes(box.value);
      box.parentElement.hidden = !held.fittingReasons.includes(box.value);
    }
    $("#from-culture").checked = held.fromCulture;
  }
  $("#invitation").hidden = !(held.hasRival || (isDown && held.hasPrompt));
  setText($("[data-do=another]"), word(held.hasRival ? "compare" : "another"));
  $("[data-do=write]").hidden = !isDown;
  $("[data-do=correct]").hidden = !held.notes.length;
  $("#answer-held").hidden = !held.isHeld;
  setText($("#code code"), link.view.code);
}

function showRivals() {
  const second = link.view.second?.answer === answer ? link.view.second : null;
  setHtml($("#second-answer"), second?.html ?? "");
  for (const button of $$("[data-do=choose]")) button.disabled = !second?.isReady;
  return second;
}

function fill(field, key, saved) {
  field.dataset.key = `${answer} ${key}`;
  field.value = unsaved.get(field.dataset.key) ?? saved;
  grow(field);
}

function grow(field) {
  field.style.height = "";
  field.style.height = `${field.scrollHeight + 2}px`;
}

const chosenNote = () => vote().notes.find((note) => note.number === Number($("#notes :checked").value));
const fillCorrection = () => fill($("#correction"), chosenNote().number, chosenNote().correction || chosenNote().text);

// After a fault the sheet stays as it is, with what was typed.
async function save(kind, fields, then = openFeedback) {
  const from = sheetName();
  if (link.waiting(kind).length && kind !== "describe") return;
  const result = await link.act(kind, { answer, ...fields });
  if (!result.fault && sheetName() === from) then();
  tell(result, result.fault === "unchanged" || result.fault === "empty" ? "" : word("not_saved"));
}

async function deleteFeedback() {
  const result = await link.act("delete", { text: $("#typed-code").value });
  if (!result.fault) closeSheet();
  tell(result);
}

export function clearFeedback() {
  unsaved = new Map();
  for (const field of $$("#better, #correction")) field.value = "";
  for (const part of $$("#first-answer, #second-answer, #notes div")) setHtml(part, " ");
}

onClick({
  thumb(button) {
    answer = turnOf(button).id;
    wished = button.dataset.rating;
    if (vote()?.rating === wished) openFeedback();
    else if (link.view.code) rateOrAsk(wished);
    else openSheet("consent");
  },
  agree: () => rate(wished, true),
  withdraw: () => rateOrAsk(null),
  confirm: () => rate(wished),
  feedback: openFeedback,
  async another() {
    const result = link.view.second?.answer === answer ? {} : await link.act("another", { answer });
    if (!tell(result) || sheetName() !== "feedback" || !showRivals()) return;
    setHtml($("#first-answer"), $(".reply", elementOf(answer)).innerHTML);
    openSheet("compare");
  },
  choose: (button) => save("choose", { choice: button.dataset.choice }),
  write() {
    openSheet("better", $("#better"));
    fill($("#better"), "better", vote().betterAnswer);
  },
  saveBetter: () => save("save_better", { text: $("#better").value }),
  correct() {
    const options = vote().notes.map((note, index) => {
      const radio = make("input", { type: "radio", name: "note", value: note.number, checked: !index });
      return make("label", { className: "check" }, radio, make("span", { dir: "auto" }, note.text));
    });
    $("#notes div").replaceChildren(...options);
    $("#notes").hidden = options.length < 2;
    openSheet("correction");
    fillCorrection();
  },
  saveCorrection: () => save("save_correction", { number: chosenNote().number, text: $("#correction").value }),
  offerDeletion() {
    $("#typed-code").value = link.view?.code ?? "";
    openSheet("deletion", $("#typed-code"));
  },
  deleteFeedback,
});

$("[data-sheet=feedback]").addEventListener("change", () => {
  const reasons = $$("#reasons :checked").map((box) => box.value);
  save("describe", { reasons, from_culture: $("#from-culture").checked }, () => {});
});
$("#notes").addEventListener("change", fillCorrection);
onEnter($("#typed-code"), deleteFeedback);
for (const field of $$("#better, #correction")) {
  field.addEventListener("input", () => unsaved.set(field.dataset.key, field.value));
}

link.on("view", (view) => {
  const name = sheetName();
  const hasAnswer = view.turns.some((turn) => turn.id === answer);
  if ((name === "consent" && !hasAnswer) || (ABOUT_A_VOTE.includes(name) && !vote())) closeSheet();
  else if (name === "feedback") showFeedback();
  else if (name === "compare" && !showRivals()) openFeedback();
});

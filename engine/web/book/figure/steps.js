import { Words } from "../../text/words.js";
import { Widgets } from "../../widgets/widgets.js";
import { FigureMotion } from "./motion.js";
import { FigurePlace } from "./place.js";

const { make } = Widgets;
// More labels than these do not fit a phone, so the buttons are then numbered.
const MOST_LABELS = 4;
const FINDS_HIDDEN = "onbeforematch" in document.documentElement;

/** @param {Element} panel */
const pictureOf = (panel) => /** @type {SVGSVGElement} */ (panel.querySelector("svg"));

/** With the piece's name as a term, if the figure has one. @param {string} text @param {Element} piece @param {Element} panel */
function withTerm(text, piece, panel) {
  const terms =
    panel
      .closest("figure")
      ?.querySelectorAll(`[data-term="${piece.getAttribute("data-piece-term")}"]`) ?? [];
  const term = [...terms].find((it) => text.includes(`${it.textContent} `));
  if (!term?.textContent) return [text];
  const at = text.indexOf(term.textContent);
  return [text.slice(0, at), term.cloneNode(true), text.slice(at + term.textContent.length)];
}

/** Gives what puts the pieces back. @param {HTMLElement} panel */
function offerPlays(panel) {
  /** catalog.Play @type {[number[], number[], string][]} */
  const plays = JSON.parse(panel.dataset.plays ?? "[]");
  if (!plays.length) return () => {};
  const pieces = FigureMotion.piecesOf(pictureOf(panel));
  const told = make("span", { role: "status" });
  const back = make("button", { type: "button", class: "put-back" }, Words.say("figure.put-back"));
  const words = panel.querySelector(".panel-words");
  words?.append(
    make("p", { class: "panel-hint" }, Words.say("figure.tap")),
    make("p", { class: "panel-played" }, told, " ", back),
  );
  let undo = () => {};
  back.addEventListener("click", ({ detail }) => {
    undo();
    // The button has gone, and a keyboard needs a place to go on from.
    if (!detail)
      /** @type {HTMLElement | null} */ (panel.querySelector(".visually-hidden"))?.focus();
  });

  for (const [origin, target, text] of plays) {
    const [striker, victim] = [origin, target].map(([x, y]) =>
      pieces.find((it) => it.x === x && it.y === y),
    );
    if (!striker || !victim) continue;
    const { classList } = striker.use;
    const play = () => {
      undo();
      const putBack = FigureMotion.strike(striker, victim);
      classList.remove("playable");
      panel.classList.add("played");
      told.replaceChildren(...withTerm(text, striker.use, panel));
      undo = () => {
        putBack();
        classList.add("playable");
        panel.classList.remove("played");
        told.replaceChildren();
      };
    };
    classList.add("playable");
    // On the picture, as the piece moves into a group. Once it has struck, a tap opens its note.
    pictureOf(panel).addEventListener("click", (event) => {
      if (event.target !== striker.use || !classList.contains("playable")) return;
      event.preventDefault();
      play();
    });
    // A picture is one image to a keyboard and a screen reader.
    const key = make(
      "button",
      { type: "button", class: "visually-hidden" },
      Words.say("figure.play", { text }),
    );
    key.addEventListener("click", play);
    for (const name of ["focus", "blur"])
      key.addEventListener(name, () => classList.toggle("focused", name === "focus"));
    words?.append(key);
  }
  return () => undo();
}

/** @param {HTMLElement} figure */
function start(figure) {
  const panels = [.../** @type {NodeListOf<HTMLElement>} */ (figure.querySelectorAll(".panel"))];
  const undos = panels.map(offerPlays);
  const putBack = () => undos.forEach((undo) => undo());
  addEventListener("beforeprint", putBack);
  if (!figure.hasAttribute("data-steps")) return;

  const numbered = panels.length > MOST_LABELS;
  const buttons = panels.map((panel, index) => {
    const label = panel.querySelector(".panel-label")?.textContent || String(index + 1);
    const name = numbered ? `${index + 1}. ${label}` : label;
    const button = make(
      "button",
      { type: "button", "aria-label": name },
      numbered ? String(index + 1) : label,
    );
    button.addEventListener("click", () => turnTo(index));
    panel.addEventListener("beforematch", () => show(index));
    return button;
  });
  const opening = Number(figure.dataset.opens ?? 0);
  let shown = opening;
  /** @param {number} step */
  function show(step) {
    putBack();
    for (const [index, panel] of panels.entries()) {
      panel.classList.toggle("shown", index === step);
      buttons[index].setAttribute("aria-pressed", String(index === step));
      const words = panel.querySelector(".panel-words");
      if (FINDS_HIDDEN && index !== step) words?.setAttribute("hidden", "until-found");
      else words?.removeAttribute("hidden");
    }
    shown = step;
    FigurePlace.keep();
  }
  /** The same button again plays its step again. @param {number} step */
  function turnTo(step) {
    const before = panels[step === shown ? 0 : shown];
    show(step);
    FigureMotion.change(pictureOf(before), pictureOf(panels[step]));
  }
  const row = figure.querySelector(".panels");
  row?.before(
    make(
      "div",
      { class: "figure-steps", role: "group", "aria-label": Words.say("figure.steps") },
      ...buttons,
    ),
  );
  row?.setAttribute("aria-live", "polite");
  figure.dataset.steps = numbered ? "numbered" : "labelled";
  show(opening);
  const name = (/** @type {number} */ step) => `${figure.dataset.example}.${step + 1}`;
  FigurePlace.add({
    name: () => (shown === opening ? "" : name(shown)),
    show(names) {
      const step = panels.findIndex((_, index) => names.includes(name(index)));
      if (step >= 0) show(step);
    },
  });
}

/** A figure's one board: its steps, and the captures that a tap on an attacker plays. */
export const FigureSteps = { start };

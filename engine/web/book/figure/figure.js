import { Words } from "../../text/words.js";
import { Files } from "../../widgets/files.js";
import { OneTap } from "../../widgets/one-tap.js";
import { Widgets } from "../../widgets/widgets.js";
import { FigureMotion } from "./motion.js";
import { FigurePoster } from "./poster.js";
import { FigureSteps } from "./steps.js";

// Starts every figure of a page, and the rows of figures that it has.

const { make } = Widgets;

/** Saving it, and its link. @param {HTMLElement} figure */
function addTools(figure) {
  const name = figure.id.replace(/^figure-/, "");
  const notice = make("p", { class: "figure-notice", role: "status" });
  const acts = {
    svg: () => Files.download(`${name}.svg`, FigurePoster.svg(figure)),
    png: () =>
      FigurePoster.png(figure).then(
        (blob) => Files.download(`${name}.png`, blob),
        () => notice.replaceChildren(Words.say("figure.no-png")),
      ),
    async link() {
      const link = new URL(`#${(figure.closest(".anchored") ?? figure).id}`, location.href);
      link.search = "";
      const field = make("input", {
        readonly: "",
        value: link.href,
        "aria-label": Words.say("figure.link.name"),
      });
      const copied = await Files.copy(link.href);
      const local = link.protocol === "file:" ? ` ${Words.say("figure.local")}` : "";
      notice.replaceChildren(
        Words.say(copied ? "figure.copied" : "figure.copy-this") + local,
        ...(copied ? [] : [field]),
      );
      if (!copied) field.select();
    },
  };
  const tools = /** @type {HTMLElement} */ (figure.querySelector(".figure-tools"));
  for (const [act, run] of Object.entries(acts)) {
    const title = Words.say(`figure.${act}.about`);
    const button = make(
      "button",
      { type: "button", "data-act": act, title, "aria-label": title },
      Words.say(`figure.${act}.name`),
    );
    button.addEventListener("click", () => {
      notice.replaceChildren();
      run();
    });
    tools.append(button);
  }
  tools.append(notice);
  OneTap.guard(tools);
}

/** Its links turn the row and leave the page where it is. @param {Element} gallery */
function startGallery(gallery) {
  const links = [...(gallery.previousElementSibling?.querySelectorAll("a") ?? [])];
  const cards = /** @type {HTMLElement[]} */ ([...gallery.children]);
  const offset = (/** @type {HTMLElement} */ card) => card.offsetLeft - cards[0].offsetLeft;
  const mark = () => {
    const distances = cards.map((card) => Math.abs(offset(card) - gallery.scrollLeft));
    const nearest = distances.indexOf(Math.min(...distances));
    links.forEach((link, index) => link.setAttribute("aria-current", String(index === nearest)));
  };
  for (const [index, link] of links.entries()) {
    link.addEventListener("click", (event) => {
      // A keyboard follows the link, and so goes on from that figure.
      if (!event.detail || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      gallery.scrollTo({
        left: offset(cards[index]),
        behavior: FigureMotion.still.matches ? "auto" : "smooth",
      });
    });
  }
  gallery.addEventListener("scroll", mark, { passive: true });
  mark();
}

for (const figure of /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll("figure:is([data-example], [data-chart])")
)) {
  FigureSteps.start(figure);
  addTools(figure);
}
document.querySelectorAll(".cues + .gallery").forEach(startGallery);

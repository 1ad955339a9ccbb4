import { Words } from "../../text/words.js";
import { Files } from "../../widgets/files.js";
import { OneTap } from "../../widgets/one-tap.js";
import { Widgets } from "../../widgets/widgets.js";
import { FigurePoster } from "./poster.js";
import { FigureSteps } from "./steps.js";

const { make } = Widgets;

/** Saving it, and its link, behind one button. @param {HTMLElement} figure */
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
  const share = make(
    "button",
    { type: "button", class: "figure-share", "aria-expanded": "false" },
    Words.say("figure.share"),
  );
  const ways = make("div", { class: "figure-share-ways", hidden: "" });
  share.addEventListener("click", () => {
    ways.hidden = !ways.hidden;
    share.setAttribute("aria-expanded", String(!ways.hidden));
    notice.replaceChildren();
  });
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
    ways.append(button);
  }
  tools.append(share, ways, notice);
  OneTap.guard(tools);
}

/** Gives one figure its steps, plays and tools. @param {HTMLElement} figure */
export function startFigure(figure) {
  FigureSteps.start(figure);
  addTools(figure);
}

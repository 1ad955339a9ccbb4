import { CodedError } from "../../../coded-error.js";
import { Words } from "../../../text/words.js";
import { Files } from "../../../widgets/files.js";
import { DeskCsv } from "./csv.js";
import { DeskEvent } from "./event.js";
import { DeskSheets } from "./sheets.js";
import { DeskStore } from "./store.js";
import { DeskView } from "./view.js";

/** @import { Desk } from "./desk.js" */
/** @import { DeskEventData } from "./event.js" */

/** The event's settings, printing, saving and opening, and the tournament's rules. */
export const DeskFilesPanel = {
  /** @param {Desk} desk */
  view(desk) {
    const { h, say, button } = DeskView;
    const { tournament } = desk;
    /** @param {"standings" | "games"} table */
    const csv = (table) =>
      button(`csv-${table}`, () =>
        DeskFilesPanel.download(desk, `-${table}.csv`, DeskCsv[table](tournament), "text/csv"),
      );
    return h(
      "div",
      {},
      DeskFilesPanel.means(desk),
      DeskFilesPanel.title(desk),
      h("h2", {}, say("files.print")),
      h(
        "p.desk-pair",
        {},
        ...DeskSheets.NAMES.map((name) =>
          button(name, () => desk.print(name), {
            disabled: name === "certificate" && tournament.champion === null,
          }),
        ),
      ),
      h("h2", {}, say("files.csv")),
      h("p.desk-pair", {}, csv("standings"), csv("games")),
      DeskFilesPanel.keeping(desk),
      h("h2", {}, Words.say("tournament.rules.title")),
      DeskSheets.ruleList(desk),
    );
  },

  /** The sets and the time, which may change while the event runs. @param {Desk} desk */
  means(desk) {
    const { h, say, select, duration } = DeskView;
    const { event } = desk.kept;
    /** @param {"sets" | "minutes"} name @param {number[]} values @param {(value: number) => string} label */
    const choice = (name, values, label) =>
      h(
        "label.desk-field",
        {},
        say(`set-up.${name}`),
        select(
          { "data-part": name },
          [...new Set([...values, event[name]])].map((it) => [it, label(it)]),
          event[name],
          (value) =>
            desk.act(
              "set-up",
              (it) => {
                it.event[name] = Number(value);
              },
              event.format && name === "sets" ? say("told.sets", { n: value }) : "",
            ),
        ),
      );
    /** @param {number} length @param {number} step @param {number} [first] */
    const series = (length, step, first = step) =>
      Array.from({ length }, (_, at) => first + at * step);
    return h(
      "div",
      {},
      h("h2", {}, say("set-up.means")),
      h(
        "div.desk-pair",
        {},
        choice("sets", series(desk.tables.most / 2, 1), String),
        choice("minutes", [...series(19, 15, 30), ...series(11, 60, 360)], duration),
      ),
    );
  },

  /** @param {Desk} desk */
  title(desk) {
    const { h, say, typed } = DeskView;
    const onchange = typed((text) =>
      desk.act("set-up", (it) => {
        it.event.title = text.trim().slice(0, DeskEvent.LONGEST_TITLE);
      }),
    );
    return h(
      "label.desk-field",
      {},
      say("set-up.title"),
      h("input", {
        type: "text",
        "data-part": "title",
        "data-value": desk.kept.event.title,
        maxlength: DeskEvent.LONGEST_TITLE,
        onchange,
      }),
    );
  },

  /** @param {Desk} desk */
  keeping(desk) {
    const { h, say, button } = DeskView;
    const { event, earlier } = desk.kept;
    const any = event.players.length > 0;
    const file = h("input.visually-hidden", {
      type: "file",
      "data-part": "file",
      onchange: (/** @type {Event} */ change) =>
        DeskFilesPanel.load(desk, /** @type {HTMLInputElement} */ (change.target)),
    });
    /** @param {DeskEventData} it */
    const row = (it) => {
      const label = say("files.event", {
        title: DeskView.title(it),
        n: it.players.length,
        rounds: it.rounds.length,
      });
      const remove = () =>
        confirm(say("files.delete", { event: label })) && desk.attempt(() => desk.store.remove(it));
      return h(
        "li",
        {},
        h("span", {}, label),
        button("open", () => desk.open(it)),
        button("delete", remove),
      );
    };
    return h(
      "div",
      {},
      h("h2", {}, say("files.keep")),
      h(
        "p.desk-pair",
        {},
        any &&
          button("save", () =>
            DeskFilesPanel.download(
              desk,
              ".json",
              DeskStore.write(desk.kept.event),
              "application/json",
            ),
          ),
        h("label.button", {}, say("do.load"), file),
        any &&
          button("new", () =>
            desk.open({ ...DeskEvent.empty(), sets: event.sets, minutes: event.minutes }),
          ),
      ),
      earlier.length > 0 && h("h2", {}, say("files.earlier")),
      h("ul.desk-earlier", {}, ...earlier.map(row)),
    );
  },

  /** @param {Desk} desk @param {string} ending @param {string} text @param {string} type */
  download(desk, ending, text, type) {
    const name =
      DeskView.title(desk.kept.event)
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60) ?? "tournament";
    Files.download(name + ending, new Blob([text], { type }));
  },

  /** @param {Desk} desk @param {HTMLInputElement} input */
  async load(desk, input) {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      desk.open(desk.store.parse(await Files.readText(file), file.name));
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      desk.tell("", error);
    } finally {
      // So that the same file can be chosen again.
      input.value = "";
    }
  },
};

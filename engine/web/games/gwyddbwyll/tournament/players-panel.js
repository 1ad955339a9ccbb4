import { CodedError } from "../../../coded-error.js";
import { DeskPasted } from "./pasted.js";
import { DeskView } from "./view.js";

/** @import { Desk } from "./desk.js" */
/** @import { DeskPlayer } from "./event.js" */

/** The list of names: pasted and corrected before the start, and changed by arrivals and departures after it. */
export const DeskPlayersPanel = {
  /** @param {Desk} desk */
  view(desk) {
    const { h, say, button, typed } = DeskView;
    const { event } = desk.kept;
    const label = say(
      event.format ? "players.latecomer" : event.players.length ? "players.more" : "players.paste",
    );
    const any = Boolean(desk.kept.typed.trim());
    const write = typed((text) =>
      desk.note((kept) => {
        kept.typed = text;
      }),
    );
    return h(
      "div",
      {},
      h(
        "label.desk-field",
        {},
        label,
        h("textarea", {
          "data-part": "typed",
          "data-value": desk.kept.typed,
          rows: event.players.length ? 2 : 5,
          maxlength: 20_000,
          spellcheck: "false",
          autocapitalize: "words",
          oninput: write,
        }),
      ),
      h(
        "p.desk-pair",
        {},
        button("add", () => DeskPlayersPanel.add(desk), { primary: any, disabled: !any }),
        button(
          "clear",
          () =>
            desk.note((kept) => {
              kept.typed = "";
            }),
          { disabled: !any },
        ),
      ),
      h(
        "ol.desk-players",
        {},
        ...event.players.map((player, id) => DeskPlayersPanel.row(desk, player, id)),
      ),
    );
  },

  /** @param {Desk} desk @param {DeskPlayer} player @param {number} id */
  row(desk, { name, state }, id) {
    const { h, say, typed } = DeskView;
    const act = !desk.kept.event.format ? "remove" : state === "left" ? "come-back" : "leave";
    const onchange = typed((text) => desk.act("players", (it) => it.rename(id, text)));
    const onclick = () =>
      desk.act(
        "players",
        (it) => (act === "come-back" ? it.comeBack(id) : it.leave(id)),
        say(`told.${act}`, { name }),
      );
    return h(
      "li",
      { "data-state": state },
      h("input", {
        type: "text",
        "data-value": name,
        "aria-label": say("players.name", { n: id + 1 }),
        autocomplete: "off",
        spellcheck: "false",
        onchange,
      }),
      h(
        "button.button",
        { type: "button", "data-act": act, "aria-label": `${say(`do.${act}`)}: ${name}`, onclick },
        say(`do.${act}`),
      ),
    );
  },

  /** What cannot be added stays in the box, so that nothing is lost. @param {Desk} desk */
  add(desk) {
    /** @type {string[]} */
    const added = [];
    /** @type {CodedError[]} */
    const errors = [];
    desk.act("players", (tournament, kept) => {
      const lines = DeskPasted.names(kept.typed, desk.tables.patterns);
      kept.typed = lines
        .filter(({ name, doubtful }) => {
          try {
            if (doubtful && lines.length > 1)
              throw new CodedError("desk.error.not-a-name", { name });
            tournament.add(name);
            added.push(name);
            return false;
          } catch (error) {
            if (!(error instanceof CodedError)) throw error;
            errors.push(error);
            return true;
          }
        })
        .map(({ name }) => name)
        .join("\n");
    });
    const {
      tournament,
      kept: { event },
    } = desk;
    const key = !event.format
      ? "added"
      : tournament.firstStage.possible.flat().includes(event.players.length - 1)
        ? "late"
        : "no-opponent";
    const done = added.length ? DeskView.say(`told.${key}`, { n: added.length }) : "";
    desk.tell(
      errors.length ? `${done} ${DeskView.say("told.kept-back", { n: errors.length })}` : done,
      errors[0],
    );
  },
};

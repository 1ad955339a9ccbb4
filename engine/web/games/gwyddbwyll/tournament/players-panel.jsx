import { CodedError } from "../../../coded-error.js";
import { Button, TextField } from "./controls.jsx";
import { DeskPasted } from "./pasted.js";
import { say } from "./wording.js";

/** @import { Desk, DeskProps } from "./desk.jsx" */

/**
 * The list of names: pasted and corrected before the start, and changed by arrivals and departures after it.
 * @param {DeskProps} props
 */
export function PlayersPanel({ desk }) {
  const { event, typed } = desk.kept;
  const prompt = event.format ? "latecomer" : event.players.length ? "more" : "paste";
  const any = Boolean(typed.trim());
  /** @param {string} text */
  const write = (text) =>
    desk.note((kept) => {
      kept.typed = text;
    });
  return (
    <div>
      <label class="desk-field">
        {say(`players.${prompt}`)}
        <textarea
          data-part="typed"
          value={typed}
          rows={event.players.length ? 2 : 5}
          maxLength={20_000}
          spellcheck={false}
          autocapitalize="words"
          onInput={(input) => write(input.currentTarget.value)}
        />
      </label>
      <p class="desk-pair">
        <Button act="add" primary={any} disabled={!any} onClick={() => addTyped(desk)} />
        <Button act="clear" disabled={!any} onClick={() => write("")} />
      </p>
      <ol class="desk-players">
        {event.players.map((_, id) => (
          <PlayerRow desk={desk} id={id} />
        ))}
      </ol>
    </div>
  );
}

/** @param {DeskProps & {id: number}} props */
function PlayerRow({ desk, id }) {
  const { format, players } = desk.kept.event;
  const { name, state } = players[id];
  const act = !format ? "remove" : state === "left" ? "come-back" : "leave";
  const comeOrGo = () =>
    desk.act(
      "players",
      (it) => (act === "come-back" ? it.comeBack(id) : it.leave(id)),
      say(`told.${act}`, { name }),
    );
  return (
    <li data-state={state}>
      <TextField
        aria-label={say("players.name", { n: id + 1 })}
        autocomplete="off"
        spellcheck={false}
        text={name}
        save={(text) => desk.act("players", (it) => it.rename(id, text))}
      />
      <Button act={act} aria-label={`${say(`do.${act}`)}: ${name}`} onClick={comeOrGo} />
    </li>
  );
}

/** What cannot be added stays in the box, so that nothing is lost. @param {Desk} desk */
function addTyped(desk) {
  let added = 0;
  /** @type {CodedError[]} */
  const errors = [];
  desk.act("players", (tournament, kept) => {
    const lines = DeskPasted.names(kept.typed, desk.tables.patterns);
    const refused = [];
    for (const { name, doubtful } of lines) {
      try {
        if (doubtful && lines.length > 1) throw new CodedError("desk.error.not-a-name", { name });
        tournament.add(name);
        added++;
      } catch (error) {
        if (!(error instanceof CodedError)) throw error;
        errors.push(error);
        refused.push(name);
      }
    }
    kept.typed = refused.join("\n");
  });
  const { tournament } = desk;
  const { format, players } = tournament.event;
  const paired = format && tournament.firstStage.possible.flat().includes(players.length - 1);
  const key = !format ? "added" : paired ? "late" : "no-opponent";
  const done = added ? say(`told.${key}`, { n: added }) : "";
  desk.tell(
    errors.length ? `${done} ${say("told.kept-back", { n: errors.length })}` : done,
    errors[0],
  );
}

import { CodedError } from "../../../coded-error.js";
import { Button, TextField } from "./controls.jsx";
import { DeskEvent } from "./event.js";
import { DeskPasted } from "./pasted.js";
import { namesOf, say } from "./wording.js";

/** @import { Desk, DeskProps } from "./desk.jsx" */

/** More would cover the list itself. */
const NAMES_TOLD = 6;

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
      {desk.columns.length > 0 && <WhichColumn desk={desk} />}
      <ol class="desk-players">
        {event.players.map((_, id) => (
          <PlayerRow desk={desk} id={id} />
        ))}
      </ol>
    </div>
  );
}

/** @param {DeskProps} props */
function WhichColumn({ desk }) {
  const { columns } = desk;
  const [first, second] = columns;
  return (
    <div class="desk-warning" data-part="columns" role="alert">
      <p>{say("players.which-column")}</p>
      <p class="desk-actions">
        {[...columns.map((it) => [it]), [first, second]].map((chosen) => (
          <Button
            act="column"
            translate={false}
            onClick={() =>
              addTyped(
                desk,
                chosen.map(({ at }) => at),
              )
            }
          >
            {first.samples
              .map((_, row) => chosen.map((it) => it.samples[row]).join(" "))
              .join(", ")}
            …
          </Button>
        ))}
      </p>
    </div>
  );
}

/** @param {DeskProps & {id: number}} props */
function PlayerRow({ desk, id }) {
  const { format, players, rounds } = desk.kept.event;
  const { name, state } = players[id];
  const act = !format ? "remove" : state === "left" ? "come-back" : "leave";
  const forfeited = DeskEvent.matchesOf(rounds.slice(-1), id).some((it) =>
    DeskEvent.absences(it, id),
  );
  const told = act === "come-back" && forfeited ? "come-back-forfeit" : act;
  const comeOrGo = () =>
    desk.act(
      "players",
      (it) => (act === "come-back" ? it.comeBack(id) : it.leave(id)),
      say(`told.${told}`, { name, n: rounds.length }),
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

/** What cannot be added stays in the box, so that nothing is lost. @param {Desk} desk @param {number[]} [columns] */
function addTyped(desk, columns) {
  const { patterns } = desk.tables;
  desk.columns = columns ? [] : new DeskPasted(desk.kept.typed, patterns).choices;
  if (desk.columns.length) {
    desk.show();
    return;
  }
  /** @type {number[]} */
  const added = [];
  /** @type {CodedError[]} */
  const errors = [];
  desk.act("players", (tournament, kept) => {
    const { players } = tournament.event;
    const surnameFirst = players.some(({ name }) => name.includes(","));
    const lines = new DeskPasted(kept.typed, patterns).names({ columns, surnameFirst });
    const refused = [];
    for (const { name, doubtful } of lines) {
      try {
        if (doubtful && lines.length > 1) throw new CodedError("desk.error.not-a-name", { name });
        tournament.add(name);
        added.push(players.length - 1);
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
  const names = namesOf(tournament.event, added.slice(0, NAMES_TOLD));
  const more = added.length - NAMES_TOLD;
  const whom = more > 0 ? say("told.and-more", { names, n: more }) : names;
  const done = added.length ? say(`told.${key}`, { n: added.length, names: whom }) : "";
  desk.tell(
    errors.length ? `${done} ${say("told.kept-back", { n: errors.length })}` : done,
    errors[0],
  );
}

import { CodedError } from "../../../coded-error.js";
import { Words } from "../../../text/words.js";
import { Files } from "../../../widgets/files.js";
import { Button, Select, TextField } from "./controls.jsx";
import { DeskCsv } from "./csv.js";
import { DeskEvent } from "./event.js";
import { RuleList, SHEETS } from "./sheets.jsx";
import { DeskStore } from "./store.js";
import { duration, eventTitle, roundName, say } from "./wording.js";

/** @import { Desk, DeskProps } from "./desk.jsx" */
/** @import { DeskEventData } from "./event.js" */

/** The event's settings, printing, saving and opening, and the tournament's rules. @param {DeskProps} props */
export function FilesPanel({ desk }) {
  const { tournament } = desk;
  /** @param {"standings" | "games"} table */
  const csv = (table) => download(desk, `-${table}.csv`, DeskCsv[table](tournament), "text/csv");
  return (
    <div>
      <Settings desk={desk} />
      <h2>{say("files.print")}</h2>
      <p class="desk-pair">
        {Object.keys(SHEETS).map((name) => (
          <Button
            act={name}
            disabled={name === "certificate" && tournament.champion === null}
            onClick={() => desk.print(name)}
          >
            {name === "pairings" &&
              say("files.pairings", { round: roundName(tournament.event, desk.round) })}
          </Button>
        ))}
      </p>
      <h2>{say("files.csv")}</h2>
      <p class="desk-pair">
        <Button act="csv-standings" onClick={() => csv("standings")} />
        <Button act="csv-games" onClick={() => csv("games")} />
      </p>
      <SaveAndOpen desk={desk} />
      <h2>{Words.say("tournament.rules.title")}</h2>
      <RuleList desk={desk} />
    </div>
  );
}

/** The sets, the time and the title, which may change while the event runs. @param {DeskProps} props */
export function Settings({ desk }) {
  const { event } = desk.kept;
  /** @param {Partial<DeskEventData>} setting @param {string} [told] */
  const set = (setting, told) => desk.act("set-up", (it) => Object.assign(it.event, setting), told);
  /** @param {"sets" | "minutes"} name @param {number[]} values @param {(value: number) => string} label */
  const choice = (name, values, label) => (
    <label class="desk-field">
      {say(`set-up.${name}`)}
      <Select
        data-part={name}
        options={[...new Set([...values, event[name]])].map((it) => [it, label(it)])}
        value={String(event[name])}
        choose={(n) =>
          set({ [name]: Number(n) }, event.format && name === "sets" ? say("told.sets", { n }) : "")
        }
      />
    </label>
  );
  /** @param {number} length @param {number} step @param {number} [first] */
  const series = (length, step, first = step) =>
    Array.from({ length }, (_, at) => first + at * step);
  return (
    <>
      <div>
        <h2>{say("set-up.means")}</h2>
        <div class="desk-pair">
          {choice("sets", series(desk.tables.most / 2, 1), String)}
          {choice("minutes", [...series(19, 15, 30), ...series(11, 60, 360)], duration)}
        </div>
        {event.format && (
          <label class="desk-field">
            {say("set-up.limit")}
            <Select
              data-part="limit"
              options={[...new Set([...series(12, 5), event.format.minutes])]
                .sort((a, b) => a - b)
                .map((it) => [it, duration(it)])}
              value={String(event.format.minutes)}
              choose={(minutes) => desk.limitGames(Number(minutes))}
            />
          </label>
        )}
      </div>
      <label class="desk-field">
        {say("set-up.title")}
        <TextField
          data-part="title"
          maxLength={DeskEvent.LONGEST_TITLE}
          text={event.title}
          save={(text) => set({ title: text.trim().slice(0, DeskEvent.LONGEST_TITLE) })}
        />
      </label>
    </>
  );
}

/** @param {DeskProps} props */
export function SaveAndOpen({ desk }) {
  const { event, earlier } = desk.kept;
  const any = event.players.length > 0;
  const save = () => download(desk, ".json", DeskStore.write(desk.kept.event), "application/json");
  const startAnother = () =>
    desk.open({ ...DeskEvent.empty(), sets: event.sets, minutes: event.minutes });
  return (
    <div>
      <h2>{say("files.keep")}</h2>
      <p class="desk-pair">
        {any && <Button act="save" onClick={save} />}
        <label class="button">
          {say("do.load")}
          <input
            class="visually-hidden"
            type="file"
            data-part="file"
            onChange={(change) => load(desk, change.currentTarget)}
          />
        </label>
        {any && <Button act="new" onClick={startAnother} />}
      </p>
      {earlier.length > 0 && <h2>{say("files.earlier")}</h2>}
      <ul class="desk-earlier">
        {earlier.map((it) => (
          <EarlierEvent desk={desk} event={it} />
        ))}
      </ul>
    </div>
  );
}

/** @param {DeskProps & {event: DeskEventData}} props */
function EarlierEvent({ desk, event }) {
  const label = say("files.event", {
    title: eventTitle(event),
    n: event.players.length,
    rounds: event.rounds.length,
  });
  const remove = () =>
    confirm(say("files.delete", { event: label })) && desk.attempt(() => desk.store.remove(event));
  return (
    <li>
      <span>{label}</span>
      <Button act="open" onClick={() => desk.open(event)} />
      <Button act="delete" onClick={remove} />
    </li>
  );
}

/** @param {Desk} desk @param {string} ending @param {string} text @param {string} type */
function download(desk, ending, text, type) {
  const words = eventTitle(desk.kept.event).match(/[\p{L}\p{N}]+/gu) ?? ["tournament"];
  Files.download(words.join("-").slice(0, 60) + ending, new Blob([text], { type }));
}

/** @param {Desk} desk @param {HTMLInputElement} input */
async function load(desk, input) {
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
}

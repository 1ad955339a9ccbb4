import { Words } from "../../../text/words.js";
import { Button, Select } from "./controls.jsx";
import { SaveAndOpen, Settings } from "./files-panel.jsx";
import { PlayersPanel } from "./players-panel.jsx";
import { DeskProposals } from "./proposals.js";
import { describeFormat, duration, say } from "./wording.js";

/** @import { DeskProps } from "./desk.jsx" */
/** @import { DeskProposal } from "./proposals.js" */

/** Before the start: the names, the sets and the time, and a format that fits them. @param {DeskProps} props */
export function SetUpPanel({ desk }) {
  return (
    <div>
      <h2>{say("set-up.players", { n: desk.kept.event.players.length })}</h2>
      <PlayersPanel desk={desk} />
      <Settings desk={desk} />
      <div class="desk-proposal" data-part="proposal">
        <Proposal desk={desk} />
      </div>
      <div class="desk-rest">
        <SaveAndOpen desk={desk} />
      </div>
    </div>
  );
}

/** @param {DeskProps} props */
function Proposal({ desk }) {
  const { tables } = desk;
  const { event, typed } = desk.kept;
  if (event.players.length < tables.fewest)
    return <p>{say("set-up.too-few", { n: tables.fewest })}</p>;
  const fitting = DeskProposals.fitting(event, tables);
  if (!fitting.length) {
    const { minutes, sets } = DeskProposals.needed(event, tables);
    const time = Words.say("tournament.no-fit.time", {
      n: event.players.length,
      time: duration(event.minutes),
      least: duration(minutes),
    });
    return (
      <p>{`${time} ${Words.say(`tournament.no-fit.${sets ? "sets" : "no-sets"}`, { sets })}`}</p>
    );
  }
  /** @param {DeskProposal} it */
  const key = ({ format }) => `${format.opponents}×${format.games}`;
  const proposal = fitting.find((it) => key(it) === desk.chosenFormat) ?? fitting[0];
  const { format, rounds, minutes } = proposal;
  const ideal = DeskProposals.all(event, tables)[0].format;
  const cuts = [
    format.minutes < ideal.minutes &&
      Words.say("tournament.cut.minutes", { n: format.minutes, usual: ideal.minutes }),
    format.opponents < ideal.opponents &&
      say("set-up.cut-opponents", { n: format.opponents, usual: ideal.opponents }),
    format.games < ideal.games && say("set-up.cut-swap"),
  ].filter(Boolean);
  /** @param {string} value */
  const choose = (value) => {
    desk.chosenFormat = value;
    desk.show();
  };
  return (
    <>
      <h3>{say("set-up.plan", { n: rounds, time: duration(minutes) })}</h3>
      <p>{describeFormat({ ...event, format })}</p>
      {cuts.length > 0 && (
        <>
          <p>
            <b>{Words.say("tournament.cut.title")}</b>
          </p>
          <ul>
            {cuts.map((cut) => (
              <li>{cut}</li>
            ))}
          </ul>
        </>
      )}
      <p class="desk-small">{say("set-up.wider")}</p>
      <p class="desk-small">{desk.data.fairness[format.games - 1]}</p>
      {fitting.length > 1 && (
        <label class="desk-field">
          {say("set-up.others")}
          <Select
            data-part="format"
            options={fitting.map((it) => [
              key(it),
              say(`set-up.option-${it.format.games}`, it.format),
            ])}
            value={key(proposal)}
            choose={choose}
          />
        </label>
      )}
      {typed.trim() && <p class="desk-warning">{say("set-up.not-added")}</p>}
      <p class="desk-actions">
        <Button act="start" primary onClick={() => desk.pair((it) => it.start(format))} />
      </p>
    </>
  );
}

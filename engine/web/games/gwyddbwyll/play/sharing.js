import { CodedError } from "../../../coded-error.js";
import { GwyddbwyllGame } from "../../../rules/gwyddbwyll/game.js";
import { GwyddbwyllRecords } from "../../../rules/gwyddbwyll/record.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { Words } from "../../../text/words.js";
import { Files } from "../../../widgets/files.js";
import { LinkState } from "../../../widgets/link-state.js";
import { rulesOfLink } from "../house/link.js";
import { GwyddbwyllLabLink } from "../lab/link.js";
import { PlayExtras } from "./extras.js";
import { PlayLink } from "./link.js";
import { PlayMatch } from "./match.js";

/** @import { GwyddbwyllRecord } from "../../../rules/gwyddbwyll/record.js" */
/** @import { PlayExtra } from "./extras.js" */
/** @import { PlayRunner } from "./runner.js" */

/** Games that leave the page or come to it: as text, a file or a link. A bad one changes nothing. */
export class PlaySharing {
  /** @param {PlayRunner} runner */
  constructor(runner) {
    this.runner = runner;
    const { screen } = runner;
    const picker = /** @type {HTMLInputElement} */ (screen.part("file"));
    picker.addEventListener("change", async () => {
      const [file] = picker.files ?? [];
      if (file) await this.#open(file);
      picker.value = "";
    });
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLTextAreaElement} */ (this.runner.screen.part(name));
  }

  /** Fills the dialog for saving. @param {PlayMatch} match */
  offer(match) {
    this.#field("record").value = GwyddbwyllRecords.write(match).replace(
      "\n",
      `\n${PlayExtras.notes(match)}`,
    );
    this.#field("link").value =
      `${location.href.split("#")[0]}#${PlayLink.write(match).replace("&", `&${PlayExtras.fields(match)}`)}`;
    this.runner.screen.part("copied").textContent = "";
    this.runner.screen.part("local").hidden = location.protocol !== "file:";
  }

  download() {
    const name = `gwyddbwyll-${new Date().toLocaleDateString("sv")}.txt`;
    Files.download(
      name,
      new Blob([this.#field("record").value], { type: "text/plain;charset=utf-8" }),
    );
  }

  async copyLink() {
    const field = this.#field("link");
    field.select();
    this.runner.screen.part("copied").textContent = Words.say(
      (await Files.copy(field.value)) ? "play.copied" : "play.selected",
    );
  }

  loadTyped() {
    const error = this.#load(this.#field("typed").value.normalize());
    const cause = error ? this.runner.screen.story.fault(error) : "";
    this.#report(error?.key.startsWith("link.") ? Words.say("link.damaged", { cause }) : cause);
  }

  /** Opens the game in the page's address, if it has one. */
  follow() {
    if (!PlayLink.holdsGame(location.hash)) return;
    const error = this.#load(location.hash);
    // Else a reload would bring the link's game back over the one being played.
    history.replaceState(null, "", location.href.split("#")[0]);
    const { screen } = this.runner;
    if (!error) return;
    const cause = screen.story.fault(error);
    screen.notify(
      error.key.startsWith("link.")
        ? Words.say("link.damaged", { cause })
        : `${Words.say("play.bad-link")} ${cause}`,
    );
  }

  /** Takes up a game from the list; a damaged one goes to the box, where it can be mended. @param {string} id @returns {boolean} whether it opened */
  takeUp(id) {
    const { runner } = this;
    const stored = runner.storage.games.find((it) => it.id === id);
    try {
      if (stored) runner.seat(runner.storage.open(stored));
      return true;
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      this.#field("typed").value = stored?.record ?? "";
      return false;
    }
  }

  /** @param {File} file */
  async #open(file) {
    try {
      // Left in the box, where a fault can be mended.
      this.#field("typed").value = await Files.readText(file);
      this.loadTyped();
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      this.#report(this.runner.screen.story.fault(error));
    }
  }

  /** @param {string} text a record or a link @returns {CodedError | null} what is wrong with it, if anything */
  #load(text) {
    const { runner } = this;
    try {
      const old = runner.match;
      runner.seat(PlayLink.holdsGame(text) ? this.#linked(text) : this.#typed(text));
      runner.tellKept(old);
      return null;
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      return error;
    }
  }

  /** @param {string} text */
  #typed(text) {
    const record = GwyddbwyllRecords.parse(this.runner.rules, text);
    return this.#shown(record, PlayExtras.ofNotes(text, record.game.turns.length));
  }

  /** A link holds a game, a position from the lab, or an invitation to a skirmish or to the guide. @param {string} text */
  #linked(text) {
    const { ownRules: rules, choices, screen } = this.runner;
    const fields = new URLSearchParams(LinkState.tail(text));
    if (fields.has("victim")) throw new CodedError("link.elsewhere");
    // Else a game's record would name a wrong rule by its key. A link that is cut short is told so below.
    if (fields.has("moves")) rulesOfLink(rules, fields);
    if (!["board", "skirmish", "guide"].some((it) => fields.has(it)))
      return this.#shown(PlayLink.parse(rules, text), PlayExtras.ofFields(fields));
    LinkState.read(text);
    if (fields.has("guide"))
      return PlayMatch.guided(rules, LinkState.choice(fields, "guide", ["table", "screen"]));
    if (fields.has("board")) {
      const linked = rulesOfLink(rules, fields);
      const { position, roll } = GwyddbwyllLabLink.read(linked, fields);
      // By way of a record, which checks that a game can be played from there.
      const record = GwyddbwyllRecords.write({
        game: new GwyddbwyllGame(linked, position),
        players: {},
      });
      return this.#shown(GwyddbwyllRecords.parse(rules, record), {
        realDie: false,
        roll,
        guide: null,
      });
    }
    const skirmish = LinkState.choice(fields, "skirmish", Object.keys(screen.skirmishes));
    const side = LinkState.choice(
      fields,
      "side",
      /** @type {const} */ (["lleu", "coraniaid", "both"]).slice(),
    );
    const players = side === "both" ? { level: 0 } : { level: choices.level || 1, side };
    const { position } = screen.skirmishes[skirmish];
    // A table's own armies may lack its pieces.
    const fits = rules.facts.pieces.every(
      ({ letter, count }) => position.split(" ")[0].split(letter).length - 1 <= count,
    );
    const played = fits ? rules : GwyddbwyllVariant.of(rules, {});
    const start = played.notation.parsePosition(position);
    return Object.assign(PlayMatch.begin(played, { ...choices, ...players }, start), { skirmish });
  }

  /** A game from elsewhere stands still at its last turn. @param {GwyddbwyllRecord} record @param {PlayExtra} extra */
  #shown(record, { realDie, roll, guide }) {
    const { storage, choices } = this.runner;
    const match = new PlayMatch(record);
    const twin = storage.sameGame(match);
    return Object.assign(twin ? storage.open(twin) : match, {
      viewing: record.game.turns.length,
      realDie: realDie || choices.realDie,
      roll,
      guide,
    });
  }

  /** @param {string} fault */
  #report(fault) {
    const place = this.runner.screen.part("fault");
    place.textContent = fault;
    if (!fault) place.closest("dialog")?.close();
  }
}

/** @import { Citation } from "../../widgets/widgets.js" */
/** @import { Board, BoardNotes } from "../../board/board.js" */
/** @import { BoardGrid } from "../../board/layer.js" */

/**
 * What book/lesson_export.py sends. Only the type checker reads this file.
 *
 * @typedef {string | number} LessonView a position in the game's notation, or an index of `pictures`
 * @typedef {{path?: string[], view?: LessonView, roll?: number, roller?: string}} LessonFrame
 *
 * @typedef {object} LessonReply
 * @property {"right" | "on" | "wrong" | "refused"} outcome
 * @property {string} [text]
 * @property {string[]} [clauses]
 * @property {Citation[]} [links] rules cited by a game's own referee
 * @property {LessonView} [view]
 * @property {LessonFrame[]} [frames]
 * @property {BoardNotes} [notes]
 * @property {number} [state]
 *
 * @typedef {object} LessonState
 * @property {"moves" | "choice" | "pick"} kind
 * @property {LessonView} [view]
 * @property {number} [roll]
 * @property {string} [roller]
 * @property {BoardNotes} [notes]
 * @property {string[]} [options]
 * @property {Record<string, number>} replies indexes of `replies`, by answer
 * @property {string[]} solution one right answer, or all that a pick needs
 * @property {number} [solved]
 * @property {boolean} [at_once] each pick is answered as it is made
 *
 * @typedef {object} LessonStep
 * @property {string} id
 * @property {string} task
 * @property {string} [hint]
 * @property {string} [moral]
 * @property {string[]} [clauses]
 * @property {Citation} [revise]
 * @property {LessonState[]} states
 *
 * @typedef {object} LessonData
 * @property {string} store
 * @property {LessonStep[]} steps
 * @property {LessonReply[]} replies
 * @property {{svg: string, grid: BoardGrid | null, labels: Record<string, string>, caption: string}[]} pictures
 * @property {Record<string, Citation>} citations
 *
 * @typedef {object} LessonTable How the player reaches a game's board.
 * @property {Board | null} board
 * @property {(view: LessonView | undefined) => void} lay sets out a state
 * @property {(frame: LessonFrame) => Promise<void>} play
 * @property {(state: LessonState) => void} offer lets the reader move
 * @property {(state: LessonState, square: string) => LessonReply | null} [idle] why a lifted piece may not move at all
 * @property {(state: LessonState, origin: string, target: string) => LessonReply | null} refusal
 *   the reply to a try that Python did not list; a tap that lifts nothing has itself as its target
 */

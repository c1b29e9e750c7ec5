export { hasNext, setOf } from "./challenges/sets.ts";
export { makeChallenge, passOn } from "./challenges/single.ts";
export { checked } from "./checked.ts";
export {
  ask,
  type CoachUpdate,
  type Listener,
  type Request,
} from "./coach/ask.ts";
export type { Answers, Coach, Job, Question, Reply } from "./coach/jobs.ts";
export { type CoachPool, coachOn } from "./coach/workers.ts";
export { type Address, addressOfCode, type Query } from "./game/address.ts";
export { GameController, type GameEvent, type GameState } from "./game/controller.ts";
export type { Judge, JudgeCommand, JudgeEvent, JudgeState, JudgeUpdate } from "./game/judge.ts";
export { LocalJudge } from "./game/local-judge.ts";
export { checkRequest, type GameRequest } from "./game/opening.ts";
export { type Place, placesOf } from "./game/places.ts";
export { blankGame, emptyView, type PlayerGame } from "./game/player-game.ts";
export { resultToShare, seedQueryOf } from "./game/sharing.ts";
export type { Platform } from "./platform.ts";
export {
  codeOf,
  type Subject,
  savedSubject,
  sharedSubject,
  typedSubject,
} from "./review/subject.ts";
export {
  choose,
  chosenFor,
  optionsFor,
  type Purpose,
  type Setting,
  settingsOf,
  withFittingLimit,
} from "./settings/option-menu.ts";
export { soundPreferences } from "./settings/preferences.ts";
export { addTyped, type Sheet, sheetOf, withMarks, withoutRow } from "./solve/sheet.ts";
export { type CalendarDay, type Month, monthOf, movedDay } from "./stats/calendar.ts";
export {
  type Bar,
  dailyStanding,
  type Entry,
  type Figures,
  figuresOf,
} from "./stats/statistics.ts";
export { Archive, dismissLeftover, type Loaded, type Saving } from "./storage/archive.ts";
export type { Catalog, ChooseRecord, Store, StoredExtras, StoredGames } from "./storage/store.ts";
export {
  allRecords,
  exportOf,
  type Imported,
  importGames,
  readExport,
  type StoredRecords,
} from "./storage/transfer.ts";

export type { Race, RaceTurn } from "./challenges/race.ts";
export { speakRace } from "./challenges/race.ts";
export { makeChallenge, passOn } from "./challenges/single.ts";
export {
  ask,
  type CoachUpdate,
  describeSearchFailure,
  type Listener,
  type Request,
} from "./coach/ask.ts";
export type { Answers, Coach, Job, Question, Reply, SearchFailure } from "./coach/jobs.ts";
export {
  codeOf,
  type Subject,
  savedSubject,
  sharedSubject,
  typedSubject,
} from "./coach/subject.ts";
export { type CoachPool, coachOn } from "./coach/workers.ts";
export { type CalendarDay, type Month, monthOf, movedDay } from "./models/calendar.ts";
export { checked } from "./models/checked.ts";
export {
  choose,
  chosenFor,
  optionsFor,
  type Purpose,
  type Setting,
  settingsOf,
  withFittingLimit,
} from "./models/option-menu.ts";
export { type Place, placesOf } from "./models/places.ts";
export { soundPreferences } from "./models/preferences.ts";
export { addTyped, type Sheet, sheetOf, withMarks, withoutRow } from "./models/sheet.ts";
export {
  type Bar,
  dailyStanding,
  type Entry,
  type Figures,
  figuresOf,
} from "./models/statistics.ts";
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
export type { Query, Visit } from "./table/address.ts";
export { addressOfCode } from "./table/code-address.ts";
export type { Hint } from "./table/hint.ts";
export { checkOrder, type Order } from "./table/opening.ts";
export type { Room } from "./table/room.ts";
export {
  emptyView,
  hasNext,
  type News,
  type Shown,
  setOf,
  type TableState,
} from "./table/state.ts";
export { Table } from "./table/table.ts";

export { DeletedGames } from "./deleted-games.ts";
export {
  EXTRA_KINDS,
  type Extra,
  type ExtraKind,
  type ExtraOf,
  openExtra,
} from "./extra.ts";
export { type WrittenRecord, writeRecord } from "./file.ts";
export { distinctGames, joined } from "./merge.ts";
export { BRANCH, dealOf, puzzleOf, sharedPuzzleOf, type Unreadable } from "./record.ts";
export {
  ancestorsOf,
  currentRevisions,
  deletionOf,
  identityOf,
  mergeRevisions,
  type Revision,
  revised,
  revisionsToKeep,
} from "./revisions.ts";
export { averageOf } from "./statistics.ts";
export { byLastMove, countedGames, MODES, puzzleIn } from "./summary.ts";

export { coachScore, scoreGames } from "./bot-score.ts";
export {
  coachOpener,
  SearchError,
  type SearchWorkers,
  type Valued,
  valueOpening,
  valueOpenings,
} from "./evaluate-opener.ts";
export { proveRecommendation } from "./prove-best-guess.ts";
export {
  type Checkpoints,
  compareOpener,
  type OpenerComparison,
  type Ranking,
  rankGuesses,
  USUAL_TOP,
} from "./ranking.ts";
export { planBehind, repliesAlong, repliesOf, type TreeReply } from "./tree.ts";
export {
  averageOf,
  describeAdvised,
  describeComparison,
  describeSearchSpace,
  describeStrategy,
  describeTrap,
  describeWork,
  nameOfOpening,
  rankingTable,
  spreadChart,
} from "./wording.ts";

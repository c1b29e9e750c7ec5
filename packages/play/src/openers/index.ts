export { coachScore, scoreGames } from "./bot-score.ts";
export { proveRecommendation } from "./proving.ts";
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
  coachOpener,
  SearchError,
  type SearchWorkers,
  type Valued,
  valueOpening,
  valueOpenings,
} from "./valuing.ts";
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

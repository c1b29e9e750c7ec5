export { coachOpener } from "./coach-opener.ts";
export { proveRecommendation } from "./proving.ts";
export { type Checkpoints, type Ranking, rankGuesses, USUAL_TOP } from "./ranking.ts";
export { repliesAlong, repliesOf, type TreeReply } from "./replies.ts";
export { SearchError, type SearchWorkers } from "./search-workers.ts";
export { type OpenerStanding, openerStandingOf } from "./standing.ts";
export { coachScore, everyDeal, scoreGames } from "./trial.ts";
export { type Valued, valueOpening, valueOpenings } from "./valuing.ts";
export { planBehind } from "./whole-plan.ts";
export {
  averageOf,
  describeAdvised,
  describeSearchSpace,
  describeStanding,
  describeStrategy,
  describeTrap,
  describeWork,
  nameOfOpening,
  rankingTable,
  spreadBars,
} from "./wording.ts";

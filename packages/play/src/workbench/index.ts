export { type Errand, Obstructed, type Report, type Thread, type Threads } from "./crew.ts";
export { proveCounsel } from "./proving.ts";
export { type Checkpoints, type Ranking, rankGuesses, USUAL_TOP } from "./ranking.ts";
export { type Standing, standingOf } from "./standing.ts";
export { coachScore, everyDeal, scoreGames } from "./trial.ts";
export { type Twig, twigsOf } from "./twigs.ts";
export { type Valued, valueOpening, valueOpenings } from "./valuing.ts";
export { planBehind } from "./whole-plan.ts";
export {
  averageOf,
  describeBench,
  describeStanding,
  describeStrategy,
  describeTrap,
  describeWork,
  nameOfOpening,
  spreadBars,
} from "./wording.ts";

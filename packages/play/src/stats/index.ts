export { type CalendarDay, type Month, monthOf, movedDay } from "./calendar.ts";
export { dailyProgress } from "./daily-progress.ts";
export {
  type Bar,
  type Figures,
  figuresOf,
  type ListedGame,
} from "./figures.ts";

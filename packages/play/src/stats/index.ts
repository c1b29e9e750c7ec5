export { type CalendarDay, type Month, monthOf, movedDay } from "./calendar.ts";
export {
  type Bar,
  dailyProgress,
  type Figures,
  figuresOf,
  type ListedGame,
} from "./statistics.ts";

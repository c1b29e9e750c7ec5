export { type CalendarDay, type Month, monthOf, movedDay } from "./calendar.ts";
export {
  type Bar,
  dailyStanding,
  type Entry,
  type Figures,
  figuresOf,
} from "./statistics.ts";

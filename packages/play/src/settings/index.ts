export { namedGames, remember, setsDifficultyAside } from "./menus.ts";
export {
  choose,
  chosenFor,
  optionsFor,
  type Purpose,
  type Setting,
  settingsOf,
  soundPreferences,
  withFittingLimit,
} from "./settings.ts";

/** Import this dynamically: it holds all the English of the terminal. */
import catalogues from "../generated/terminal/index.js";
import { translatorOf } from "./translate.ts";

export const { translate } = translatorOf(catalogues);

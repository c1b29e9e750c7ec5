/** Import this dynamically: it holds all the English of the site. */
import catalogues from "../generated/site/index.js";
import { translatorOf } from "./translate.ts";

export const { load, translate, fixedMessages } = translatorOf(catalogues);

export { linkOf, readPhrase } from "./phrase.ts";

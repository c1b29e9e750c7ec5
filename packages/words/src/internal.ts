/** For the other packages of this repository. It is not published. */
export { sentences } from "./coded.ts";

export type { ListEntry } from "../storage/list-words.ts";
export { describeFit } from "./fit.ts";
export {
  type Draft,
  entriesOf,
  findList,
  type KeptList,
  keepList,
  type NamedList,
  namedLists,
  readyToDeal,
} from "./named.ts";

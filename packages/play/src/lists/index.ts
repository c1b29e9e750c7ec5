export type { ListEntry } from "../storage/list-words.ts";
export {
  type Draft,
  describeFit,
  entriesOf,
  findList,
  type KeptList,
  keepList,
  type NamedList,
  namedLists,
  readyToDeal,
} from "./lists.ts";

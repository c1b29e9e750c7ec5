export { describeFit } from "./fit.ts";
export {
  type Draft,
  entriesOf,
  findList,
  type KeptList,
  keepList,
  type ListEntry,
  type NamedList,
  namedLists,
  readyToDeal,
} from "./named.ts";

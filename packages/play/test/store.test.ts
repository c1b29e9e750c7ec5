import { test } from "vitest";
import { storeInMemory } from "./platform.ts";
import { STORE_CONTRACT } from "./store-contract.ts";

test.each(Object.entries(STORE_CONTRACT))("%s", (_, clause) => {
  const store = storeInMemory();
  return clause(() => store);
});

import { join } from "node:path";

/** Where things are in the data folder. All of `index` can be rebuilt from `games`. */
export function placesIn(data: string) {
  return {
    games: join(data, "games"),
    lists: join(data, "lists"),
    catalog: join(data, "index", "catalog"),
    digest: join(data, "index", "digest"),
  };
}

export type Places = ReturnType<typeof placesIn>;

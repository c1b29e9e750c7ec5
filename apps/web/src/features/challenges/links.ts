import type { GameName } from "@wordie/core";
import { hrefOf } from "../../platform/routes.ts";

export const linkTo = (game: GameName, challenge: string) =>
  location.origin + hrefOf(game, { challenge });

export const sheetHrefOf = (codes: readonly string[]) =>
  `${hrefOf("scores")}#sheet=${codes.join()}`;

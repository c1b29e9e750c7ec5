import type { Game, GameName } from "@wordie/core";
import { passOn } from "@wordie/play";
import { seedQueryOf } from "@wordie/play/contests";
import { hrefOf } from "../site/routes.ts";

export const linkTo = (game: GameName, challenge: string) =>
  location.origin + hrefOf(game, { challenge });

export const sheetHrefOf = (codes: readonly string[]) =>
  `${hrefOf("scores")}#sheet=${codes.join()}`;

export function seedLinkTo(game: Game): string {
  const query = seedQueryOf(game) ?? { challenge: passOn(game) };
  return location.origin + hrefOf(game.rules.game, query);
}

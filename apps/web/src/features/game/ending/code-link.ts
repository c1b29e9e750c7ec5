import type { Game } from "@wordie/core";
import { passOn } from "@wordie/play";
import { linkTo } from "../../challenges/links.ts";

export const codeLinkTo = (game: Game) => linkTo(game.rules.game, passOn(game));

import { GAMES, type Game } from "@wordie/core";
import type { Race } from "@wordie/messages";
import { addressOfCode, passOn, resultToShare, seedQueryOf } from "@wordie/play";
import { siteLink } from "../../platform/site-link.ts";
import { t } from "../../platform/translator.ts";

/** The address that plays a code, if `WORDIE_SITE_URL` says where the site is. */
export const linkTo = (code: string) => siteLink(addressOfCode(code));

/** What to send a friend so that they play a code: a link, or else a command. */
export const invitationTo = (code: string) => linkTo(code) ?? `wordie --challenge ${code}`;

export const sheetLinkTo = (code: string) =>
  siteLink(`scores/#sheet=${code}`) ?? `wordie scores ${code}`;

function seedLinkTo(game: Game): string {
  const query = seedQueryOf(game);
  const route = game.rules.game === GAMES[0] ? "" : `${game.rules.game}/`;
  return (
    (query && siteLink(`${route}?${new URLSearchParams(query)}`)) ?? invitationTo(passOn(game))
  );
}

export function resultOf(game: Game, race: Race | undefined, highContrast: boolean) {
  return resultToShare(t, game, { highContrast, race, link: () => seedLinkTo(game) });
}

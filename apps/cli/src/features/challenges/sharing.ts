import { GAMES, type Game } from "@wordie/core";
import { nameOfRival, type Race } from "@wordie/messages";
import { terminalChallengesText } from "@wordie/messages/terminal";
import {
  hasNext,
  passOn,
  playerOf,
  qrCodeOf,
  type ScoreSheet,
  type Scores,
  scoreSheetFor,
  scoresOf,
  setOf,
  signSheet,
} from "@wordie/play/challenges";
import { addressOfCode, resultToShare, seedQueryOf } from "@wordie/play/game";
import type { Session } from "../../platform/session.ts";
import { siteLink } from "../../platform/sharing.ts";
import { t } from "../../platform/translator.ts";
import { hasUnicode } from "../../ui/palette.ts";

/** The address that plays a code, if `WORDIE_SITE_URL` says where the site is. */
export const linkTo = (code: string) => siteLink(addressOfCode(code));

/** What to send a friend so that they play a code: a link, or else a command. */
export const invitationTo = (code: string) => linkTo(code) ?? `wordie --challenge ${code}`;

const sheetLinkTo = (code: string) => siteLink(`scores/#sheet=${code}`) ?? `wordie scores ${code}`;

/** To send back: the text, and below it what opens it. */
export const sheetMessage = ({ text, sheet }: ScoreSheet) =>
  `${text}\n\n${sheet.value ? sheetLinkTo(sheet.value) : sheet.problem}`;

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

/** Black on white whatever the terminal's theme, since not every reader takes the reverse. */
const INK = "\x1b[38;5;16;48;5;231m";
const HALVES = " ▀▄█";

/** Without a site to link to, it holds the code, to be pasted into either app. */
export const qrCodeFor = (code: string) => qrCodeOf(t, linkTo(code) ?? code);

/** Two modules to a line, which makes them square; or why it cannot be drawn here. */
export function qrLines(
  modules: boolean[][],
  colour: boolean,
  { columns = Infinity, rows = Infinity },
): string[] | string {
  const [width, height] = [modules.length, Math.ceil(modules.length / 2)];
  if (!hasUnicode()) return terminalChallengesText(t).qr.noBlocks();
  if (width > columns || height > rows)
    return terminalChallengesText(t).qr.noRoom({ columns: width, rows: height + 1 });
  return Array.from({ length: height }, (_, line) => {
    const [top = [], bottom = []] = modules.slice(2 * line);
    const blocks = top.map((dark, x) => HALVES[Number(dark) + (bottom[x] ? 2 : 0)]).join("");
    return colour ? `${INK}${blocks}\x1b[0m` : blocks;
  });
}

/** The scores so far of the set in play, and the two things that can be sent. */
export async function sheetOf(session: Session) {
  const [set, { code, rematch }] = [setOf(session.game()), session.controller.state];
  if (!set || !code) return undefined;
  const player = playerOf(session.game());
  // A set that was resumed is still its player's.
  session.player.name ??= player.name;
  const [{ tables }, signed] = await Promise.all([
    scoresOf(t, [code], session, player),
    scoreSheetFor(t, code, session, { player, last: rematch?.last }),
  ]);
  return {
    scores: tables[0] as Scores,
    signed,
    /** Keeps the name that was given, so that `--as` finds this sheet again. */
    sign: () => signSheet(code, { ...player, name: session.player.name }, session),
    message: (name?: string) => sheetMessage(signed(name)),
    /** To send on, for a friend to race. A set that has no room for the results goes without. */
    raceCode: (name?: string) => signed(name).race.value ?? signed().bare,
    bareCode: signed().bare,
  };
}

export type OwnScoreSheet = NonNullable<Awaited<ReturnType<typeof sheetOf>>>;

/** What a set or a race adds to the ending of a game, on the screen or in lines. */
export async function nextStepsOf(game: Game, session: Session) {
  const { race, rematch, code } = session.controller.state;
  const goesOn = hasNext(game);
  const sheet = goesOn ? undefined : await sheetOf(session);
  const name = nameOfRival(t, rematch ?? {});
  return {
    sheet,
    goesOn,
    offersRematch: !goesOn && race?.isCoach === false,
    reminder: rematch && !goesOn ? terminalChallengesText(t).sendRematch({ name }) : undefined,
    isOfSet: setOf(game) !== undefined,
    /** Goes to the sheet of that name, or begins the set again on a new one. */
    playAs(name?: string): Promise<void> {
      session.player.name = name;
      const player = { name, number: "new" } as const;
      return session.controller.open({
        game: game.rules.game,
        options: { challenge: code },
        player,
      });
    },
    /** The code to pass on: of the whole set after its last game, and with a result if `from`. */
    codeFrom(from?: { name?: string | undefined }): string {
      if (!sheet) return passOn(game, { from, last: rematch?.last });
      return from ? sheet.raceCode(from.name) : sheet.bareCode;
    },
  };
}

import type { Game } from "@wordie/core";
import type { LastRace } from "@wordie/core/rules";
import { siteChallengesText } from "@wordie/messages/site";
import {
  playerOf,
  type SetPlayer,
  scoreSheetFor,
  scoresOf,
  sheetsOn,
  signSheet,
} from "@wordie/play/challenges";
import { useMemo, useRef, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { sheetHrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Note } from "../../ui/panel.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import styles from "./challenges.module.css";
import { LinkCard } from "./link-card.tsx";
import { OtherPlayers, PlayerNameField, usePlayerName } from "./players.tsx";
import { ScoresTable } from "./scores-table.tsx";

interface ScoreSheetProps {
  /** Any game of the set. */
  game: Pick<Game, "source" | "rules">;
  code: string;
  last?: LastRace | undefined;
  /** Given once the set is over. Until then the sheet can only be sent back. */
  onPlayAs?(player: SetPlayer): void;
  onClose(): void;
}

/** How a set went, to be sent back to whoever made it, or on to a friend to race. */
export function ScoreSheet({ game, code, last, onPlayAs, onClose }: ScoreSheetProps) {
  const player = playerOf(game);
  const loaded = useLoaded(code, () =>
    Promise.all([
      scoresOf(t, [code], platform, player),
      scoreSheetFor(t, code, platform, { player, last }),
      sheetsOn(code, platform),
    ]),
  );
  const sheets = loaded?.[2] ?? [];
  const own = sheets.find(({ number }) => number === player.number);
  const usual = usePlayerName();
  const [typed, setTyped] = useState<string>();
  // Where several have played, the browser's name may be somebody else's.
  const name = typed ?? own?.name ?? (sheets.length > 1 ? "" : usual.name);
  const signing = useRef(Promise.resolve());
  function sign(given: string) {
    setTyped(given);
    signing.current = signing.current.then(() =>
      signSheet(code, { ...player, name: given }, platform),
    );
    return signing.current;
  }
  const playAs = (next: SetPlayer) => sign(name).then(() => onPlayAs?.(next));
  const signed = useMemo(() => loaded?.[1](name), [loaded, name]);
  const { share, copied, fallback } = useSharing();
  const [passing, setPassing] = useState(false);
  const scores = loaded?.[0].tables[0];
  if (!scores || !signed) return null;
  const { sheet, race, bare } = signed;
  const link = sheet.value && location.origin + sheetHrefOf([sheet.value]);
  const message = link ? `${signed.text}\n\n${link}` : signed.text;
  return (
    <Dialog title={siteChallengesText(t).sheet.title()} onClose={onClose}>
      <div className={styles.stack}>
        <h3 translate="no">{scores.title}</h3>
        <PlayerNameField name={name} onChange={sign} />
        <ButtonRow>
          <Button
            variant="primary"
            onClick={() => {
              share(message);
              sign(name);
            }}
          >
            {copied === message
              ? siteChallengesText(t).sheet.copied()
              : siteChallengesText(t).sheet.send()}
          </Button>
          {onPlayAs && (
            <Button aria-expanded={passing} onClick={() => setPassing(!passing)}>
              {siteChallengesText(t).sheet.passOn()}
            </Button>
          )}
        </ButtonRow>
        {!onPlayAs && <Note>{siteChallengesText(t).sheet.unfinished()}</Note>}
        {sheet.problem && <Notice problem>{siteChallengesText(t).sheet.textOnly()}</Notice>}
        {passing && (
          <LinkCard game={game.rules.game} code={race.value ?? bare}>
            <p>{siteChallengesText(t).sheet.race({ withResults: !!race.value })}</p>
          </LinkCard>
        )}
        <ScoresTable scores={scores} />
        {onPlayAs && (
          <>
            <Note>{siteChallengesText(t).sheet.firstResults()}</Note>
            <Button onClick={() => playAs({ number: "new" })}>
              {siteChallengesText(t).someoneElse()}
            </Button>
            <OtherPlayers game={game} code={code} onPlayAs={playAs} />
          </>
        )}
      </div>
      {fallback}
    </Dialog>
  );
}

import type { PlayerGame } from "@wordie/play/game";
import { useState } from "react";
import { createPortal } from "react-dom";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { lazyDialog } from "../../ui/dialog.tsx";

const ScoreSheet = lazyDialog(async () => (await import("./score-sheet.tsx")).ScoreSheet);

/** The way to a set's score sheet from its first result until its last, when the ending has it. */
export function HandIn({
  game,
  codeOfSet,
}: {
  game?: PlayerGame;
  codeOfSet(): string | undefined;
}) {
  const [code, setCode] = useState<string>();
  const set = game?.source.kind === "challenge" && game.source.set;
  if (!set || set.number === (game.finished ? set.of : 1)) return null;
  return (
    <>
      <Button onClick={() => setCode(codeOfSet())}>{t.siteGame.guest.soFar()}</Button>
      {/* Inside the banner it would take its small type and buttons. */}
      {code &&
        createPortal(
          <ScoreSheet game={game} code={code} onClose={() => setCode(undefined)} />,
          document.body,
        )}
    </>
  );
}

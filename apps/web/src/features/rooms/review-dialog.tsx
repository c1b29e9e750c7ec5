import type { Game } from "@wordie/core";
import { reviewInputOfGame } from "@wordie/play/review";
import { useState } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { VerdictPanel } from "../review/graded-game.tsx";
import styles from "./reveal.module.css";

/** Over the room, not on a page of its own, so that the next round is not missed. */
export function ReviewDialog({ game, onClose }: { game: Game; onClose(): void }) {
  const [subject] = useState(() => reviewInputOfGame(game, platform));
  return (
    <Dialog title={t.siteGame.ending.review()} tall onClose={onClose}>
      <div className={styles.review}>
        <VerdictPanel subject={subject} />
      </div>
    </Dialog>
  );
}

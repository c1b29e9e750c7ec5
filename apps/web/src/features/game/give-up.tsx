import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

export function GiveUp({ onConfirm, onClose }: { onConfirm(): void; onClose(): void }) {
  const actions = (
    <>
      <Button type="submit" data-autofocus>
        {t.siteGame.giveUp.decline()}
      </Button>
      <Button type="submit" variant="danger" onClick={onConfirm}>
        {t.siteGame.giveUp.action()}
      </Button>
    </>
  );
  return (
    <Dialog title={t.siteGame.giveUp.title()} actions={actions} onClose={onClose}>
      <p>{t.siteGame.giveUp.warning()}</p>
    </Dialog>
  );
}

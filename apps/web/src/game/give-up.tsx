import { siteGameText } from "@wordie/messages";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

export function GiveUp({ onConfirm, onClose }: { onConfirm(): void; onClose(): void }) {
  const actions = (
    <>
      <Button type="submit" data-autofocus>
        {siteGameText.giveUp.decline()}
      </Button>
      <Button type="submit" variant="danger" onClick={onConfirm}>
        {siteGameText.giveUp.action()}
      </Button>
    </>
  );
  return (
    <Dialog title={siteGameText.giveUp.title()} actions={actions} onClose={onClose}>
      <p>{siteGameText.giveUp.warning()}</p>
    </Dialog>
  );
}

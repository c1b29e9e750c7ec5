import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

export function GiveUp({ onConfirm, onClose }: { onConfirm(): void; onClose(): void }) {
  const actions = (
    <>
      <Button type="submit" data-autofocus>
        Keep playing
      </Button>
      <Button type="submit" variant="danger" onClick={onConfirm}>
        Give up
      </Button>
    </>
  );
  return (
    <Dialog title="Give up?" actions={actions} onClose={onClose}>
      <p>You will see the secret, and the game counts as a loss.</p>
    </Dialog>
  );
}

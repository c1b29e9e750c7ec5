import { t } from "../platform/translator.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

export interface Question {
  title: string;
  warning: string;
  action: string;
  onConfirm(): unknown;
}

/** Asks before something that cannot be undone. */
export function Confirm(props: Question & { onClose(): void }) {
  const { title, warning, action, onConfirm, onClose } = props;
  const actions = (
    <>
      <Button type="submit" data-autofocus>
        {t.site.cancel()}
      </Button>
      <Button
        variant="danger"
        onClick={() => {
          onConfirm();
          onClose();
        }}
      >
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      <p>{warning}</p>
    </Dialog>
  );
}

import { type ComponentProps, useRef } from "react";
import { Button } from "../../ui/button.tsx";

interface FileButtonProps extends ComponentProps<typeof Button> {
  onChoose(file: File): Promise<void>;
}

export function FileButton({ onChoose, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => button["aria-disabled"] || picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ target }) => {
          if (target.files?.[0]) await onChoose(target.files[0]);
          // Otherwise choosing the same file again would not count as a change.
          target.value = "";
        }}
      />
    </>
  );
}

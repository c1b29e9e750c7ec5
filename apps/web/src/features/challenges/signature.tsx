import { LONGEST_NAME } from "@wordie/core/rules";
import { stored, useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { TextField } from "../../ui/field.tsx";

const signature = stored("wordie:signature", ({ name }) => ({
  name: typeof name === "string" ? name.slice(0, LONGEST_NAME) : "",
}));

/** The name on whatever is sent from this browser. It is empty until the player gives one. */
export const useSignature = () => useStored(signature);

export const clearSignature = () => signature.set({ name: "" });

export function SignatureField() {
  return (
    <TextField
      label={t.siteChallenges.name()}
      autoCapitalize="words"
      enterKeyHint="done"
      maxLength={LONGEST_NAME}
      value={useSignature().name}
      onChange={({ target }) => signature.set({ name: target.value })}
    />
  );
}

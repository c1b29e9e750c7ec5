import { LONGEST_NAME } from "@wordie/core/rules";
import { stored, useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { TextField } from "../../ui/field.tsx";

const playerName = stored("wordie:signature", ({ name }) => ({
  name: typeof name === "string" ? name.slice(0, LONGEST_NAME) : "",
}));

/** The name on whatever is sent from this browser. It is empty until the player gives one. */
export const usePlayerName = () => useStored(playerName);

export const clearPlayerName = () => playerName.set({ name: "" });

export function PlayerNameField() {
  return (
    <TextField
      label={t.siteChallenges.name()}
      autoCapitalize="words"
      enterKeyHint="done"
      maxLength={LONGEST_NAME}
      value={usePlayerName().name}
      onChange={({ target }) => playerName.set({ name: target.value })}
    />
  );
}

import { LONGEST_NAME } from "@wordie/core/rules";
import { stored, useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { TextField } from "../../ui/field.tsx";

const playerName = stored("wordie:signature", ({ name }) => ({
  name: typeof name === "string" ? name.slice(0, LONGEST_NAME) : "",
}));

/** The name on whatever is sent from this browser. It is empty until the player gives one. */
export const usePlayerName = () => useStored(playerName);

export const setPlayerName = (name: string) => playerName.set({ name });

/** Shows the browser's name, unless what is being signed has a `name` of its own. */
export function PlayerNameField(props: { name?: string; onChange?(name: string): void }) {
  const usual = usePlayerName();
  return (
    <TextField
      label={t.siteChallenges.name()}
      autoCapitalize="words"
      enterKeyHint="done"
      maxLength={LONGEST_NAME}
      value={props.name ?? usual.name}
      onChange={({ target }) => {
        setPlayerName(target.value);
        props.onChange?.(target.value);
      }}
    />
  );
}

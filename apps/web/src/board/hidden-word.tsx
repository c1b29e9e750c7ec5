import { speakShown } from "@wordie/messages";
import { Tile } from "../ui/tile.tsx";
import { upTo } from "../ui/up-to.ts";
import styles from "./hidden-word.module.css";

interface HiddenWordProps {
  /** Such as `h_pp_`. */
  shown: string;
  /** Once the game is lost, fills in the letters that were missed. */
  secret?: string;
  /** The letter just found, which turns over. */
  fresh?: string;
}

export function HiddenWord({ shown, secret, fresh }: HiddenWordProps) {
  return (
    <p className={styles.word} role="img" aria-label={speakShown(secret ?? shown)}>
      {upTo(shown.length).map((i) => (
        <span key={i} data-fresh={shown[i] === fresh}>
          {shown[i] === "_" ? <Tile letter={secret?.[i]} /> : <Tile letter={shown[i]} mark="G" />}
        </span>
      ))}
    </p>
  );
}

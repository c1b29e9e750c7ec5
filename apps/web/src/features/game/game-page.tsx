import type { GameName } from "@wordie/core";
import { t } from "../../platform/translator.ts";
import { GameScreen } from "./game-screen.tsx";
import { welcome } from "./welcome.ts";

export function GamePage({ name }: { name: GameName }) {
  return (
    <>
      <GameScreen name={name} />
      {/* Options or a challenge in the address, or a language, change the instructions, so they wait. */}
      <script>{`location.search||location.hash||document.documentElement.lang!="en"||(${welcome})("${name}")`}</script>
      <noscript>
        <p>{t.sitePages.noScript()}</p>
      </noscript>
    </>
  );
}

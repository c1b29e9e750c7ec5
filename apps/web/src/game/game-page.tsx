import type { GameName } from "@wordie/core";
import { sitePagesText } from "@wordie/messages";
import { GameScreen } from "./game-screen.tsx";
import { welcome } from "./welcome.ts";

export function GamePage({ name }: { name: GameName }) {
  return (
    <>
      <GameScreen name={name} />
      {/* An address with options changes the instructions, so they wait for its game. */}
      <script>{`location.search||(${welcome})("${name}")`}</script>
      <noscript>
        <p>{sitePagesText.noScript()}</p>
      </noscript>
    </>
  );
}

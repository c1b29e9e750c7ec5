import { GamePage } from "../game/game-page.tsx";
import { HOME } from "../site/routes.ts";

export default function HomeGame() {
  return <GamePage name={HOME} />;
}

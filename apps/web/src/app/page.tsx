import { GamePage } from "../features/game/game-page.tsx";
import { HOME } from "../platform/routes.ts";

export default function HomeGame() {
  return <GamePage name={HOME} />;
}

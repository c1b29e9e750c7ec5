import { GamePage } from "../play/game-page.tsx";

export default function Wordie() {
  return <GamePage name="wordie" />;
}

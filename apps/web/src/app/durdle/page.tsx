import type { Metadata } from "next";
import { GamePage } from "../../play/game-page.tsx";

export const metadata: Metadata = {
  title: "Durdle",
  description: "Guess the word in as few tries as you can, with every letter judged alone.",
};

export default function Durdle() {
  return <GamePage name="durdle" />;
}

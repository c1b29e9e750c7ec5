import type { Metadata } from "next";
import { GamePage } from "../../play/game-page.tsx";

export const metadata: Metadata = {
  title: "Hangman",
  description: "Find the word letter by letter, with a free hint after every miss.",
};

export default function Hangman() {
  return <GamePage name="hangman" />;
}

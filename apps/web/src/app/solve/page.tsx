import type { Metadata } from "next";
import { Solver } from "../../solve/solver.tsx";
import { Page } from "../../ui/page.tsx";

export const metadata: Metadata = {
  title: "Solver",
  description: "The best next guess for a Wordle played elsewhere, and every word that still fits.",
};

export default function Solve() {
  return (
    <Page
      title="Solver"
      lead="Stuck on a puzzle elsewhere? Enter your guesses and get the best next one."
    >
      <Solver />
    </Page>
  );
}

import type { Metadata } from "next";
import { Records } from "../../stats/records.tsx";
import { Page } from "../../ui/page.tsx";

export const metadata: Metadata = {
  title: "Statistics",
  description: "Your streaks, your spread of guesses, and every game you have played.",
};

export default function Stats() {
  return (
    <Page
      title="Statistics"
      lead="Every game you play is kept in this browser, and nowhere else. Export them as one file for a backup, another device or the terminal."
    >
      <Records />
    </Page>
  );
}

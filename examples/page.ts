// A game with hints, for index.html. Add ?seed=7 to the address to get the same word each time.
import { english } from "@wordie/messages";
import { startGame } from "@wordie/play";
import * as shelf from "@wordie/words/en5";

const SQUARES: Record<string, string> = { G: "🟩", Y: "🟨", B: "⬛" };
const element = (id: string) => document.getElementById(id) as HTMLElement;
const input = element("guess") as HTMLInputElement;

const seed = new URLSearchParams(location.search).get("seed") ?? undefined;
const game = await startGame(english, "wordie", { shelf, options: { seed } });

function draw(message: string): void {
  const rows = game.view.boards
    .flatMap((board) => board.rows)
    .map(({ guess, marks }) => {
      return `${guess.toUpperCase()} ${Array.from(marks, (mark) => SQUARES[mark]).join("")}`;
    });
  element("board").textContent = rows.join("\n");
  element("message").textContent = message;
  element("share").textContent = game.share ?? "";
}

element("form").onsubmit = async (event) => {
  event.preventDefault();
  const { ok, message } = await game.guess(input.value);
  if (ok) input.value = "";
  draw(message);
};
element("hint").onclick = async () => draw((await game.hint()).join(" "));
draw("Guess the five-letter word.");

import { expect, test } from "vitest";
import { wordie } from "./support/run.ts";
import { ANSWERS, PAGE, sends, startSite } from "./support/site.ts";

/** The page's 150 answers end on 15 November 2021. These follow. */
const HISTORY = [...ANSWERS, "peony", "ebony"];

test("words update fills in the days that are over, says how far it knows, and can start afresh", async () => {
  const page = await startSite(sends(PAGE));
  const dated = await startSite(({ url }, response) => {
    const day = url.slice(-10);
    const puzzle = (Date.parse(day) - Date.parse("2021-06-19")) / 86_400_000;
    response.end(JSON.stringify({ print_date: day, solution: HISTORY[puzzle] }));
  });
  const env = { ...page.env, WORDIE_DATED_URL: `${dated.env.WORDIE_ANSWERS_URL}/{date}` };
  const launch = { home: page.home, env, now: "2021-11-18T06:00:00Z" };
  const words = (...args) => wordie(["words", ...args], launch);

  expect((await words("update")).stdout).toContain(
    "151 past answers (151 new), known up to 2021-11-16",
  );
  expect((await words("status")).stdout).toContain("151, known up to 2021-11-16");
  expect((await words("check", "peony")).stdout).toContain("It has been a Wordle answer.");
  expect((await words("check", "ebony")).stdout).toContain("not a Wordle answer up to 2021-11-16.");

  dated.reply = sends("No", 403);
  const { status, stdout, stderr } = await words("update", "--afresh", "--json");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/answer of 2021-11-16.*403/)]);
  expect(JSON.parse(stdout)).toMatchObject({ count: 150, reach: "2021-11-15" });
});

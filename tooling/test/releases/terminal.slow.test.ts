import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { replay } from "../support/captured-call.ts";
import { partOf, recordsBeside } from "../support/promised.ts";
import { objectsIn, runWordie } from "../support/terminal.ts";
import { RELEASES } from "./releases.ts";

const scratch = mkdtempSync(join(tmpdir(), "wordie-release-"));
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(RELEASES)("release $number", ({ folder, read }) => {
  const commands = read("commands");
  const { now } = commands[0].call;
  const newHome = () => mkdtempSync(join(scratch, "home-"));

  describe("commands answer as they did", () => {
    for (const { call, ...promised } of commands) {
      const moves = call.input ? ` < ${call.input.trim().replaceAll("\n", " ")}` : "";
      test(`${call.stored ? "in its home, " : ""}${call.args.join(" ").replace(/(\w{12})\w{20,}/g, "$1…")}${moves}`, () => {
        expect(partOf(replay(call, folder, scratch), promised)).toEqual(promised);
      });
    }
  });

  test.each(read("codes"))("the code of $args is made and played as it was", (made) => {
    const home = newHome();
    const { stdout } = runWordie(home, { args: ["challenge", ...made.args], now });
    // Later versions are compressed, so one game has many spellings.
    if (made.code.startsWith("1")) expect(stdout).toBe(`${made.code}\n`);
    for (const code of new Set([made.code, stdout.trim()])) {
      const playing = { args: ["--json", "--challenge", code], input: "!\n", now };
      expect(partOf(objectsIn(runWordie(newHome(), playing).stdout), made.events)).toEqual(
        made.events,
      );
    }
  });

  describe("records", () => {
    const exportOf = (home) => runWordie(home, { args: ["stats", "export"], now });
    function expectWhole(text) {
      const { format, games } = JSON.parse(text);
      const [got, promised] = recordsBeside(games, read("export").games);
      expect([format, got]).toEqual([read("export").format, promised]);
    }

    test("open whole from its home folder, which keeps every game's file as it was", () => {
      const home = newHome();
      cpSync(join(folder, "home"), home, { recursive: true });
      const { status, stdout, stderr } = exportOf(home);
      expect([status, stderr]).toEqual([0, ""]);
      expectWhole(stdout);
      const names = readdirSync(join(folder, "home", "games"));
      const textsIn = (root) =>
        names.map((name) => readFileSync(join(root, "games", name), "utf8"));
      expect(textsIn(home)).toEqual(textsIn(join(folder, "home")));
    });

    test("are imported whole from its export", () => {
      const home = newHome();
      runWordie(home, { args: ["stats", "import", join(folder, "export.json")], now });
      expectWhole(exportOf(home).stdout);
    });
  });
});

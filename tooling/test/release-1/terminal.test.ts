import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { replay } from "../support/captured-call.ts";
import { partOf } from "../support/promised.ts";
import { objectsIn, runWordie } from "../support/terminal.ts";
import { FIXTURES, readFixture } from "./read-fixture.ts";

const scratch = mkdtempSync(join(tmpdir(), "wordie-release-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const commands = readFixture("commands");
const { now } = commands[0].call;
const newHome = () => mkdtempSync(join(scratch, "home-"));

describe("commands answer as in release 1", () => {
  for (const { call, ...promised } of commands) {
    const moves = call.input ? ` < ${call.input.trim().replaceAll("\n", " ")}` : "";
    test(`${call.stored ? "in its home, " : ""}${call.args.join(" ")}${moves}`, () => {
      expect(partOf(replay(call, FIXTURES, scratch), promised)).toEqual(promised);
    });
  }
});

test.each(readFixture("codes"))("the code of $args is made and played as in release 1", (made) => {
  const home = newHome();
  expect(runWordie(home, { args: ["challenge", ...made.args], now }).stdout).toBe(`${made.code}\n`);
  const playing = { args: ["--json", "--challenge", made.code], input: "!\n", now };
  expect(partOf(objectsIn(runWordie(home, playing).stdout), made.events)).toEqual(made.events);
});

describe("release 1's records", () => {
  const exportOf = (home) => runWordie(home, { args: ["stats", "export"], now });

  test("open whole from its home folder, which keeps every game's file as it was", () => {
    const home = newHome();
    cpSync(join(FIXTURES, "home"), home, { recursive: true });
    const { status, stdout, stderr } = exportOf(home);
    expect([status, stderr, JSON.parse(stdout)]).toEqual([0, "", readFixture("export")]);
    const names = readdirSync(join(FIXTURES, "home", "games"));
    const textsIn = (root) => names.map((name) => readFileSync(join(root, "games", name), "utf8"));
    expect(textsIn(home)).toEqual(textsIn(join(FIXTURES, "home")));
  });

  test("are imported whole from its export, and exported so that it can read them", () => {
    const home = newHome();
    runWordie(home, { args: ["stats", "import", join(FIXTURES, "export.json")], now });
    expect(JSON.parse(exportOf(home).stdout)).toEqual(readFixture("export"));
  });
});

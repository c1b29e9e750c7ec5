import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { loadCommon, loadSchedule } from "../src/index.ts";
import { rot13 } from "../src/lists/packing.ts";
import { scratchFolder } from "./site.ts";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

test("a new game gets its own schedule, apart from the others, and never a second", async () => {
  const cwd = scratchFolder();
  for (const name of ["scripts", "data", "src", "package.json"]) {
    cpSync(join(PACKAGE, name), join(cwd, name), { recursive: true });
  }
  symlinkSync(join(PACKAGE, "node_modules"), join(cwd, "node_modules"), "junction");
  const draw = (...args) =>
    spawnSync(process.execPath, ["--import=tsx", "scripts/draw-schedules.ts", ...args], { cwd });
  const drawn = () => readFileSync(join(cwd, "src", "lists", "schedules", "blitz.ts"), "utf8");

  expect(draw("blitz", "5").status).toBe(0);
  const text = drawn();
  const blitz = rot13(text.split("`")[1]).trim().split(/\s+/);
  const secrets = await loadCommon(5);
  expect(new Set(blitz.filter((word) => secrets.includes(word))).size).toBe(1461);
  for (const other of [await loadSchedule("wordie"), await loadSchedule("durdle")]) {
    const nearby = (day) => other.slice(Math.max(0, day - 29), day + 30);
    expect(blitz.filter((word, day) => nearby(day).includes(word))).toEqual([]);
  }

  expect(draw("blitz", "6").status).toBe(0);
  expect(drawn()).toBe(text);
});

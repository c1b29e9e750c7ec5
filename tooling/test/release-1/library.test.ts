import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { install, runProgram } from "../support/install.ts";
import { partOf } from "../support/promised.ts";
import { FIXTURES, readFixture } from "./read-fixture.ts";

test("a typed program that uses each export of release 1 compiles, and gets what it got", () => {
  const scratch = mkdtempSync(join(tmpdir(), "wordie-release-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const project = install(join(scratch, "project"), "packages/core", "packages/words");
  const output = runProgram(project, join(FIXTURES, "program.mts"));
  const promised = readFixture("program-output");
  expect(partOf(output, promised)).toEqual(promised);
});

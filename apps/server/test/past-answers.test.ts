import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  madeUpWords,
  pageOf,
  scratchFolder,
  sends,
  startSite,
} from "../../../packages/words/test/site.ts";
import { serverForTest } from "./support/in-process.ts";
import { eventually, WireClient } from "./support/wire.ts";

const [BUILT, FETCHED] = [madeUpWords(150), madeUpWords(160)];

async function serverWith(WORDIE_OFFLINE) {
  const source = await startSite(sends(pageOf(FETCHED)));
  const WORDIE_SITE = scratchFolder();
  writeFileSync(join(WORDIE_SITE, "index.html"), "");
  writeFileSync(
    join(WORDIE_SITE, "past-answers.json"),
    JSON.stringify({ day: null, words: BUILT }),
  );
  const server = await serverForTest({
    WORDIE_ANSWERS_URL: source.url,
    WORDIE_SITE,
    WORDIE_OFFLINE,
  });
  const served = async () => (await (await fetch(`${server.url}past-answers.json`)).json()).words;
  return { source, server, served };
}

test("the site's past answers give way to those that the server fetches", async () => {
  const { served } = await serverWith("");
  await eventually(async () => expect(await served()).toEqual(FETCHED));
});

test("offline it fetches nothing, and the site and the rooms have those of the build", async () => {
  const { source, server, served } = await serverWith("1");
  expect(await served()).toEqual(BUILT);
  const host = new WireClient(server.url);
  await host.open();
  await host.command({ kind: "start" });
  await host.command({ kind: "end", round: host.view.round.id });
  expect(BUILT).toContain(host.view.results[0].game.secrets[0]);
  await server.stop();
  expect(source.requests).toEqual([]);
});

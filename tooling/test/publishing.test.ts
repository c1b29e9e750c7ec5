import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { ROOT } from "./support/checkout.ts";

const read = (file) => readFileSync(join(ROOT, file), "utf8");

test("the README's install from git allows git, which npm 12 refuses by default", () => {
  expect(read("README.md").match(/^npm install .*git\+.*/gm)).toEqual([
    expect.stringContaining(" --allow-git=all "),
  ]);
});

test("the published site is built with its origin, for a link's picture in a chat", () => {
  expect(read(".github/workflows/site.yml")).toMatch(
    /id: pages\s+uses: actions\/configure-pages@.*WORDIE_ORIGIN: \${{ steps\.pages\.outputs\.origin }}/s,
  );
});

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const membersOf = (data, spell) =>
  Object.entries(data).flatMap(([name, { __compat }]) =>
    __compat && /^[a-z]+$/i.test(name) ? [[spell(name), __compat.support]] : [],
  );
const { Array: arrays, String: strings } = javascript.builtins;

/** MDN's record of each feature that can be told by its spelling, and that the build leaves as it is. */
const IN_SCRIPTS = [
  ...["Array", "Intl", "Map", "Math", "Object", "Promise", "RegExp"].flatMap((owner) =>
    membersOf(javascript.builtins[owner], (name) => `${owner}.${name}(`),
  ),
  ...[arrays, strings].flatMap((data) => membersOf(data, (name) => `.${name}(`)),
  ...membersOf(api, (name) => `new ${name}(`).filter(([text]) => /Canvas|Stream/.test(text)),
];
const IN_STYLES = [
  ...membersOf(css.selectors, (name) => `:${name}(`),
  ["subgrid", css.properties["grid-template-columns"].subgrid.__compat.support],
];

function usedIn(pattern, features) {
  const files = globSync(`{apps/web,packages/*}/src/**/${pattern}`, { cwd: ROOT });
  const text = files
    .filter((file) => !file.includes("/node/"))
    .map(read)
    .join();
  return features.filter(([spelling]) => text.includes(spelling));
}

test("each browser that the site is built for has the features that it uses", () => {
  const used = [...usedIn("*.{ts,tsx}", IN_SCRIPTS), ...usedIn("*.css", IN_STYLES)];
  const lackedBy = (browser) => {
    const [name, version] = browser.replace("ios_saf", "safari_ios").split(" ");
    const has = ({ version_added: added, flags }) =>
      !flags && Number(`${added}`.replace("≤", "")) <= Number(version);
    return used.flatMap(([spelling, support]) =>
      [support[name]].flat().some(has) ? [] : `${browser} lacks ${spelling}`,
    );
  };
  expect(JSON.parse(read("apps/web/package.json")).browserslist.flatMap(lackedBy)).toEqual([]);
  expect(lackedBy("firefox 111")).toContain("firefox 111 lacks Intl.Segmenter(");
});

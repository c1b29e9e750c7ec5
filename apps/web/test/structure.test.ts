import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "oxc-parser";
import { expect, test } from "vitest";
import { APP_FOLDER } from "../scripts/next.ts";

const SRC = join(APP_FOLDER, "src");
const SOURCES = readdirSync(SRC, { recursive: true, encoding: "utf8" })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(join(SRC, file), "utf8") }));

type Source = (typeof SOURCES)[number];
// biome-ignore lint/suspicious/noExplicitAny: any node of a syntax tree
type Node = any;

/** Each node of a file, with those that hold it, the nearest first. */
function nodesOf({ file, text }: Source): [Node, ...Node[]][] {
  const walk = (node: Node, above: Node[]): [Node, ...Node[]][] => {
    if (typeof node !== "object" || !node) return [];
    const within = node.type ? [node, ...above] : above;
    const inner = Object.values(node).flatMap((child) => walk(child, within));
    return node.type ? [[node, ...above], ...inner] : inner;
  };
  return walk(parseSync(file, text).program, []);
}

const LABELS = /^(aria-label|alt|caption|label|lead|note|placeholder|title)$/;
const PROSE = /\b[A-Za-z]{2,}[,.:]? [a-z]{2,}\b|^[A-Z][a-z]+[.!?…]?( |$)|^ [a-z]{2,}[ .]?$/;

/** Where text is for a program: a type, a key compared, a selector, an error for developers. */
const isForPrograms = (node: Node) =>
  node.directive ||
  /^(TSLiteralType|NewExpression)$/.test(node.type) ||
  /==/.test(node.operator) ||
  node.key?.name === "media" ||
  node.callee?.property?.name === "closest";

function sentencesIn(source: Source): string[] {
  return nodesOf(source).flatMap(([node, ...above]) => {
    const text = node.type === "TemplateElement" ? node.value.cooked : node.value;
    if (typeof text !== "string" || isForPrograms(above[0])) return [];
    const attribute = above.slice(0, 2).find(({ type }) => type === "JSXAttribute");
    const shown = node.type === "JSXText" || LABELS.test(attribute?.name.name);
    const prose = shown ? /\p{L}/u.test(text) : PROSE.test(text) && !/[{}<>]/.test(text);
    return prose ? `${source.file}: ${text.trim()}` : [];
  });
}

test("every sentence and label is in the catalogue", () => {
  expect(SOURCES.flatMap(sentencesIn)).toEqual([]);
  const text = 'say(`no turns left`, "Lost"); <b aria-label="close">won</b>';
  expect(sentencesIn({ file: "stray.tsx", text })).toHaveLength(4);
});

test("the site leaves dealing, playing and merging to @wordie/play", () => {
  const imported = SOURCES.flatMap(nodesOf).flatMap(([node, parent]) =>
    node.imported && parent.source.value === "@wordie/core" ? node.imported.name : [],
  );
  expect(imported).toContain("GAMES");
  const theirs = ["deal", "play", "giveUp", "takeHint", "mergeGames", "betterCopy"];
  expect(imported.filter((name) => theirs.includes(name))).toEqual([]);
});

/** The lines that read the translator outside any function, when it can only be English. */
function earlyReadsIn(source: Source): string[] {
  return nodesOf(source).flatMap(([node, ...above]) => {
    const isRead = node.type === "Identifier" && node.name === "t" && above[0].id !== node;
    const isLater = above.some(({ type }) =>
      /Function|^Import|^TS(TypeQuery|.*Signature)/.test(type),
    );
    return isRead && !isLater
      ? `${source.file}: ${source.text.slice(0, node.end).split("\n").length}`
      : [];
  });
}

test("no module reads the translator while it loads", () => {
  expect(SOURCES.flatMap(earlyReadsIn)).toEqual([]);
  const text = "const a = t.site.menu();\nconst b = () => t.site.menu();\nconst c = nameOf(t);";
  expect(earlyReadsIn({ file: "early.ts", text })).toEqual(["early.ts: 1", "early.ts: 3"]);
});

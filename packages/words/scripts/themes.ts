/** Draws the easy level and the themes from the secrets, by what WordNet says that each word is. */

import { LENGTHS } from "../src/lists/packing.ts";
import { isSecret, wordsOfLength } from "./select.ts";
import { americanTiers, frequency, readLines, readWordNetFile } from "./sources.ts";
import { sensesOf } from "./wordnet.ts";

/** What a theme's words are kinds of, as WordNet's nouns with the number of their sense. */
const ROOTS: Record<string, string> = {
  animals: "animal#1",
  food: "food#1 food#2 edible_fruit#1 edible_nut#1",
  nature:
    "vascular_plant#1 plant_part#1 geological_formation#1 body_of_water#1 land#4 " +
    "atmospheric_phenomenon#1 celestial_body#1 vegetation#1 rock#1 season#2",
  body: "body_part#1 body_covering#1",
  home:
    "furnishing#2 tableware#1 kitchen_utensil#1 home_appliance#1 bedclothes#1 room#1 " +
    "cleaning_implement#1 plumbing_fixture#1 linen#3 movable_barrier#1 lamp#1",
  clothes: "clothing#1 footwear#2 jewelry#1",
  travel: "conveyance#3 road#1 terminal#1 baggage#1",
};
/** The easy level also has other things that can be seen and drawn. */
const THINGS =
  "plaything#1 musical_instrument#1 tool#1 container#1 building#1 housing#1 chromatic_color#1 relative#1 writing_implement#1";

const THEMED = { tier: 35, frequency: 60 };
const EASY = { tier: 35, frequency: 250, length: 6 };

const corrections = readLines("themes").map((line) => line.split(" "));
const listedAs = (name: string) =>
  corrections.flatMap(([first, ...words]) => (first === name ? words : []));

const parents = new Map<string, string[]>();
for (const line of readWordNetFile("data.noun")) {
  parents.set(line.slice(0, 8), line.match(/(?<= @ )\d{8}/g) ?? []);
}

/** Each noun's senses, commonest first. */
const nouns = new Map<string, string[]>();
for (const line of readWordNetFile("index.noun")) {
  nouns.set(line.slice(0, line.indexOf(" ")), line.match(/\b\d{8}\b/g) ?? []);
}

function descends(sense: string, roots: readonly (string | undefined)[]): boolean {
  return roots.includes(sense) || (parents.get(sense) ?? []).some((up) => descends(up, roots));
}

/** Only a word's first sense counts, and only if it is more often a noun than anything else. */
function kindsOf(names: string, words: readonly string[]): string[] {
  const roots = names.split(" ").map((name) => {
    const [noun = "", number] = name.split("#");
    return nouns.get(noun)?.[Number(number) - 1];
  });
  const isMostlyNoun = (word: string) =>
    sensesOf(word).reduce((lead, { part, uses }) => lead + (part === "noun" ? uses : -uses), 1) >=
    0;
  return words.filter((word) => descends(nouns.get(word)?.[0] ?? "", roots) && isMostlyNoun(word));
}

const isKnown = (word: string, least: typeof THEMED) =>
  (americanTiers.get(word) ?? 99) <= least.tier && frequency(word) >= least.frequency;

/** Each list's words, by the name that a game stores. */
export function drawThemes(): Record<string, string> {
  const never = listedAs("never");
  const secrets = LENGTHS.flatMap(wordsOfLength).filter(isSecret).sort();
  const words = secrets.filter((word) => isKnown(word, THEMED) && !never.includes(word));
  const isEasy = (word: string) => word.length <= EASY.length && isKnown(word, EASY);
  // A word has one theme: the one that it is listed under, else the first that it is a kind of.
  const taken = new Set(Object.keys(ROOTS).flatMap(listedAs));
  const lists: Record<string, string> = {};
  for (const [theme, roots] of Object.entries(ROOTS)) {
    const drawn = kindsOf(roots, words).filter((word) => !taken.has(word));
    for (const word of drawn) taken.add(word);
    const own = new Set([...drawn, ...listedAs(theme)]);
    const themed = secrets.filter((word) => own.has(word));
    lists[theme] = themed.join(" ");
    lists[`${theme}-easy`] = themed.filter(isEasy).join(" ");
  }
  const things = new Set([...taken, ...kindsOf(THINGS, words), ...listedAs("easy")]);
  return { ...lists, easy: secrets.filter((word) => things.has(word) && isEasy(word)).join(" ") };
}

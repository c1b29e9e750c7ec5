/** The words that a word could be a regular form of. The caller checks which of them exist. */

export function basesOfS(word: string): string[] {
  if (!word.endsWith("s") || word.endsWith("ss")) return [];
  const bases = [word.slice(0, -1)];
  if (/(?:[sxzo]|[cs]h)es$/.test(word)) bases.push(word.slice(0, -2));
  if (/(?:ss|zz)es$/.test(word)) bases.push(word.slice(0, -3));
  if (word.endsWith("ies")) bases.push(`${word.slice(0, -3)}y`);
  if (word.endsWith("ves")) bases.push(`${word.slice(0, -3)}f`, `${word.slice(0, -3)}fe`);
  return bases;
}

export function basesOfMen(word: string): string[] {
  return /.men$/.test(word) ? [word.replace(/men$/, "man")] : [];
}

/** For the endings that start with a vowel: -ed, -ing, -er and -est. */
export function basesOf(word: string, ending: string): string[] {
  if (!word.endsWith(ending)) return [];
  const stem = word.slice(0, -ending.length);
  const bases = [`${stem}e`, stem];
  if (stem.at(-1) === stem.at(-2) || stem.endsWith("ck")) bases.push(stem.slice(0, -1));
  if (stem.endsWith("i")) bases.push(`${stem.slice(0, -1)}y`);
  if (stem.endsWith("y")) bases.push(`${stem.slice(0, -1)}ie`);
  return bases.filter((base) => base.length > 1);
}

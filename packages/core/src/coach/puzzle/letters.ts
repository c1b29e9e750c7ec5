/** English letters, commonest first, to break ties and for words that no list has. */
const BY_FREQUENCY = "esiarntolcdupmghbyfvkwzxqj";

export function having(letter: string, words: readonly string[]): number {
  return words.filter((word) => word.includes(letter)).length;
}

/** Of the available letters, the one that the most words have. */
export function likeliestLetter(words: readonly string[], available: string): string | undefined {
  return [...new Set(BY_FREQUENCY + available)]
    .filter((letter) => available.includes(letter))
    .map((letter) => ({ letter, count: having(letter, words) }))
    .sort((a, b) => b.count - a.count)[0]?.letter;
}

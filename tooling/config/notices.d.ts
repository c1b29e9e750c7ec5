/** The licence of every library that a bundle was made from, given the files that it read. */
export function libraryNotices(inputs: readonly string[]): string;

/** Which of the built-in words are wanted. */
export interface Edition {
  /** A code such as `es`. English unless given. */
  language?: string | undefined;
  /** For `loadCommon`: the secrets as they are written, with their accents, in the same order. */
  written?: boolean;
}

export const loadLanguages = () => import("./languages.ts");

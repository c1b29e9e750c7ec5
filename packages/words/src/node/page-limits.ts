export const MAX_PAGE_BYTES = 10_000_000;

// HTML parsers take quadratic time on deep nesting, so size alone does not bound the work.
export const MAX_DEPTH = 200;
export const MAX_ELEMENTS = 50_000;

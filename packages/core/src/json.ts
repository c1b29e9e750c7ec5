/** Real files take about 12 characters a value. Parsing takes far more memory for each than that. */
const FEWEST_CHARACTERS_A_VALUE = 6;

function isJunk(text: string): boolean {
  let allowed = 1000 + text.length / FEWEST_CHARACTERS_A_VALUE;
  for (const opener of ",{[") {
    for (let at = text.indexOf(opener); at >= 0; at = text.indexOf(opener, at + 1)) {
      if (--allowed < 0) return true;
    }
  }
  return false;
}

/** A player's JSON. Nothing if it is damaged, or so dense that parsing it would fill the memory. */
export function parseJson(text: string): unknown {
  try {
    return isJunk(text) ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

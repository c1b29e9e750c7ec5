import { drawable } from "./abilities.ts";
import { wrap } from "./wrap.ts";

/** The columns that a report may fill: the terminal's, up to a width that is easy to read. */
export function reportWidth(): number {
  return Math.min(process.stdout.columns || 80, 80);
}

export function paragraph(text: string, width: number, indent = ""): string[] {
  return wrap(text, width - indent.length).map((line) => indent + line);
}

/** A share from 0 to 1 as blocks. Any share above nothing shows. */
export function bar(share: number, columns: number): string {
  return drawable("█").repeat(Math.max(share > 0 ? 1 : 0, Math.round(share * columns)));
}

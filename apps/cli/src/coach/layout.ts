/** The columns that a report may fill: the terminal's, up to a width that is easy to read. */
export function reportWidth(): number {
  return Math.min(process.stdout.columns || 80, 80);
}

/** Sets pieces in lines with a gap between them. `size` is their width, if they have colours. */
export function flow(pieces: readonly string[], width: number, gap = " ", size?: number): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const piece of pieces) {
    const columns = size ?? piece.length;
    const fits = used + gap.length + columns <= width;
    lines.push(fits ? lines.pop() + gap + piece : piece);
    used = fits ? used + gap.length + columns : columns;
  }
  return lines;
}

export function paragraph(text: string, width: number, indent = ""): string[] {
  return flow(text.split(" "), width - indent.length).map((line) => indent + line);
}

/** A share from 0 to 1 as blocks. Any share above nothing shows. */
export function bar(share: number, columns: number): string {
  return "█".repeat(Math.max(share > 0 ? 1 : 0, Math.round(share * columns)));
}

/** As it was written, in any case and of any length: core's readers judge it. */
export interface PastedRow {
  guess?: string | undefined;
  marks?: string | undefined;
}

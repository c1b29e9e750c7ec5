/** A message in no language yet. It is plain data, so it can cross to a worker or over a socket. */
export interface Coded<Code extends string = string> {
  /** The file of the catalogue that has it. */
  readonly area: string;
  /** Its key in that file, with dots between nested keys. */
  readonly code: Code;
  readonly values: Readonly<Record<string, Value>>;
}

export type Value =
  | string
  | number
  | boolean
  | Coded
  | { readonly items: readonly Value[]; readonly joiner: "and" | "or" };

/** The arguments with which to code a message: any value will do, except where it counts. */
export type ValuesFor<Message> = Message extends () => string
  ? []
  : Message extends (values: infer Wanted) => string
    ? [{ [Name in keyof Wanted]: Wanted[Name] extends number ? number : Value }]
    : never;

/** Compiled messages give their parts, since the compiler's own joining would add up numbers. */
export function messagesOf<Messages>(compiled: Messages): Messages;

/** Fills in a message, and those within it, with the functions that `find` gives for them. */
export function format(
  value: Value,
  find: (message: Pick<Coded, "area" | "code">) => (values: object) => string,
): string | number | boolean;

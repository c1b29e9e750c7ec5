import type { Coded } from "@wordie/core";
import type { ValuesFor } from "../generated/coded.js";

type Entries<Group, Prefix extends string = ""> = {
  [Key in keyof Group & string]: Group[Key] extends (values: never) => string
    ? { path: `${Prefix}${Key}`; message: Group[Key] }
    : Entries<Group[Key], `${Prefix}${Key}.`>;
}[keyof Group & string];

/** Every message of a group under its path, such as `hangman.hit`. */
export type ByPath<Group> = {
  [Entry in Entries<Group> as Entry extends { path: infer Path extends string }
    ? Path
    : never]: Entry extends { message: infer Message } ? Message : never;
};

/** One file of the catalogue. Its English is bundled with the code that imports it. */
export interface Area<Messages> {
  /** Its messages in a translator's language. */
  (t: { area(name: string): object }): Messages;
  /** One of them for state or an error to hold, until a translator says it. */
  coded<Path extends keyof ByPath<Messages>>(
    path: Path,
    ...values: ValuesFor<ByPath<Messages>[Path]>
  ): Coded;
}

/** Makes an area's English known to every translator, which can then say its coded messages. */
export function area<Messages>(name: string, english: object): Area<Messages>;

/** The English of an area, if any code that uses it has been loaded. */
export function englishOf(name: string): object | undefined;

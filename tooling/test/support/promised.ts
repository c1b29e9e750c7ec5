// A later release may add fields, and may correct a result. So a capture holds some values only by
// their type, such as "<number>", and is compared with just the fields that it has.

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function typeOf(value: unknown): string {
  return `<${value === null ? "null" : Array.isArray(value) ? "array" : typeof value}>`;
}

function mapValues(object: object, change: (value: unknown, key: string) => unknown) {
  return Object.fromEntries(Object.entries(object).map(([key, at]) => [key, change(at, key)]));
}

const typesOf = (value: unknown): unknown =>
  isObject(value) ? mapValues(value, typesOf) : typeOf(value);

/** Puts types in place of the values of these fields, at any depth. */
export function loosen(value: unknown, fields: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => loosen(item, fields));
  if (!isObject(value)) return value;
  return mapValues(value, (at, key) => (fields.includes(key) ? typesOf(at) : loosen(at, fields)));
}

/** The part of a value that was promised. It equals `promised` if the promise is kept. */
export function partOf(actual: unknown, promised: unknown): unknown {
  if (Array.isArray(actual) && Array.isArray(promised)) {
    return actual.map((item, index) => partOf(item, promised[index]));
  }
  if (isObject(actual) && isObject(promised)) {
    return mapValues(promised, (at, key) => partOf(actual[key], at));
  }
  // A figure that did not apply may come to. One that was given must still be.
  const kept = promised === typeOf(actual) || (promised === "<null>" && actual !== undefined);
  return kept ? promised : actual;
}

/** Records are written in the newest version, so its number is no part of a promise. */
export function withoutVersions<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value).replace(/("version\\?": ?)\d+/g, (_, key) => `${key}0`));
}

type Stored = Record<string, unknown>;

/**
 * The promised part of each record, and the promise, in one order. A game keeps its id. Any other
 * record is known by what it holds, as its id is the store's own affair.
 */
export function recordsBeside(actual: Stored[], promised: Stored[]): [unknown, unknown] {
  const FIELDS = ["kind", "id", "name", "day", "playedAt", "number", "secret", "guess", "played"];
  const keyOf = (record: Stored) => FIELDS.map((field) => record[field]).join();
  const [got, wanted] = [actual, promised].map((records) =>
    withoutVersions(records)
      .map(({ id, ...rest }): Stored => (rest.kind ? rest : { id, ...rest }))
      .sort((a, b) => keyOf(a).localeCompare(keyOf(b))),
  );
  return [partOf(got, wanted), wanted];
}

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

function isLoose(promised: unknown): boolean {
  if (!isObject(promised)) return /^<(null|array|string|number|boolean)>$/.test(`${promised}`);
  const values = Object.values(promised);
  return values.length > 0 && values.every(isLoose);
}

/** The part of a value that was promised. It equals `promised` if the promise is kept. */
export function partOf(actual: unknown, promised: unknown): unknown {
  if (Array.isArray(actual) && Array.isArray(promised)) {
    return actual.map((item, index) => partOf(item, promised[index]));
  }
  if (isObject(actual) && isObject(promised)) {
    return mapValues(promised, (at, key) => partOf(actual[key], at));
  }
  if (actual === undefined || !isLoose(promised)) return actual;
  // A figure that does not apply is null, and which figures apply is itself a result.
  return actual === null || ["<null>", typeOf(actual)].includes(`${promised}`) ? promised : actual;
}

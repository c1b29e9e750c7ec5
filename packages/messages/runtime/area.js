// Plain JavaScript, since the generated areas import it, both from source and when packed.

const loaded = new Map();

export const englishOf = (name) => loaded.get(name);

export function area(name, english) {
  loaded.set(name, english);
  const coded = (code, values = {}) => ({ area: name, code, values });
  return Object.assign((t) => t.area(name), { coded });
}

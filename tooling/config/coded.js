// Core and words each stand alone when packed, so their `generate` copies this file into both.

export function messagesOf(compiled) {
  if (typeof compiled === "string") return () => compiled;
  if (typeof compiled === "function") return (values) => compiled(values).flat(Infinity).join("");
  const messages = {};
  for (const key in compiled) messages[key] = messagesOf(compiled[key]);
  return messages;
}

export function format(value, find) {
  if (typeof value !== "object") return value;
  if ("items" in value) {
    const items = value.items.map((item) => format(item, find));
    const last = items.pop() ?? "";
    const join = find({ area: "core", code: value.joiner });
    return items.length > 0 ? join({ first: items.join(", "), last }) : last;
  }
  const values = Object.entries(value.values).map(([name, inner]) => [name, format(inner, find)]);
  return find(value)(Object.fromEntries(values));
}

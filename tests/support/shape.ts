/** Every path into some JSON values, with the types found there. */
export function shapeOf(values) {
  const types = new Map();
  const visit = (value, path) => {
    if (Array.isArray(value)) for (const item of value) visit(item, `${path}[]`);
    else if (value !== null && typeof value === "object") {
      const kind = value.type ? `(${value.type})` : "";
      for (const [name, field] of Object.entries(value)) visit(field, `${path}${kind}.${name}`);
    } else types.set(path, new Set(types.get(path)).add(value === null ? "null" : typeof value));
  };
  for (const value of values) visit(value, "");
  return [...types]
    .map(([path, found]) => `${path}: ${[...found].sort().join(" | ")}\n`)
    .sort()
    .join("");
}

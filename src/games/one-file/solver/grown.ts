/** The same array if it has room for `length` items, and otherwise a longer copy. */
export function grown<Items extends Uint8Array | Int32Array | Float64Array>(
  items: Items,
  length: number,
): Items {
  if (length <= items.length) return items;
  const longer = new (items.constructor as new (length: number) => Items)(Math.max(length, 2 * items.length));
  longer.set(items);
  return longer;
}

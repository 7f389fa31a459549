import { crc32, deflateRawSync } from "node:zlib";

/** A file's content, or an entry with something unusual about it. */
type Content = string | Buffer | { text: string; mode?: number; size?: number; flags?: number; crc?: number };

function fields(...values: [bytes: 2 | 4, value: number][]): Buffer {
  return Buffer.concat(
    values.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

/** Written here, since a library would refuse to make the bad ones. Names are UTF-8 without the flag, as on macOS. */
export function zipOf(files: Record<string, Content>): Buffer {
  const bodies: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const isPlain = typeof content === "string" || Buffer.isBuffer(content);
    const bytes = Buffer.from(isPlain ? content : content.text);
    const { mode = 0o100644, size = bytes.length, flags = 0, crc = crc32(bytes) } = isPlain ? {} : content;
    const [name, packed] = [Buffer.from(path), deflateRawSync(bytes)];
    const shared = fields(
      [2, 20],
      [2, flags],
      [2, 8],
      [4, 0],
      [4, crc],
      [4, packed.length],
      [4, size],
      [2, name.length],
      [2, 0],
    );
    const body = Buffer.concat([fields([4, 0x04034b50]), shared, name, packed]);
    directory.push(
      fields([4, 0x02014b50], [2, 0x314]),
      shared,
      fields([4, 0], [2, 0], [4, mode * 0x10000], [4, offset]),
      name,
    );
    bodies.push(body);
    offset += body.length;
  }
  const list = Buffer.concat(directory);
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, bodies.length],
    [2, bodies.length],
    [4, list.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...bodies, list, end]);
}

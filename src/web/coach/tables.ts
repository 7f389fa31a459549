import { type TableSource, tableFile } from "../../engine/coach.ts";

/** The coach's tables, from the app at that address. */
export function tablesAt(app: string): TableSource {
  return async (edition) => {
    const name = tableFile(edition);
    const response = await fetch(new URL(`tables/${name}`, app));
    if (!response.ok || !response.body)
      throw new Error(`its table "${name}" is missing (${response.status})`);
    const unzipped = response.body.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unzipped).arrayBuffer());
  };
}

import "../styles/file-input.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Refusal, refuse } from "../../engine/refusal.ts";

/** A file's bytes. One over `most` is cut just past it, which is enough for its reader to refuse it. */
export async function bytesOf(file: File, most: number): Promise<Uint8Array | Refusal> {
  const buffer = await file
    .slice(0, most + 1)
    .arrayBuffer()
    .catch(() => null);
  return buffer
    ? new Uint8Array(buffer)
    : refuse("It could not be read. If it is a folder, pick the files in it.");
}

interface Props {
  readonly label: string;
  readonly multiple?: boolean;
  onFiles(files: File[]): void;
}

/** A button that picks files. It also takes those that are dropped anywhere on the page. */
export function FileInput({ label, multiple, onFiles }: Props): VNode {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser would leave the app to show the file.
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    }
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, follow);
    return () => {
      for (const type of types) removeEventListener(type, follow);
    };
  }, [onFiles]);
  return (
    <label class={hovering ? "button drop-here" : "button"}>
      {label}
      <input
        type="file"
        class="unseen"
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // So that the same file can be picked again once it has been mended.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

import type { VNode } from "preact";
import type { Match } from "../../engine/match.ts";
import { LaterDialogButton } from "./later-dialog.tsx";

export function ShareButton({ match }: { match: Match }): VNode {
  return (
    <LaterDialogButton
      label="Share"
      dialog={({ ShareDialog }, close) => <ShareDialog match={match} onClose={close} />}
    />
  );
}

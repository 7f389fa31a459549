import { GAP, line } from "../../engine/passage.ts";
import type { Manual } from "../../engine/voice.ts";
import type { HurkleView } from "./board.ts";
import type { HurkleEdition } from "./hurkle.ts";
import { perfectRecord } from "./odds.ts";
import { guessesLeft, huntSoFar } from "./voice.ts";

export function hurkleManual({ board }: HurkleEdition): Manual<HurkleView> {
  return {
    rules: () => [
      ...board.primer.map((sentence) => line(sentence)),
      GAP,
      line(
        "Every place is as likely as any other. A guess off the board, or one already tried, costs nothing.",
      ),
      line(`Perfect play wins ${perfectRecord(board)}.`),
    ],
    status: (view) => [...huntSoFar(board, view), line(guessesLeft(view))],
  };
}

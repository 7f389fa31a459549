import { grouped } from "../../engine/wording.ts";
import { lookOf } from "../../node/io/screen.ts";

const REDRAW_MS = 200;

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** One line on standard error that is redrawn in place. It shows only on a terminal. */
export class Progress {
  private readonly began = performance.now();
  private drawnAt = this.began;

  update(done: number, total: number, things = "games"): void {
    const now = performance.now();
    if (now - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = now;
    const left = duration((((now - this.began) / 1000) * (total - done)) / done);
    this.draw(
      `${Math.floor((100 * done) / total)}%, about ${left} left (${grouped(done)} of ${grouped(total)} ${things})`,
    );
  }

  clear(): void {
    if (this.drawnAt > this.began) this.draw("");
  }

  private draw(text: string): void {
    const { stderr } = process;
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.write(text.slice(0, lookOf(stderr).width));
    stderr.clearLine(1);
  }
}

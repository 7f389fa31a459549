import { grouped } from "../engine/wording.ts";
import { type CommandLine, type Ending, Program, type ProgramOptions } from "../node/programs/program.ts";
import { BOUNDS } from "./bounds.ts";

/** What a program printed since it was last heard, and why the listening stopped. */
export type Heard = { readonly text: string } & (
  | { readonly stop: "done" | "silent" }
  | { readonly stop: "ended"; readonly ending: Ending; readonly errors: string }
  | { readonly stop: "stopped"; readonly because: string }
);

type Bounds = Readonly<Record<"characters" | "turnSeconds", number>>;

/** Time is counted in ticks rather than by the clock, so that a laptop's sleep is not blamed on the program. */
const TICK_MS = 100;
const TICKS_A_SECOND = 1000 / TICK_MS;
const ERRORS_KEPT = 4000;

/** A running program that is told one line at a time, and held to the bounds. */
export class Conversation {
  private readonly program: Program;
  private readonly bounds: Bounds;
  private text = "";
  private errors = "";
  private ending: Ending | undefined;
  private because: string | undefined;
  private onNews = (): void => {};

  constructor(command: CommandLine, options: ProgramOptions, bounds: Partial<Bounds> = {}) {
    this.bounds = { ...BOUNDS, ...bounds };
    this.program = new Program(command, options);
    this.program.output.setEncoding("utf8").on("data", (text: string) => {
      if (this.text.length < this.bounds.characters) this.text += text;
      else this.stop(`printed over ${grouped(this.bounds.characters)} characters without asking anything`);
      this.onNews();
    });
    this.program.errors.setEncoding("utf8").on("data", (text: string) => {
      this.errors = (this.errors + text).slice(-ERRORS_KEPT);
    });
    void this.program.ended.then((ending) => {
      this.ending = ending;
      this.onNews();
    });
  }

  get running(): boolean {
    return this.ending === undefined && this.because === undefined;
  }

  tell(line: string): void {
    this.program.input.write(`${line}\n`);
  }

  /** Listens until the text is `done` and has stayed so for `settleMs`, or nothing has come for `seconds`. */
  hear(done: (text: string) => boolean, seconds: number, settleMs = 0): Promise<Heard> {
    return new Promise((resolve) => {
      let ticks = 0;
      let silentTicks = 0;
      let settling: NodeJS.Timeout | undefined;
      const finish = (heard: Heard): void => {
        clearInterval(clock);
        clearTimeout(settling);
        this.onNews = () => {};
        this.text = "";
        resolve(heard);
      };
      const finishIfDone = (): void => {
        if (this.running && done(this.text)) finish({ stop: "done", text: this.text });
      };
      const clock = setInterval(() => {
        if (++ticks > this.bounds.turnSeconds * TICKS_A_SECOND)
          this.stop(`went on for ${this.bounds.turnSeconds} seconds without asking anything`);
        else if (ticks % 3 === 0 && this.program.megabytes > BOUNDS.programMegabytes)
          this.stop(`took over ${grouped(BOUNDS.programMegabytes)} MB of memory`);
        else if (this.running && ++silentTicks > seconds * TICKS_A_SECOND)
          finish({ stop: "silent", text: this.text });
      }, TICK_MS);
      this.onNews = () => {
        const { text, ending, because, errors } = this;
        silentTicks = 0;
        clearTimeout(settling);
        if (ending)
          finish(because ? { stop: "stopped", text, because } : { stop: "ended", text, ending, errors });
        else if (settleMs > 0) settling = setTimeout(finishIfDone, settleMs);
        else finishIfDone();
      };
      this.onNews();
    });
  }

  async close(): Promise<void> {
    this.stop("was closed");
    await this.program.ended;
  }

  private stop(because: string): void {
    this.because ??= because;
    this.program.kill();
  }
}

import { listed, quoted } from "../../engine/wording.ts";
import { type Ending, Program } from "../../node/programs/program.ts";
import { type BotFault, fault, machineFault, STOPPED, tookOver } from "../failure.ts";
import type { TimeLimits } from "../limits.ts";
import { writeLog } from "../log.ts";
import { watchdog } from "../watchdog.ts";
import type { Launch } from "./launch.ts";
import { ProgramLog } from "./log.ts";
import { MODULE_PROTOCOL } from "./protocol.ts";

/** How long a program has to end by itself once its input has. */
const MILLISECONDS_TO_END = 1000;
const MOST_UNREAD = 1 << 20;
/** Far longer than a move, so that it holds the account of a module's error. */
const LONGEST_ANSWER = 10_000;
const FLUSH =
  "Flush after each move: fflush(stdout) in C, out.flush() in Java, $stdout.flush in Ruby, print(move, flush=True) in Python.";
export const NOTES_ARE_MOVES =
  "Every line on standard output is read as a move. Write notes to standard error: print(note, file=sys.stderr) in Python, System.err.println(note) in Java.";

const HOW_TO_PLAY =
  "It must read a line of JSON and print a move, again and again. Start from examples/starter.py or examples/Starter.java.";
/** How Python's `input()` and Java's `Scanner` meet the end of the input. A loop that ends so has played well enough. */
const READ_PAST_THE_END = /^EOFError|NoSuchElementException: No line found/;

/** How bubblewrap says that it could not get as far as the bot's own code. */
const FAILED_BEFORE_THE_BOT = /^bwrap: /;
export const ENDED_EARLY = "ended while a move was wanted.";

/** Programs whose slow start has been remarked on. Once is enough, however many copies run. */
const remarkedOn = new WeakSet<Launch>();

/** One running copy of a program, which answers each question with a line. After a fault it answers no more. */
export class ProgramProcess {
  private readonly launch: Launch;
  private readonly limits: TimeLimits;
  private readonly program: Program;
  private readonly log: ProgramLog;
  private readonly showLog: boolean;
  private readonly stopWatching: () => void;
  private answers = 0;
  private unfinishedLine = "";
  private onAnswer: ((answer: string | BotFault) => void) | null = null;
  private fault: BotFault | null = null;
  /** Set once its input is closed: the first line that came after that, if any. */
  private lateLine: string | null = null;

  constructor(launch: Launch, limits: TimeLimits, showLog: boolean) {
    this.launch = launch;
    this.limits = limits;
    this.showLog = showLog;
    this.log = new ProgramLog(showLog);
    this.program = new Program(launch.command, launch);
    this.program.output.setEncoding("utf8").on("data", (text: string) => this.receive(text));
    this.program.errors.setEncoding("utf8").on("data", (text: string) => this.log.add(text));
    this.program.ended.then((ending) => this.onEnd(ending));
    this.stopWatching = watchdog(
      () => (this.onAnswer && this.lateLine === null ? this.answers : null),
      (seconds) => this.check(seconds),
    );
  }

  /** Sends whole lines, and gives the line that comes back. */
  ask(lines: string): Promise<string | BotFault> {
    if (this.program.input.writableLength > MOST_UNREAD)
      this.fail(fault("crash", "does not read its input."));
    if (this.fault) return Promise.resolve(this.fault);
    this.program.input.write(lines);
    return new Promise((resolve) => {
      this.onAnswer = resolve;
    });
  }

  get megabytes(): number {
    return this.program.megabytes;
  }

  get wasKilled(): boolean {
    return this.program.wasKilled;
  }

  /** Shows what it has logged so far. */
  passOnLog(): void {
    this.log.passOnLines();
  }

  /** Sends any last lines, and ends its input. One that is still thinking is stopped at once. */
  async close(lines = ""): Promise<void> {
    const thinking = this.onAnswer !== null;
    await this.endInput(lines, thinking ? 0 : MILLISECONDS_TO_END);
    if (thinking || READ_PAST_THE_END.test(this.log.cause)) this.log.dropTrace();
    this.log.passOnAll();
  }

  /** Closes a program that has answered all it was asked, and gives its crash if it then has one. */
  async finish(lines: string, milliseconds = MILLISECONDS_TO_END): Promise<BotFault | null> {
    const { status, how } = await this.endInput(lines, milliseconds);
    if (status !== 0 && !this.program.wasKilled && !READ_PAST_THE_END.test(this.log.cause))
      return this.crash(how);
    await this.close();
    return null;
  }

  private async endInput(lines: string, milliseconds: number): Promise<Ending> {
    this.stopWatching();
    this.lateLine ??= "";
    this.program.input.write(lines);
    const ending = await this.program.finish(milliseconds);
    this.fail(STOPPED);
    return ending;
  }

  private get isModule(): boolean {
    return this.launch.protocol === MODULE_PROTOCOL;
  }

  private receive(text: string): void {
    if (this.fault) return;
    const pieces = (this.unfinishedLine + text).split("\n");
    this.unfinishedLine = (pieces.pop() ?? "").slice(0, LONGEST_ANSWER);
    // As in `play`, blank lines and comments do not count.
    const lines = pieces.map((piece) => piece.trim()).filter((line) => line !== "" && !line.startsWith("#"));
    const [line] = lines;
    if (line === undefined) return;
    if (this.lateLine !== null) this.lateLine ||= line;
    else if (lines.length === 1 && this.onAnswer) this.answer(line);
    else {
      const written = listed(lines.slice(0, 3).map(quoted), "and");
      const asked = this.onAnswer ? "one move was" : "no move was";
      this.fail(fault("move", `wrote ${written} when ${asked} asked for.`, [NOTES_ARE_MOVES]));
    }
  }

  private answer(answer: string | BotFault): void {
    const { onAnswer } = this;
    this.onAnswer = null;
    this.answers++;
    onAnswer?.(answer);
  }

  private fail(fault: BotFault): void {
    this.fault ??= fault;
    this.answer(this.fault);
  }

  private check(seconds: number): void {
    if (this.onAnswer || this.lateLine !== null) this.log.passOnUpToTrace();
    else this.log.passOnLines();
    const { secondsAMove, secondsToStart } = this.limits;
    const limit = this.answers === 0 ? secondsToStart : secondsAMove;
    if (seconds >= limit) void this.timeOut(limit);
    else if (seconds >= secondsAMove && this.showLog && !this.isModule && !remarkedOn.has(this.launch)) {
      remarkedOn.add(this.launch);
      writeLog(`Still waiting for a first move. ${FLUSH}\n`);
    }
  }

  /** Ending its input makes most programs write out what they were holding back, which shows why they were silent. */
  private async timeOut(limit: number): Promise<void> {
    const unfinished = this.unfinishedLine.trim();
    const first = this.isModule ? "to load" : "on its first move";
    const took = tookOver(limit, this.answers === 0 ? first : "on one move");
    const kind = this.answers === 0 ? "start" : "hang";
    const lastLines = this.log.takeLastLines();
    this.lateLine = "";
    await this.program.finish(this.isModule ? 0 : MILLISECONDS_TO_END);
    const late = this.lateLine || this.unfinishedLine.trim();
    if (unfinished)
      this.fail(fault(kind, `${took}: it wrote ${quoted(unfinished)}, but did not end the line.`));
    else if (!late) this.fail(fault(kind, `${took}.`, lastLines));
    else {
      const reason = `${took}: it wrote ${quoted(late)}, but did not flush its output.`;
      this.fail(
        fault(kind, reason, [
          FLUSH,
          "And answer each line as it comes, without waiting for the input to end.",
        ]),
      );
    }
  }

  private crash(how: string): BotFault {
    const lastLines = this.log.takeLastLines();
    const { cause } = this.log;
    return fault("crash", cause ? `${how}: ${cause}` : `${how}.`, lastLines.length > 1 ? lastLines : []);
  }

  private onEnd({ how, status, neverStarted }: Ending): void {
    if (this.fault || this.lateLine !== null) return;
    const { cause } = this.log;
    if (neverStarted) this.fail(machineFault(`it ${how}.`));
    else if (this.answers === 0 && FAILED_BEFORE_THE_BOT.test(cause)) this.fail(machineFault(cause));
    else if (status !== 0) this.fail(this.crash(how));
    else if (this.isModule) this.fail(fault("crash", "ended its process.", this.log.takeLastLines()));
    else {
      const remedy =
        this.answers === 0 ? HOW_TO_PLAY : "A program plays game after game until its input ends.";
      this.fail(fault("crash", ENDED_EARLY, [...this.log.takeLastLines(), remedy]));
    }
  }
}

/** Where typed lines come from. */
export interface Input {
  /** True for a person at a terminal, who gets suggestions and is asked to confirm. */
  readonly interactive: boolean;
  /** Shows the prompt and gives the next line, or null at the end of the input. */
  read(prompt: string, complete?: (typed: string) => string[]): Promise<string | null>;
  /** Lets go of standard input, so that the process can end. A later `read` takes it up again. */
  release(): void;
}

/** `hexroad NAME …`. A user's error is thrown as a `Failure`. */
export interface Subcommand {
  /** What follows its name. */
  usage: string;
  summary: string;
  /** Gives what is to be printed. */
  run(args: string[]): Promise<string>;
}

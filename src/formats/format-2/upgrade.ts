// biome-ignore lint/suspicious/noExplicitAny: old shapes have no types, and what comes out is checked by the schemas.
export type Old = any;

/** What format 2 changed in one ruleset's own data. Each function returns a new value, and leaves the old one alone. */
export interface RulesetUpgrade {
  /** The sheet of a unit, or of a design in the garage. */
  sheet?(sheet: Old): Old;
  /** A unit whose sheet is already upgraded. */
  unit?(unit: Old): Old;
  house?(house: Old): Old;
  /** An action's arguments, from the words of its target's id, or else those after the first of its offer's id. */
  action?(kind: string, words: string[]): Old;
  /** A task on the agenda. It may become several. */
  job?(job: Old): Old | Old[];
}

/** Turns one version of the save format into the next. Old shapes have no types, so it is given plain JSON. */
export interface Migration {
  /**
   * Called for each record of the table and its checkpoints, and for each `before` and `after` in its history.
   * That includes a unit that was removed.
   * A unit in the garage or in a vehicle file has the kind `design`.
   */
  record?(record: unknown, about: { kind: string; ruleset: string }): unknown;
  /** Called for each event in its history. */
  event?(event: unknown): unknown;
}

/** Something that the autopilot can weigh. */
export interface Weighed {
  /** The expected gain, judged from the view. 1 is an enemy put out of the fight, and -1 is the unit's own loss. */
  worth?: number;
}

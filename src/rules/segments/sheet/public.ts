import type { Kind } from './parts';
import type { Status } from './shape';
import type { Build } from './types';

export const CONDITION_NAMES = {
  intact: 'Intact',
  damaged: 'Damaged',
  unhurt: 'Unhurt',
  hurt: 'Hurt',
  crashed: 'Crashed',
  destroyed: 'Destroyed',
  uncontrolled: 'No controls',
  crewless: 'No crew',
  down: 'Down',
};
export type Condition = keyof typeof CONDITION_NAMES;

/** What anyone can tell by looking. Ruling: that includes what is in each segment, so that a shot can be called. */
export interface PublicSheet {
  kind: 'public';
  model: string;
  type: Build;
  condition: Condition;
  /** How many of a vehicle's people are down. */
  down: number;
  defence: number;
  resilience: number;
  /** The row of the tonnage table, which hints at its Hull Points. */
  weightClass: number;
  segments: ('whole' | 'damaged' | 'lost')[];
  parts: { name: string; kind: Kind | 'weapon'; segment: number; destroyed: boolean; locked: boolean }[];
  /** Those that still work. */
  weapons: { size: number; range: number; melee: boolean; capital: boolean }[];
  pervadable: boolean;
  state: Pick<Status, 'flight' | 'jet' | 'prone' | 'held'>;
}

import type { UnitCard } from '../engine/contract/card';
import type { Ruleset } from '../engine/contract/ruleset';
import type { Unit } from '../world/unit';

export interface Health {
  /** From 1 for unharmed to 0 for out. */
  left: number;
  /** Such as "51 of 60". Null where the seat may not know the numbers, and `left` then goes in a few steps. */
  figures: string | null;
}

/** A unit that fights on with nothing left on its track must not look like one that is out. */
const SLIVER = 0.05;
const ROUNDING = 1e-9;

/** A unit's health, from the sheet that this seat was sent and the card made from it. */
export function healthOf(ruleset: Pick<Ruleset, 'howHurt'>, { sheet }: Unit, { tracks }: UnitCard): Health {
  const unharmed = 1 - ruleset.howHurt(sheet);
  const track = tracks[0]?.left;
  // A first track that is not the worst of it, such as a whole crew in a battered hull, would contradict the bar.
  const tells = track && track.of > 0 && track.value / track.of <= unharmed + ROUNDING;
  const left = tells ? track.value / track.of : unharmed;
  return { left: unharmed > 0 ? Math.max(SLIVER, left) : 0, figures: tells ? `${track.value} of ${track.of}` : null };
}

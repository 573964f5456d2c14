import { outOf } from '../../engine/commands/harm/tell';
import type { UnitCard } from '../../engine/contract/card';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { Facing } from '../../world/facing';
import type { Unit } from '../../world/unit';
import type { Look } from '../unit-art';
import { type Build, buildOf } from './builds';

/** What shows of a unit's harm. */
export interface Damage {
  made: Build['made'];
  /** How bad its scars are: scratched, holed, or torn open. */
  level: 0 | 1 | 2 | 3;
  scars: readonly Facing[];
  smoke: 'wisp' | 'grey' | 'black' | null;
  /** A lick of flame means only that it is nearly done for. */
  fire: 'lick' | 'blaze' | null;
  /** Its smoke trails behind it. */
  underWay: boolean;
}

/** They match the health bar, which turns amber at a half and coral at a quarter. */
const SMOKING = 0.5;
const FAILING = 0.75;

/** Only what is destroyed is burnt. A person, or a vehicle that is overturned or has lost its crew, is only out. */
export function lookOf(ruleset: Ruleset, unit: Unit, card: UnitCard): Look {
  if (!card.wrecked && card.out !== 'destroyed') return 'normal';
  return outOf(ruleset, unit, card) === 'destroyed' ? 'wreck' : 'out';
}

function smokeOf(made: Build['made'], isBurnt: boolean, howHurt: number): Damage['smoke'] {
  if (isBurnt) return 'wisp';
  if (made !== 'metal' || howHurt < SMOKING) return null;
  return howHurt < FAILING ? 'grey' : 'black';
}

/** Null for a unit that is whole. `howHurt` is from 0 to 1, as this seat knows it. */
export function damageOf(ruleset: Ruleset, unit: Unit, card: UnitCard, howHurt: number): Damage | null {
  const look = lookOf(ruleset, unit, card);
  const hit = unit.wear?.scars ?? [];
  const isAblaze =
    (look === 'wreck' && unit.wear?.alight !== undefined) || card.marks.some(({ badge }) => badge === 'fire');
  if (howHurt <= 0 && hit.length === 0 && !isAblaze && look !== 'wreck') return null;
  const made = card.creature ? 'flesh' : buildOf(unit.art).made;
  // Being overturned or knocked out counts as wholly hurt, but has not set the engine alight.
  const hurt = look === 'out' ? Math.min(howHurt, SMOKING) : look === 'wreck' ? 1 : howHurt;
  const level = hurt >= FAILING ? 3 : hurt >= SMOKING / 2 ? 2 : hurt > 0 || hit.length > 0 ? 1 : 0;
  const smoke = isAblaze ? (made === 'flesh' ? 'wisp' : 'black') : smokeOf(made, look === 'wreck', hurt);
  return {
    made,
    level,
    // One that was hurt before it came to this table has no sides noted.
    scars: hit.length > 0 || level === 0 ? hit : ['front'],
    smoke,
    fire: isAblaze ? 'blaze' : smoke === 'black' ? 'lick' : null,
    underWay: card.underWay && !card.wrecked,
  };
}

/** A number from a unit's id, so that its scars and smoke are the same on every screen. */
export const seedOf = (id: string): number =>
  [...id].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) | 0, 7);

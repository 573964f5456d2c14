import { isUnit, radians, type Solid, type Term, type Unit } from '../../kit';
import { attributeTest, type Test } from '../d20';
import type { Blow } from '../harm/scale';
import type { Scale } from '../harm/track';
import { publicSheetOf } from '../public-sheet';
import type { PublicSheet, Sheet, Vehicle } from '../sheet';
import type { SeenUnit } from '../task';
import { CRAWL } from './speed';

// The page has no collisions, so all of this is a ruling: each side strikes the other as a weapon of its own Size and scale.

const SPEED_A_POINT = 5;
/** A vehicle pushes through another that is this many Sizes smaller. */
const SHOVES_FROM = 4;
/** In km/h. No crash looks harder than this. */
export const HARDEST_CRASH = 120;
const DODGE_TARGET = 20;
/** Scenery is sized from 1 to 10, where a house is 10. */
const SIZES_A_SCENERY_SIZE = 2;

export interface Collision {
  /** In km/h. */
  closing: number;
  /** At a crawl, neither takes a blow. */
  harmless: boolean;
  /** The target is pushed out of the way, and the move goes on. */
  shoves: boolean;
  /** The speed that the mover is left with, if it is stopped. */
  speedLeft: number;
  blow: Blow;
  /** Scenery that `givesWay` strikes back at creature scale. */
  returned(givesWay?: boolean): Blow;
}

const courseOf = ({ pose }: SeenUnit, { reversing }: PublicSheet): number => pose.heading + (reversing ? 180 : 0);

export function blowOf(scale: Scale, size: number, targetSize: number, closing: number): Blow {
  const terms: Term[] = [{ label: 'speed', value: Math.floor(closing / SPEED_A_POINT) }];
  if (size !== targetSize) terms.push({ label: 'Size', value: size - targetSize });
  return { deals: scale === 'vehicle' ? 'major' : 'wounds', size, terms };
}

/** `mover` is at the pose from which it touches the target. */
export function collisionOf(mover: Unit<Vehicle>, target: SeenUnit | Solid): Collision {
  const own = publicSheetOf(mover);
  const other = isUnit(target) ? publicSheetOf(target) : null;
  const size = isUnit(target) ? publicSheetOf(target).size : target.material.size * SIZES_A_SCENERY_SIZE;
  const apart = isUnit(target) && other ? courseOf(target, other) - courseOf(mover, own) : 0;
  const fleeing = Math.round((other?.speed ?? 0) * Math.cos(radians(apart)));
  const closing = Math.max(0, own.speed - fleeing);
  const harmless = closing <= CRAWL;
  return {
    closing,
    harmless,
    shoves: other !== null && (other.onFoot ? own.size > size : !harmless && own.size >= size + SHOVES_FROM),
    speedLeft: Math.min(own.speed, Math.max(0, fleeing)),
    blow: blowOf(own.scale, own.size, size, closing),
    returned: (givesWay) => blowOf(other?.scale ?? (givesWay ? 'creature' : 'vehicle'), size, own.size, closing),
  };
}

export const dodgeTest = (sheet: Sheet): Test =>
  attributeTest(sheet, 'driver', 'agility', [{ label: 'dodge', value: DODGE_TARGET }]);

export const scenerySoak = ({ material }: Solid): number => material.armour + material.toughness;

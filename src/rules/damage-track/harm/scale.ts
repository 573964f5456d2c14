import { sum, type Term, totalOf } from '../../kit';
import type { Deals } from '../sheet';
import { nonCumulative, type Scale } from './track';

// What a blow does to a body, at either scale and in both directions.

/** A hit from a weapon or a collision. Ruling: scale belongs to the weapon, and not to whoever holds it. */
export interface Blow {
  deals: Deals;
  size: number;
  /** What is added to the d20. */
  terms: Term[];
}

export interface Marks {
  damage: number;
  stuns: number;
}

export interface Body extends Marks {
  scale: Scale;
  size: number;
  /** With its armour. */
  soak: number;
  boxes: number;
}

export interface Effect {
  type: Deals;
  halved: boolean;
  ignoresSoak: boolean;
}

export const DAMAGE_NAMES: Record<Deals, string> = { wounds: 'Wounds', stuns: 'Stuns', minor: 'Minor', major: 'Major' };

const TOO_LARGE = { harmless: 'Too large to harm' };

export function effectOf(
  { deals, size }: Pick<Blow, 'deals' | 'size'>,
  target: Pick<Body, 'scale' | 'size'>,
): Effect | { harmless: string } {
  const above = target.size - size;
  const plain = { type: deals, halved: false, ignoresSoak: false };
  if (deals === 'minor' || deals === 'major') {
    if (above >= 16) return TOO_LARGE;
    if (target.scale === 'creature') return { ...plain, type: 'wounds', ignoresSoak: true };
    return above >= 11 ? { ...plain, type: 'minor' } : plain;
  }
  if (deals === 'stuns' && target.scale === 'vehicle') return { harmless: 'Vehicles ignore stuns' };
  if (above > 10) return TOO_LARGE;
  if (target.scale === 'creature') return plain;
  return { ...plain, type: above <= -5 ? 'major' : 'minor', halved: above > -10 };
}

export function describeEffect({ type, halved, ignoresSoak }: Effect): string {
  return ignoresSoak ? 'No soak' : DAMAGE_NAMES[type] + (halved ? ', halved' : '');
}

/** Ruling: a roll is halved, rounding down, before soak. */
export const landed = (roll: number, { halved }: Effect): number => (halved ? Math.floor(roll / 2) : roll);

export const soakAgainst = ({ ignoresSoak }: Effect, { soak }: Body): number => (ignoresSoak ? 0 : soak);

/** Reaching the soak is one level, and each full 5 above it is another. */
export function levelsOf(roll: number, effect: Effect, body: Body): number {
  const over = landed(roll, effect) - soakAgainst(effect, body);
  return over < 0 ? 0 : 1 + Math.floor(over / 5);
}

export function marksAfter({ damage, stuns, boxes }: Body, type: Deals, levels: number): Marks {
  if (type === 'stuns') return { damage, stuns: Math.min(boxes, nonCumulative(stuns, levels)) };
  return { damage: Math.min(boxes, type === 'minor' ? nonCumulative(damage, levels) : damage + levels), stuns };
}

export const FACES = Array.from({ length: 20 }, (_, i) => i + 1);

/** What damage that leaves a unit in the fight is worth, beside putting it out. */
const WEAKENING = 0.7;

/** Over every face of the d20: the boxes that a blow would mark, and its worth from 0 to 1. */
export function forecastOf(blow: Blow, body: Body): { least: number; most: number; worth: number } {
  const effect = effectOf(blow, body);
  if ('harmless' in effect || Math.max(body.damage, body.stuns) >= body.boxes) return { least: 0, most: 0, worth: 0 };
  const track = effect.type === 'stuns' ? 'stuns' : 'damage';
  const [bonus, left] = [totalOf(blow.terms), body.boxes - body[track]];
  const marked = FACES.map(
    (face) => marksAfter(body, effect.type, levelsOf(face + bonus, effect, body))[track] - body[track],
  );
  const worth = sum(marked.map((boxes) => (boxes === left ? 1 : (WEAKENING * boxes) / left))) / FACES.length;
  return { least: Math.min(...marked), most: Math.max(...marked), worth };
}

export function describeBoxes({ least, most }: { least: number; most: number }): string {
  if (most === 0) return 'no damage';
  return `${least === most ? most : `${least}–${most}`} ${most === 1 ? 'box' : 'boxes'}`;
}

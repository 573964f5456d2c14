import type { AreaOfEffect } from '../../engine/contract/offer';
import type { Play } from '../../engine/contract/play';
import { chainFrom, type Explosion, fuelIn } from '../../engine/space/explosion';
import { solidOf, damageSolid as storeDamage } from '../../engine/space/scenery';
import { sum } from '../../engine/store/dice';
import type { Sum, Verdict } from '../../engine/store/log';
import { verbOn } from '../../engine/store/verb';
import { isExplored } from '../../engine/visibility/explored';
import { isTrestle } from '../../road-tiles/pieces/roadblock';
import { isFuel, isRubble, type Solid } from '../../world/feature';
import type { KitTask } from './play';

/** The damage of exploding fuel, in the points that the damage verb takes. */
export interface ExplosionDamage {
  dice: number[];
  bonus: number;
}

const queue = (play: Play, task: KitTask): void => play.queue(task);

/** Stores a solid with more damage, and gives it. Fuel that this destroys explodes next. */
export function damageSolid(play: Play, solid: Solid, points: number): Solid {
  if (!isFuel(solid) || isRubble(solid)) return storeDamage(play, solid, points);
  // The GM may have mended it since it last went up.
  const after = storeDamage(play, { ...solid, spent: false }, points);
  if (isRubble(after)) queue(play, { kind: 'explode', fuel: [solid.id] });
  return after;
}

/** Ruling: fuel that is caught in a weapon's blast or cone goes up, whatever the damage. */
export function igniteFuel(play: Play, area: AreaOfEffect | undefined): void {
  const fuel = area ? fuelIn(play, area).map(({ id }) => id) : [];
  if (fuel.length > 0) queue(play, { kind: 'explode', fuel });
}

/** For rules in which a crash does scenery no harm. Fuel still goes up, and a roadblock's trestle is smashed. */
export function crashInto(play: Play, obstacle: string): void {
  const solid = solidOf(play, obstacle);
  if (solid && (isFuel(solid) || isTrestle(solid))) damageSolid(play, solid, solid.material.integrity);
}

export function verdictOn(solid: Solid): Verdict {
  const { integrity, damage } = solid.material;
  return isRubble(solid)
    ? { text: 'Destroyed', tone: 'harm' }
    : { text: `Holds, ${integrity - damage} left`, tone: 'plain' };
}

function burst(play: Play, { fuel, radius, units, solids }: Explosion, damage: Sum): void {
  const amount = damage.total.value;
  const secret = !isExplored(play, fuel);
  storeDamage(play, { ...fuel, spent: true }, fuel.material.integrity);
  play.events.push({ kind: 'explosion', at: fuel.centre, radius, secret });
  play.log({
    says: ['Explosion at ', { name: fuel.name }],
    verdict: { text: `${amount} damage`, tone: 'harm' },
    sums: [damage],
    secret,
  });
  for (const { id } of solids) {
    const solid = solidOf(play, id) as Solid;
    const points = amount - solid.material.armour - solid.material.toughness;
    if (points <= 0 || isRubble(solid)) continue;
    const verdict = verdictOn(storeDamage(play, solid, points));
    play.log({ says: ['An explosion strikes ', { name: solid.name }], verdict, secret: !isExplored(play, solid) });
  }
  const verb = { kind: 'damage', amount, facing: 'front', ignoresArmour: false, cause: 'an explosion' } as const;
  for (const unit of units) queue(play, { kind: 'verb', unit: unit.id, verb: verbOn(unit, verb, fuel.centre) });
}

/** Ruling: one roll serves the whole chain, so that a GM with real dice is asked once. */
export function explode(play: Play, ids: readonly string[], { dice, bonus }: ExplosionDamage): void {
  const first = ids.flatMap((id) => solidOf(play, id) ?? []).filter(isFuel);
  const chain = chainFrom(
    play,
    first.filter((fuel) => !(fuel.spent && isRubble(fuel))),
  );
  if (chain.length === 0) return;
  const secret = !chain.some(({ fuel }) => isExplored(play, fuel));
  const faces = play.roll({
    key: 'explosion',
    unit: null,
    title: 'Exploding fuel',
    detail: `${bonus} is added.`,
    dice,
    secret,
  });
  const terms = [
    { label: 'dice', value: sum(faces), faces },
    { label: 'fuel', value: bonus },
  ];
  for (const each of chain) burst(play, each, { terms, total: { label: 'damage', value: sum(faces) + bonus } });
}

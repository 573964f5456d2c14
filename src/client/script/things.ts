import { featuresNear } from '../../engine/space/scenery';
import { hasFired, scriptOf } from '../../engine/store/script/queries';
import type { Reference } from '../../engine/store/script/references';
import { entrantsOf } from '../../engine/store/script/targets';
import type { Group } from '../../engine/store/script/who';
import { labelOf } from '../../engine/store/sides/side-words';
import type { Reader } from '../../engine/store/state';
import { plural } from '../../engine/store/words';
import { distance, type Point } from '../../geometry/point';
import { encloses, signedArea } from '../../geometry/ring';
import { type Feature, isDoor, middleOf } from '../../world/feature';
import type { Unit } from '../../world/unit';
import { unitUnder } from '../drawn-sizes';
import { type Parts, pressSlack, sizesOn, solidPressed } from '../tools/parts';

// What a sentence can point at.

export type ThingKind = Reference['kind'];

export interface Thing extends Reference {
  name: string;
  hidden?: boolean;
}

const byName = (a: Thing, b: Thing): number => a.name.localeCompare(b.name, 'en', { numeric: true });

/** The rolling road has no end, so only what is on the tiles about a point is listed. */
const nearby = (view: Reader, point: Point): readonly Feature[] =>
  view.scene.route ? featuresNear(view, point, 2 * view.scene.route.pitch) : [];

/** Doors mostly share a name, so those nearest to `near` come first. */
export function thingsOf(view: Reader, kind: ThingKind, near: Point): Thing[] {
  const thing = ({ id, name, hidden }: Omit<Thing, 'kind'>): Thing => ({ kind, id, name, hidden });
  switch (kind) {
    case 'side':
      return view.sides.map((side) => thing({ id: side.id, name: labelOf(side) }));
    case 'group':
      return scriptOf(view).groups.map(thing);
    case 'unit':
    case 'area':
      return view.all(kind).map(thing).sort(byName);
    case 'hazard':
      return [...view.featuresOf('hazard'), ...nearby(view, near).filter((each) => each.kind === 'hazard')]
        .map(thing)
        .sort(byName);
    case 'door':
      return [...view.featuresOf('wall'), ...nearby(view, near)]
        .filter(isDoor)
        .sort((a, b) => distance(middleOf(a), near) - distance(middleOf(b), near))
        .map(thing);
  }
}

/** What a tap picks. Of patches that overlap, it is the smallest, which could be picked nowhere else. */
export function thingAt(parts: Parts, kinds: readonly ThingKind[], point: Point): Reference | undefined {
  const { view } = parts.link;
  const unit = kinds.includes('unit') && unitUnder(view.all('unit'), point, pressSlack(parts), sizesOn(parts));
  if (unit) return { kind: 'unit', id: unit.id };
  const door = kinds.includes('door') && solidPressed(parts, point, isDoor);
  if (door) return { kind: 'door', id: door.id };
  const [patch] = [
    ...view.all('area').map((area) => ({ ...area, kind: 'area' as const })),
    ...featuresNear(view, point, 0).filter((feature) => feature.kind === 'hazard'),
  ]
    .filter(({ kind, outline }) => kinds.includes(kind) && encloses(outline, point))
    .sort((a, b) => Math.abs(signedArea(a.outline)) - Math.abs(signedArea(b.outline)));
  return patch && { kind: patch.kind, id: patch.id };
}

/** A group keeps the ids of units that were removed, so that an undo puts them back in it. */
export const membersOf = (view: Reader, { units }: Group): Unit[] => units.flatMap((id) => view.get('unit', id) ?? []);

/** The group that has these units and no others. */
export const groupOfExactly = (view: Reader, groups: readonly Group[], units: readonly string[]): Group | undefined =>
  groups.findLast(
    (group) => membersOf(view, group).length === units.length && units.every((id) => group.units.includes(id)),
  );

const NAMED_UP_TO = 2;

/** "Hyena and Outrider", or "3 units". */
export const namesInBrief = (units: readonly Unit[]): string =>
  units.length > NAMED_UP_TO ? plural(units.length, 'unit') : units.map(({ name }) => name).join(' and ');

export const isWaiting = ({ hidden, present }: Unit): boolean => hidden || !present;

/** The hidden units that no event is still to reveal or bring on. */
export function unsummoned(view: Reader): Unit[] {
  const awaited = scriptOf(view)
    .events.filter(({ id, repeats }) => repeats || !hasFired(view, id))
    .flatMap(({ effects }) => effects.flatMap((effect) => entrantsOf(view, effect)));
  return view.all('unit').filter((unit) => unit.hidden && !unit.away && !awaited.includes(unit));
}

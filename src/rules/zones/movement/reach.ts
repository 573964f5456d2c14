import type { Placed, Point, Reader, Region, Unit, Zone, ZoneMap } from '../../kit';
import {
  areLinked,
  boxAround,
  crossesCliff,
  firstOf,
  gap,
  inTheWay,
  isExplored,
  overlap,
  passageOf,
  personAt,
  plural,
  SIZES,
  sceneryObstacles,
  tooFarOver,
  unitObstacle,
  zoneMapOf,
} from '../../kit';
import { moverOf, speedOf, zonesAt } from '../crew';
import type { Sheet } from '../sheet';
import type { SeenUnit } from '../task';

/** Ruling: Immediate range, in metres. */
export const IMMEDIATE = 2;

export const mapOf = (view: Reader): ZoneMap => zoneMapOf(view.scene, view.all('feature'));

export const isImmediate = (a: Placed, b: Placed): boolean =>
  a.pose.altitude === b.pose.altitude && gap(unitObstacle(a).outline, unitObstacle(b).outline) <= IMMEDIATE + 1e-6;

/** For the log, which must not name what the fog hides. */
export const nameInLog = (view: Reader, zone: Zone): string =>
  isExplored(view, zone) ? zone.name : 'unexplored ground';

/** Why it could not normally enter a zone. */
export function whyBarred(sheet: Sheet, { name, foot, flyers, vehicles }: Zone): string | undefined {
  if (sheet.kind === 'figure') return firstOf(!foot && `${name} cannot be entered on foot.`);
  if (sheet.flies) return firstOf(!flyers && `${name} is closed to flyers.`);
  if (vehicles === 'none') return `${name} is closed to vehicles.`;
  return firstOf(SIZES.indexOf(sheet.size) > SIZES.indexOf(vehicles) && `${name} takes vehicles up to ${vehicles}.`);
}

export function mayRun(sheet: Sheet): boolean {
  const mover = moverOf(sheet);
  return mover !== undefined && !personAt(sheet, mover).acted;
}

/** Every zone, as far as a Move goes. Run adds one, and takes the Action. */
export function regionsOf(view: Reader, unit: Unit<Sheet>): Region[] {
  const { sheet } = unit;
  if (sheet.turn.moved) return regionsWithin(view, unit, 0);
  const move = zonesAt(speedOf(sheet));
  return regionsWithin(view, unit, move, move + Number(mayRun(sheet)));
}

/**
 * Every zone, for a unit that can go `move` of them, or `most` with a Run. A way round scenery counts each that it enters.
 * Ruling: slow ground takes nothing from a Move of no zones, which it would wedge, or from one that is `forced`.
 */
export function regionsWithin(view: Reader, unit: Unit<Sheet>, move: number, most = move, forced = false): Region[] {
  const overSlow = move === 0 || forced ? { free: Infinity, most: Infinity } : { free: move, most, extra: 'Run' };
  const map = mapOf(view);
  const here = map.at(unit.pose);
  const routes = map.routesFrom(here, (zone) => !whyBarred(unit.sheet, zone));
  const regions = map.zones.map((zone): Region => {
    const plain = { id: zone.id, label: zone.name, outline: zone.outline, overSlow };
    const route = routes.get(zone);
    if (!route)
      return { ...plain, via: [], refusal: whyBarred(unit.sheet, zone) ?? `There is no way through to ${zone.name}.` };
    const left = [here, ...route].slice(0, -1);
    const via = left.map(({ id }) => id);
    if (via.length > most) {
      const refusal = `Too far: ${zone.name} is ${plural(via.length, 'zone')} away, and the most is ${most}.`;
      return { ...plain, via, refusal };
    }
    // Ruling: a link that the GM has made is a way in itself, whatever lies between.
    return { ...plain, via, ...(!left.some((from, i) => areLinked(from, route[i] as Zone)) && { maxEntries: most }) };
  });

  const passage = passageOf(view, unit, regions);
  for (const [index, region] of regions.entries()) {
    const walked = region.maxEntries !== undefined;
    const via = walked && region.id !== here.id ? passage.routeInto(region) : [];
    if (!via) region.refusal = `${inTheWay(passage.barrierBefore(map.heartOf(map.zones[index] as Zone), most))}.`;
    else if (via.length > region.via.length) region.via = via;
    const slow = walked && region.id !== here.id && overSlow.most < Infinity ? passage.slowInto(region) : undefined;
    const zones = region.via.length + (slow ? 1 : 0);
    if (slow && zones > most) region.refusal ??= tooFarOver(slow.name);
    if (region.refusal) continue;
    if (zones > move) region.extra = 'Run';
    else if (walked) region.maxEntries = move;
  }
  return regions;
}

/** Whether a solid or a cliff lies on the straight line between two points on the ground. */
export function isWalledOff(view: Reader, a: Point, b: Point): boolean {
  const solids = sceneryObstacles(view.featuresIn(boxAround([a, b])));
  return solids.some(({ outline }) => overlap([a, b], outline)) || crossesCliff(view, [a, b]);
}

/** The same, with one zone alone allowed. */
export const only = (regions: readonly Region[], id: string): Region[] =>
  regions.map((region) => ({ ...region, refusal: region.id === id ? undefined : 'Elsewhere' }));

/** Whether its zone reaches the edge of the map. */
export function isAtEdge(view: Reader, { pose }: SeenUnit): boolean {
  const { width, height } = view.scene;
  return mapOf(view)
    .at(pose)
    .outline.some(({ x, y }) => Math.min(x, y, width - x, height - y) < 1);
}

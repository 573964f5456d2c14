import { distance, type Point } from '../../../geometry/point';
import { type Box, boxesMeet, boxHolds, grow, overlap } from '../../../geometry/polygon';
import { tileIdOf } from '../../../road-tiles/hazards';
import { distancesOn } from '../../../world/distances';
import { boxOf, type Feature, isDoor, isStanding, nameOfFeature, outlineOf } from '../../../world/feature';
import { unitObstacle } from '../../../world/obstacle';
import { boundsOf, isRollingRoad } from '../../../world/scene';
import { putAtRest } from '../../space/resting';
import { featureOf, putFeature, tileIdFor } from '../../space/scenery';
import { refuse } from '../../store/refusal';
import { schedule } from '../../store/schedule';
import type { Reader, Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';
import { doorsCarriedBy, withItsWall } from './secret-doors';

// The GM's changes to the scenery.

export const MAX_WALLS = 50_000;
export const MAX_LAMPS = 1000;
const MAX_ON_A_TILE = 200;
/** How far past the edge of a fixed map a feature may reach, in cells. */
const OVERHANG = 100;

// biome-ignore format: a table
const KINDS: Record<Feature['kind'], [plural: string, most: number, onTheRoad: boolean]> = {
  wall:     ['wall segments',               MAX_WALLS, true],
  prop:     ['props',                       10_000,     true],
  building: ['buildings',                   5000,       true],
  screen:   ['patches of smoke or thicket', 1000,       true],
  ramp:     ['ramps',                       500,        true],
  hazard:   ['hazards',                     1000,       true],
  lamp:     ['lamps',                       MAX_LAMPS,  true],
  area:     ['patches of ground',           1000,       false],
  road:     ['roads',                       200,        false],
  cliff:    ['cliffs',                      200,        false],
  zone:     ['zones',                       500,        false],
};

/** Why a kind of feature cannot be drawn on this map. */
export function whyNotKind({ scene }: Reader, kind: Feature['kind']): string | null {
  const [plural, , onTheRoad] = KINDS[kind];
  return isRollingRoad(scene) && !onTheRoad
    ? `A rolling road lays its own ground, so ${plural} cannot be drawn on it.`
    : null;
}

const cornersOf = ({ left, top, right, bottom }: Box): Point[] => [
  { x: left, y: top },
  { x: right, y: bottom },
];

function whyNotThere(view: Reader, feature: Feature): string | null {
  const box = boxOf(feature);
  const { route } = view.scene;
  if (!route) {
    const bounds = boundsOf(view.scene);
    const near = cornersOf(box).every((corner) => boxHolds(grow(bounds, OVERHANG), corner));
    return near && boxesMeet(box, bounds) ? null : 'That is off the map.';
  }
  const tile = tileIdFor(view, feature);
  if (tile !== tileIdOf(feature.id) || !view.get('tile', tile)) return 'Build on a tile that has been laid.';
  // Whatever reads a tile's scenery looks no further than its neighbours.
  const tooLarge = Math.max(box.right - box.left, box.bottom - box.top) > route.pitch;
  return tooLarge
    ? `On this road, nothing can be more than ${distancesOn(view.scene).words(route.pitch)} across.`
    : null;
}

function hasNoLength(feature: Feature): boolean {
  if (feature.kind === 'wall') return distance(feature.from, feature.to) === 0;
  const points = 'line' in feature ? feature.line : 'outline' in feature ? feature.outline : [];
  return points.some((point, i) => i > 0 && distance(point, points[i - 1] ?? point) === 0);
}

function errorIn(view: Reader, feature: Feature): string | null {
  if (view.get('unit', feature.id) || view.get('removed', feature.id)) return 'That id is already in use.';
  if (hasNoLength(feature)) return 'Two corners that are joined cannot be in the same place.';
  return whyNotKind(view, feature.kind) ?? whyNotThere(view, feature);
}

function whyTooMany(view: Reader, added: readonly Feature[]): string | null {
  if (added.some(({ id }) => (view.get('tile', tileIdOf(id))?.features.length ?? 0) > MAX_ON_A_TILE))
    return `A tile holds at most ${MAX_ON_A_TILE} things.`;
  const full = [...new Set(added.map(({ kind }) => kind))].find(
    (kind) => view.featuresOf(kind).length > KINDS[kind][1],
  );
  return full ? `A map holds at most ${KINDS[full][1].toLocaleString('en')} ${KINDS[full][0]}.` : null;
}

function forgetLinks(transaction: Transaction, gone: readonly string[]): void {
  const kept = (ids: string[]): string[] => ids.filter((id) => !gone.includes(id));
  for (const zone of transaction.featuresOf('zone'))
    transaction.put('feature', { ...zone, linked: kept(zone.linked), cut: kept(zone.cut) }, zone.id);
}

function labelFor(view: Reader, { put, erase }: CommandOf<'build'>): string {
  const [first] = put;
  if (!first)
    return `Erase ${erase.length === 1 ? nameOfFeature(featureOf(view, erase[0] as string) as Feature) : `${erase.length} things`}`;
  const before = featureOf(view, first.id);
  if (before && isDoor(before) && isDoor(first) && !before.open !== !first.open)
    return `${first.open ? 'Open' : 'Shut'} ${first.name}`;
  return `${before ? 'Change' : 'Draw'} ${nameOfFeature(first)}`;
}

/** Records are compared as JSON. With its fields in a new order, a door that was only locked would be sent to players again. */
function inOrderOf(before: Feature | undefined, after: Feature): Feature {
  return { ...Object.fromEntries(Object.entries(before ?? {}).filter(([key]) => key in after)), ...after };
}

/** Gives everything that was stored for it. */
export function storeFeature(transaction: Transaction, feature: Feature, stem?: string): Feature[] {
  const { put, erase } = withItsWall(transaction, feature, stem) ?? { put: [feature], erase: [] };
  for (const { id } of erase) putFeature(transaction, id, null);
  for (const each of put) putFeature(transaction, each.id, inOrderOf(featureOf(transaction, each.id), each));
  return put;
}

export function build(transaction: Transaction, _: Sender, command: CommandOf<'build'>): Handled {
  const { put, erase } = command;
  const ids = [...put.map(({ id }) => id), ...erase];
  if (ids.length === 0) return refuse('There is nothing to draw or erase.');
  if (new Set(ids).size < ids.length) return refuse('That names the same thing twice.');
  if (erase.some((id) => !featureOf(transaction, id))) return refuse('That is no longer on the map.');
  const error = put.map((feature) => errorIn(transaction, feature)).find(Boolean);
  if (error) return refuse(error);

  const label = labelFor(transaction, command);
  const added = put.filter(({ id, kind }) => featureOf(transaction, id)?.kind !== kind);
  const erasesZones = erase.some((id) => featureOf(transaction, id)?.kind === 'zone');
  const carried = put.flatMap((each) => doorsCarriedBy(transaction, each)).filter(({ id }) => !ids.includes(id));
  for (const id of erase) putFeature(transaction, id, null);
  // Doors go last, so that a secret one finds the walls that come with it.
  const stored = [...put, ...carried]
    .toSorted((a, b) => Number(isDoor(a)) - Number(isDoor(b)))
    .flatMap((each) => storeFeature(transaction, each, command.stem));
  if (erasesZones) forgetLinks(transaction, erase);
  const tooMany = whyTooMany(transaction, added);
  if (tooMany) return refuse(tooMany);

  const built = stored.filter(isStanding).map(outlineOf);
  for (const unit of transaction.all('unit')) {
    const { outline } = unitObstacle(unit);
    const buried = unit.present && unit.pose.altitude === 0 && built.some((each) => overlap(each, outline));
    if (buried && !putAtRest(transaction, unit)) return refuse(`That would leave no room for ${unit.name}.`);
  }
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label };
}

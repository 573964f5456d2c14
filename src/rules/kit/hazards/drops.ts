import { z } from 'zod';
import { actionSchemaOf } from '../../../engine/contract/job-schema';
import { firstOf, type Offer } from '../../../engine/contract/offer';
import type { Play } from '../../../engine/contract/play';
import { featureOf, featuresNear, isOnMap, putFeature, tileIdFor } from '../../../engine/space/scenery';
import type { GameEvent } from '../../../engine/store/game-event';
import { nameOf } from '../../../engine/store/log';
import { isOpen } from '../../../engine/store/seat';
import type { Reader } from '../../../engine/store/state';
import { canBeHidden } from '../../../engine/visibility/hidden-hazards';
import { isUnseen } from '../../../engine/visibility/watch';
import { bearing, toward, turnBetween } from '../../../geometry/angle';
import { distance, type Point } from '../../../geometry/point';
import { octagon, overlap, type Polygon, rectangle } from '../../../geometry/polygon';
import { type Feature, type FeatureOf, middleOf } from '../../../world/feature';
import { newHazard } from '../../../world/hazard';
import { unitObstacle } from '../../../world/obstacle';
import { rounded } from '../../../world/reshape';
import { gridOf } from '../../../world/scene';
import { type NewFeature, smoke } from '../../../world/scenery';
import { areEnemies } from '../../../world/sides';
import { isPassing } from '../../../world/traffic';
import type { Unit } from '../../../world/unit';
import { withArguments } from '../actions';
import { whyNotItsTurn } from '../turn-offers';
import type { Geared, GearIn } from './gear';

// Oil, mines and smoke that a vehicle leaves behind it.

const DROPS = ['oil', 'mines', 'smoke'] as const;
type Drop = (typeof DROPS)[number];

export const dropActionSchema = actionSchemaOf({ drop: { what: z.enum(DROPS) } });

/** It lasts for the rest of the round in which it is dropped, and two more. */
const SMOKE_ROUNDS = 3;
/** In cells. The least takes in a cell and its neighbours. */
const spreadOf = ({ footprint }: Unit): number => Math.max(1.3, footprint.width);

/** The ground that a drop covers, about the centre of a cell. */
function groundOf(unit: Unit, what: Drop, centre: Point): Polygon {
  if (what !== 'mines') return octagon(centre, 2 * spreadOf(unit));
  // A row across the way, set back so that it has no gaps on a diagonal or on hexes.
  const { heading } = unit.pose;
  return rectangle(toward(centre, heading + 180, 0.3), 0.9, 2 * spreadOf(unit), heading);
}

/** The nearest cell behind a vehicle where a drop is clear of it. */
function placeFor({ scene }: Reader, unit: Unit, what: Drop): Point {
  const grid = gridOf(scene);
  for (let back = 1; ; back += 0.5) {
    const centre = grid.centre(grid.cellAt(toward(unit.pose, unit.pose.heading + 180, back)));
    if (!overlap(groundOf(unit, what, centre), unitObstacle(unit).outline)) return centre;
  }
}

/** For the autopilot: in a vehicle's own lengths or in cells, whichever is more, and in degrees off its tail. */
const TAILED = { within: 12, off: 30, worth: 0.05 };

function isTailed(view: Reader, unit: Unit): boolean {
  const { pose, footprint } = unit;
  const isBehind = (other: Unit): boolean =>
    distance(pose, other.pose) <= TAILED.within * Math.max(1, footprint.length) &&
    Math.abs(turnBetween(pose.heading + 180, bearing(pose, other.pose))) <= TAILED.off;
  return view.units().some((other) => other.present && areEnemies(view, unit, other) && isBehind(other));
}

/** Ruling: it costs no action, and is done once a turn. */
export function dropOffers(view: Reader, unit: Unit, gear: Geared): Offer[] {
  return DROPS.filter((what) => gear[what]).map((what) => ({
    ...withArguments('drop', { what }),
    label: `Drop ${what}`,
    note: `${gear[what]} left`,
    icon: what,
    slot: 'action',
    input: { kind: 'none' },
    effect: { kind: 'drop' },
    worth: isTailed(view, unit) ? TAILED.worth : 0,
    refusal: firstOf(
      whyNotItsTurn(view, unit),
      unit.hasDropped && 'Once a turn',
      unit.pose.altitude > 0 && 'Too high',
      !isOnMap(view, gridOf(view.scene).cellAt(placeFor(view, unit, what))) && 'No ground behind it',
    ),
  }));
}

/** The id tells only of the drop itself, and nothing of who made it or of how many there have been. */
function withId(view: Reader, piece: NewFeature, what: Drop, centre: Point): Feature {
  const { q, r } = gridOf(view.scene).cellAt(centre);
  const tile = tileIdFor(view, { ...smoke([centre.x, centre.y], 1), id: '' });
  const stem = `${tile === null ? '' : `${tile}/`}${what}_${q}_${r}_${view.fight.round}`;
  let number = 0;
  while (featureOf(view, `${stem}-${number}`)) number++;
  return { ...rounded(piece), id: `${stem}-${number}` };
}

/** Mines are known only to the side that drops them. So is anything dropped out of the players' sight. */
export function drop<Sheet>(
  play: Play<Sheet>,
  gearIn: GearIn<Sheet>,
  { unit: id, what }: z.infer<typeof dropActionSchema>,
): void {
  const unit = play.update(id, (each) => {
    const gear = gearIn(each.sheet) ?? {};
    gear[what] = Math.max(0, (gear[what] ?? 0) - 1);
    each.hasDropped = true;
  });
  const centre = placeFor(play, unit, what);
  const secrecy = (what === 'mines' || isUnseen(play, unit)) && { hidden: true, droppedBy: unit.side };
  const piece =
    what === 'smoke'
      ? { ...smoke([centre.x, centre.y], spreadOf(unit)), rounds: SMOKE_ROUNDS }
      : newHazard(what, groundOf(unit, what, centre));
  const feature = withId(play, { ...piece, ...secrecy }, what, centre);
  putFeature(play, feature.id, feature);
  play.log({ says: [nameOf(unit), ` drops ${what}`], secret: what === 'mines' && !isOpen(unit) });
}

/** On a rolling road, only those near a unit, so that no cost grows with the road. */
function dropsOn(view: Reader): FeatureOf<'hazard' | 'screen'>[] {
  const { route } = view.scene;
  if (!route) return [...view.featuresOf('hazard'), ...view.featuresOf('screen')];
  const units = view.units().filter((unit) => unit.present && !isPassing(unit));
  const near = units.flatMap(({ pose }) => featuresNear(view, pose, 2 * route.pitch));
  return [...new Set(near.filter(canBeHidden))];
}

/** Oil and smoke that were dropped under the fog show once the players see the place. */
export function showDrops(play: Play): void {
  const [anyone] = play.units();
  for (const { hidden, droppedBy, ...shown } of dropsOn(play)) {
    if (!anyone || !hidden || droppedBy === undefined || shown.style === 'mines') continue;
    const standIn = {
      ...anyone,
      id: shown.id,
      side: droppedBy,
      owners: [],
      hidden: false,
      present: true,
      pose: { ...middleOf(shown), heading: 0, altitude: 0 },
    };
    if (!isUnseen(play, standIn)) putFeature(play, shown.id, shown);
  }
}

const timedSmokeOn = (view: Reader): FeatureOf<'screen'>[] =>
  dropsOn(view).flatMap((each) => (each.kind === 'screen' && each.rounds ? each : []));

export function smokeTasksAfter(view: Reader, { kind }: GameEvent): { kind: 'thin-smoke'; clears: boolean }[] {
  const passes = kind === 'round-began' || kind === 'fight-ended';
  return passes && timedSmokeOn(view).length > 0 ? [{ kind: 'thin-smoke', clears: kind === 'fight-ended' }] : [];
}

export function thinSmoke(play: Play, clears: boolean): void {
  for (const { rounds = 1, ...cloud } of timedSmokeOn(play))
    putFeature(play, cloud.id, clears || rounds === 1 ? null : { ...cloud, rounds: rounds - 1 });
}

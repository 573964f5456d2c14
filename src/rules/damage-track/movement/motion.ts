import type { Automaton, Gait, MoveInput, Range, Reader, Scene, Step, Unit } from '../../kit';
import {
  buildAutomaton,
  coastAlong,
  distanceAlong,
  distanceOf,
  FORWARD,
  gridOf,
  lengthOf,
  METRES_A_CELL,
  PLAIN_PASSABILITY,
  poseOf,
  REVERSE,
  slowed,
  stridesOver,
  walkingAutomaton,
} from '../../kit';
import { driveTest, type Test } from '../d20';
import { hasLost, publicSheetOf } from '../public-sheet';
import type { Pedestrian, Sheet, Vehicle } from '../sheet';
import type { TableView } from '../task';
import { atLeastAStep, bandsOf, cellsAt, cornerTarget, reachOf, slowingOf, speedAfter } from './speed';

/** In metres for each point of Size. */
const BUILD = { figureWidth: 0.12, figureHeight: 0.36, vehicleHeight: 0.2 };

export function footprint(sheet: Sheet, { scale }: Scene): Unit['footprint'] {
  const across = sheet.size * BUILD.figureWidth;
  const { length, width } = sheet.kind === 'vehicle' ? sheet : { length: across, width: across };
  const height = sheet.size * (sheet.kind === 'vehicle' ? BUILD.vehicleHeight : BUILD.figureHeight);
  return { length: length / METRES_A_CELL[scale], width: width / METRES_A_CELL[scale], height };
}

const onward = (reversing: boolean): Step => (reversing ? REVERSE : FORWARD);

/** Ruling: one notch of turn after each run of so many cells. */
function steering(ahead: Step, run: number): Automaton {
  return buildAutomaton(0, (cells) => [
    [ahead, Math.min(run, cells + 1)],
    ...(cells < run ? [] : [-1, 1].map((by): [Step, number] => [{ kind: 'turn', by }, 0])),
  ]);
}

const straight = (ahead: Step): Automaton => [{ mayStop: true, steps: [{ step: ahead, to: 0 }] }];

/** The part of each band that this round's acceleration and braking allow, and then reverse. */
export function drivingGaits(view: TableView, sheet: Vehicle): Gait[] {
  const { scene } = view;
  const slowing = slowingOf(scene, sheet);
  const gait = (id: string, label: string, { min, max }: Range): Gait[] => {
    const step = onward(id === 'reverse');
    const automaton = hasLost(sheet, 'controls') ? straight(step) : steering(step, view.house.turningRun);
    const next = slowing > 0 ? { min: Math.max(0, min - slowing), max: max - slowing } : { min, max };
    return min > max ? [] : [{ id, label, min, max, automaton, ...(next.max > 0 && { forced: { ...next, step } }) }];
  };
  const [ahead, back] = [reachOf(scene, sheet, false), reachOf(scene, sheet, true)];
  const forwards = bandsOf(scene, sheet).flatMap(({ id, label, min, max }) => {
    if (max === 0)
      return sheet.speed > 0 && (sheet.reversing ? back : ahead)?.min === 0 ? gait(id, label, { min, max }) : [];
    return ahead ? gait(id, label, { min: Math.max(min, ahead.min), max: Math.min(max, ahead.max) }) : [];
  });
  const backwards = back ? gait('reverse', 'Reverse', { ...back, min: Math.max(1, back.min) }) : [];
  return [...forwards, ...backwards.map((each) => ({ ...each, rival: true }))];
}

/** Ruling: a run is twice as far, and takes the place of an attack. */
export function walkingGaits({ scene }: TableView, { move, turn }: Pedestrian): Gait[] {
  const automaton = walkingAutomaton(gridOf(scene));
  const max = atLeastAStep(scene, Math.round(move / METRES_A_CELL[scene.scale]));
  const walk = { id: 'walk', label: 'Walk', min: 0, max, automaton };
  return turn.attacked ? [walk] : [walk, { ...walk, id: 'run', label: 'Run', max: 2 * max }];
}

export function moveInput(view: TableView, gaits: Gait[], oftenLast: boolean): MoveInput {
  const passing = view.all('unit').flatMap((unit) => (publicSheetOf(unit).speed > 0 ? unit.id : []));
  return { kind: 'move', gaits, rams: false, passing, passability: PLAIN_PASSABILITY, oftenLast };
}

/** The sheet once it has taken up the speed of a path. */
export function atSpeedOf(view: Reader, unit: Unit<Vehicle>, steps: readonly Step[]): Vehicle {
  const speed = speedAfter(view.scene, unit.sheet, distanceAlong(view, unit, steps));
  return { ...unit.sheet, speed, reversing: steps.some(({ kind }) => kind === 'reverse') };
}

const repeated = (step: Step, count: number): Step[] => Array.from({ length: count }, () => step);

/** What a vehicle drives by itself when its turn ends with no move made. */
export function coastOf(view: Reader, unit: Unit<Vehicle>): Step[] {
  const [{ scene }, { sheet }] = [view, unit];
  const reach = reachOf(scene, sheet, sheet.reversing);
  if (sheet.turn.moved || sheet.speed === 0 || !reach?.max) return [];
  return coastAlong(view, unit, cellsAt(scene, sheet.speed), { range: reach, reversing: sheet.reversing });
}

/** The one check that a path calls for at the vehicle's speed, and the path that a failure leaves. */
export function cornerOf(
  view: Reader,
  unit: Unit<Vehicle>,
  steps: readonly Step[],
): { step: number; test: Test; failed: Step[] } | null {
  const { sheet } = unit;
  const step = steps.findIndex(({ kind }) => kind === 'turn');
  const target = cornerTarget(sheet, sheet.speed);
  const rest = stridesOver(view, unit, steps).slice(step);
  if (step < 0 || target === null || !rest[0]) return null;
  const count = Math.round(distanceOf(rest) / lengthOf(gridOf(view.scene), rest[0].from.facing, FORWARD));
  const there = { ...unit, pose: poseOf(gridOf(view.scene), rest[0].from, unit.pose.altitude) };
  const failed = [...steps.slice(0, step), ...slowed(view, there, repeated(onward(sheet.reversing), count))];
  return { step, failed, test: driveTest(sheet, [{ label: 'corner', value: target }]) };
}

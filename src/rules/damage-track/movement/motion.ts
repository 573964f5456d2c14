import type { Automaton, Gait, MoveInput, Passability, Range, Reader, Scene, Step, Unit } from '../../kit';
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
  passabilityFor,
  phaseOf,
  poseOf,
  REVERSE,
  stanceOf,
  stepsOnward,
  stridesOver,
  walkingAutomaton,
  withLeaps,
} from '../../kit';
import { driveTest, type Test } from '../d20';
import { hasLost, publicSheetOf } from '../public-sheet';
import type { Pedestrian, Sheet, Vehicle } from '../sheet';
import type { TableView } from '../task';
import { atLeastAStep, bandsOf, cellsAt, cornerTarget, flightOf, reachOf, slowingOf, speedAfter } from './speed';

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
function steering(ahead: Step, run: number, start: number): Automaton {
  return buildAutomaton(start, (cells) => [
    [ahead, Math.min(run, cells + 1)],
    ...(cells < run ? [] : [-1, 1].map((by): [Step, number] => [{ kind: 'turn', by }, 0])),
  ]);
}

/** The same, but it may begin by facing any way. */
function turningRound(ahead: Step, run: number): Automaton {
  const rest = steering(ahead, run, 0);
  const turns = [-1, 1, -2, 2, 3, -3].map((by): [Step, number] => [{ kind: 'turn', by }, 0]);
  const stepsOf = (phase: number): [Step, number][] => phaseOf(rest, phase).steps.map(({ step, to }) => [step, to]);
  return buildAutomaton(-1, (phase) => (phase < 0 ? [...stepsOf(0), ...turns] : stepsOf(phase)));
}

const straight = (ahead: Step): Automaton => [{ mayStop: true, steps: [{ step: ahead, to: 0 }] }];

/** Only the rolling road has barriers and ramps, and contragravity passes over them. */
export const passabilityOf = (view: Reader, { sheet, pose }: Unit<Sheet>): Passability =>
  view.scene.route && pose.altitude === 0 ? passabilityFor(view, sheet.kind === 'figure') : PLAIN_PASSABILITY;

const flightFor = ({ scene }: Reader, { sheet, pose }: Unit<Vehicle>): number | undefined =>
  scene.route && pose.altitude === 0 ? flightOf(scene, sheet) : undefined;

/** On the road a move may take a ramp, and each has a risky twin that makes one jump. */
export function drivingGaits(view: TableView, unit: Unit<Vehicle>): Gait[] {
  const gaits = levelGaits(view, unit.sheet);
  const flight = flightFor(view, unit);
  if (flight === undefined) return gaits;
  const leaping = (gait: Gait, jumps: number): Gait => ({
    ...gait,
    automaton: withLeaps(gait.automaton, flight, jumps),
  });
  const jumps = gaits
    .filter(({ max, rival }) => max > 0 && !rival)
    .map((gait) => ({ ...leaping(gait, 1), id: `${gait.id} jump`, label: `${gait.label}, with a jump`, risky: true }));
  return [...gaits.map((gait) => leaping(gait, 0)), ...jumps];
}

/** The part of each band that this round's acceleration and braking allow, and then reverse. After a tile, the speed stands. */
function levelGaits(view: TableView, sheet: Vehicle): Gait[] {
  const { paused } = sheet.turn;
  const { turningRun } = view.house;
  const { scene } = view;
  const slowing = slowingOf(scene, sheet);
  // Ruling: a hex of the road has room for a three-point turn, which takes the place of reversing.
  const turnsRound = !!scene.route && !paused && cellsAt(scene, sheet.speed) <= 1 && !hasLost(sheet, 'controls');
  const gait = (id: string, label: string, { min, max }: Range): Gait[] => {
    const step = onward(id === 'reverse');
    // Ruling: on the road, where a hex is 10 m, a move may begin with a turn.
    const run = scene.route && max > 0 && !paused?.turned ? turningRun : 0;
    const automaton = hasLost(sheet, 'controls')
      ? straight(step)
      : turnsRound && max > 0
        ? turningRound(step, turningRun)
        : steering(step, turningRun, run);
    const next = slowing > 0 ? { min: Math.max(0, min - slowing), max: max - slowing } : { min, max };
    return min > max ? [] : [{ id, label, min, max, automaton, ...(next.max > 0 && { forced: { ...next, step } }) }];
  };
  if (paused) {
    const band = bandsOf(scene, sheet).findLast(({ min }) => min <= cellsAt(scene, sheet.speed));
    const { id, label } = sheet.reversing || !band ? { id: 'reverse', label: 'Reverse' } : band;
    return gait(id, label, { min: paused.left, max: paused.left }).map((each) => ({ ...each, rival: sheet.reversing }));
  }
  const [ahead, back] = [reachOf(scene, sheet, false), reachOf(scene, sheet, true)];
  const forwards = bandsOf(scene, sheet).flatMap(({ id, label, min, max }) => {
    if (max === 0)
      return sheet.speed > 0 && (sheet.reversing ? back : ahead)?.min === 0 ? gait(id, label, { min, max }) : [];
    return ahead ? gait(id, label, { min: Math.max(min, ahead.min), max: Math.min(max, ahead.max) }) : [];
  });
  const backwards = back && !turnsRound ? gait('reverse', 'Reverse', { ...back, min: Math.max(1, back.min) }) : [];
  return [...forwards, ...backwards.map((each) => ({ ...each, rival: true }))];
}

/** Ruling: a run is twice as far, and takes the place of an attack. */
export function walkingGaits({ scene }: TableView, { move, turn }: Pedestrian): Gait[] {
  const automaton = walkingAutomaton(gridOf(scene));
  const max = atLeastAStep(scene, Math.round(move / METRES_A_CELL[scene.scale]));
  const walk = { id: 'walk', label: 'Walk', min: 0, max, automaton };
  return turn.attacked ? [walk] : [walk, { ...walk, id: 'run', label: 'Run', max: 2 * max }];
}

export const unitsUnderWay = (view: TableView): string[] =>
  view.all('unit').flatMap((unit) => (publicSheetOf(unit).speed > 0 ? unit.id : []));

export function moveInput(view: TableView, unit: Unit<Sheet>, gaits: Gait[], oftenLast: boolean): MoveInput {
  const [passing, passability] = [unitsUnderWay(view), passabilityOf(view, unit)];
  return { kind: 'move', gaits, rams: false, passing, passability, oftenLast, pending: !!unit.sheet.turn.paused };
}

/** The sheet once it has taken up the speed of a path. */
export function atSpeedOf(view: Reader, unit: Unit<Vehicle>, steps: readonly Step[]): Vehicle {
  if (unit.sheet.turn.paused) return unit.sheet;
  const speed = speedAfter(view.scene, unit.sheet, distanceAlong(view, unit, steps));
  return { ...unit.sheet, speed, reversing: steps.some(({ kind }) => kind === 'reverse') };
}

/** So many steps that nobody steers. */
function adriftFor(view: Reader, unit: Unit<Vehicle>, count: number): Step[] {
  const range = {
    min: 0,
    max: count * lengthOf(gridOf(view.scene), stanceOf(gridOf(view.scene), unit.pose).facing, FORWARD),
  };
  return stepsOnward(view, unit, count, { range, reversing: unit.sheet.reversing, flight: flightFor(view, unit) });
}

/** What a vehicle drives by itself when its turn ends with no move made, or with some left after a tile. */
export function coastOf(view: Reader, unit: Unit<Vehicle>): Step[] {
  const [{ scene }, { sheet }] = [view, unit];
  if (sheet.turn.paused) return adriftFor(view, unit, sheet.turn.paused.left);
  const reach = reachOf(scene, sheet, sheet.reversing);
  if (sheet.turn.moved || sheet.speed === 0 || !reach?.max) return [];
  return coastAlong(view, unit, cellsAt(scene, sheet.speed), {
    range: reach,
    reversing: sheet.reversing,
    flight: flightFor(view, unit),
  });
}

/** The one check that a path calls for at the vehicle's speed, and the path that a failure leaves. */
export function cornerOf(
  view: Reader,
  unit: Unit<Vehicle>,
  steps: readonly Step[],
): { step: number; test: Test; failed: Step[] } | null {
  const { sheet } = unit;
  const step = steps.findIndex(({ kind }) => kind === 'turn');
  const target = sheet.turn.paused?.held ? null : cornerTarget(view.scene, sheet);
  const rest = stridesOver(view, unit, steps).slice(step);
  if (step < 0 || target === null || !rest[0]) return null;
  const count = Math.round(distanceOf(rest) / lengthOf(gridOf(view.scene), rest[0].from.facing, FORWARD));
  const there = { ...unit, pose: poseOf(gridOf(view.scene), rest[0].from, unit.pose.altitude) };
  const failed = [...steps.slice(0, step), ...adriftFor(view, there, count)];
  return { step, failed, test: driveTest(sheet, [{ label: 'corner', value: target }]) };
}

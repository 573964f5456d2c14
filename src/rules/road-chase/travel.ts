import type { Passing, Step, Trace, Unit } from '../kit';
import {
  crashInto,
  distanceOf,
  endsUnseen,
  FORWARD,
  inHexes,
  leapOf,
  logMove,
  moveAlong,
  nameOf,
  nextLeg,
  outlookOf,
  posesAlong,
  revealStruck,
  shotsAlong,
  shotTasks,
  showImpact,
  solidOf,
  stopAtWater,
  stridesOver,
  tileTask,
  trace,
} from '../kit';
import { featOf, hexesLeft, mandatorySteps, passabilityOf } from './advance';
import { dangerousDriving, rollCheck } from './check';
import { ACTION, pay } from './cost';
import { crashCritical } from './harm/collision';
import { canAct, speedOf } from './public-sheet';
import { ROAD } from './road';
import type { Manned } from './sheet';
import { isManned, isMounted, TOP_SPEED } from './sheet';
import type { RoadPlay, TableView, TaskOf } from './task';

// A move is driven in legs. Each ends where something happens that may stop the vehicle: a shot, a hazard, an area or a bad landing.

const isStopped = (unit: Unit<Manned>): boolean => !unit.present || !canAct(unit) || unit.sheet.vehicle?.speed === 0;

export function mandatoryMove(play: RoadPlay, { unit: id, hexes: distance }: TaskOf<'mandatory'>): void {
  const unit = play.unit(id, isMounted);
  if (isStopped(unit) || distance <= 0) return;
  const steps = mandatorySteps(play, unit, distance);
  const leg = drive(play, unit, steps, false);
  const left = distance - leg.lost - leg.distance;
  if (leg.driven.some(({ step }) => step.kind === 'turn'))
    play.log({ says: [nameOf(unit), ' glances off the barrier'] });
  play.queue(...afterwards(play, unit, steps, leg, left));
  if (leg.halt?.why === 'border' || leg.rest.length > 0) play.queue({ kind: 'mandatory', unit: id, hexes: left });
}

export function advance(play: RoadPlay, { unit: id, steps }: TaskOf<'advance'>): void {
  const unit = play.unit(id, isManned);
  const soFar = unit.sheet.turn.advance;
  if (!soFar || isStopped(unit)) return;
  const leg = drive(play, unit, steps, true);
  const last = leg.driven.at(-1);
  const { distance } = leg;
  const { sheet } = play.update(id, isManned, ({ sheet: { turn } }) => {
    const turned = last ? last.step.kind === 'turn' : soFar.turned;
    const goesOn = leg.halt?.why === 'border' || leg.skidded || leg.rest.length > 0;
    turn.advance = goesOn ? { hexes: soFar.hexes + distance, turned } : null;
  });
  const how = distance === 0 ? 'turns' : `${sheet.vehicle ? 'advances' : 'moves'} ${inHexes(distance)}`;
  if (last)
    logMove(
      play,
      unit,
      leg.driven.map(({ step }) => step),
      how,
    );
  play.queue(...afterwards(play, unit, steps, leg, hexesLeft(sheet)));
  if (leg.rest.length > 0) play.queue({ kind: 'advance', unit: id, steps: leg.rest });
}

interface Leg extends Trace {
  /** The steps that wait for what happens at the end of this leg. */
  rest: Step[];
  /** The steps that it lost by being slowed in its last pause. */
  lost: number;
  /** What it counts for, with any slow ground that it found. */
  distance: number;
  shots: Passing[];
  failedJumps: number;
  /** A sharp turn failed with more of the path to come. */
  skidded: boolean;
}

/** The shots that a run draws. Their `index` is the number of strides driven by then. */
const shotsOn = (play: RoadPlay, unit: Unit<Manned>, { driven }: Trace): Passing[] =>
  driven.length > 0 ? shotsAlong(play, unit, [unit.pose, ...posesAlong(driven)], ROAD.chaseRules(play)) : [];

/** A run as far as `strides`, or the first hex after that where it can stand: not in the air, and not on an ally. */
function cutShort(view: TableView, unit: Unit<Manned>, steps: Step[], strides: number): Trace & Pick<Leg, 'rest'> {
  const passability = passabilityOf(view, unit);
  for (let count = strides; count < steps.length; count++) {
    const run = trace(view, unit, steps.slice(0, count), passability);
    const leap = leapOf(steps[count - 1] ?? FORWARD);
    if (run.driven.length === count && leap !== 'ramp' && leap !== 'air') return { ...run, rest: steps.slice(count) };
  }
  return { ...trace(view, unit, steps, passability), rest: [] };
}

/** Makes the checks that the next leg calls for, and moves as far as they allow. A `chosen` check spends the action. */
function drive(play: RoadPlay, unit: Unit<Manned>, path: Step[], chosen: boolean): Leg {
  const speed = unit.sheet.vehicle?.speed;
  const [now, later] = nextLeg(play, unit.id, path, {
    steered: chosen && speed !== undefined,
    speed,
    recounts: !chosen,
  });
  const steps = [...now, ...later];
  const passability = passabilityOf(play, unit);
  const shots = shotsOn(play, unit, trace(play, unit, steps, passability));
  let run = cutShort(play, unit, steps, Math.min(now.length, Math.max(1, shots[0]?.index ?? steps.length)));
  let [failedJumps, skidded] = [0, false];
  for (const [index, { step }] of run.driven.entries()) {
    const feat = unit.sheet.vehicle && index < run.driven.length && featOf(step);
    if (!feat) continue;
    if (chosen) pay(play, unit.id, ACTION);
    const driver = play.unit(unit.id, isMounted);
    const title = feat === 'turn' ? 'sharp turn' : `jump at hex ${distanceOf(run.driven.slice(0, index + 1))}`;
    const { passed, shown } = rollCheck(play, driver, title, dangerousDriving(driver.sheet, feat));
    play.log({ says: [nameOf(unit), feat === 'turn' ? ' tries a sharp turn' : ' jumps'], ...shown });
    if (passed) continue;
    if (step.kind !== 'turn') {
      failedJumps++;
      run = cutShort(play, unit, steps, index + 1);
      continue;
    }
    const shortened: Step[] = [...steps.slice(0, index), { kind: 'turn', by: Math.sign(step.by) }];
    run = { ...trace(play, unit, shortened, passability), rest: [] };
    skidded = index < steps.length - 1;
    play.log({ says: [nameOf(unit), ' turns only 60°'] });
    break;
  }
  moveAlong(play, unit.id, run.driven);
  if (endsUnseen(play, unit, run.halt)) run = { ...run, halt: null, rest: [] };
  const lost = path.length - steps.length;
  const driven = steps.slice(0, run.driven.length);
  const distance = distanceOf(stridesOver(play, unit, driven, true));
  return {
    ...run,
    lost,
    distance,
    shots: shots.filter(({ index }) => index <= run.driven.length),
    failedJumps,
    skidded,
  };
}

/** All that follows from a leg, in order. `unit` is as it was before it. */
function afterwards(
  play: RoadPlay,
  unit: Unit<Manned>,
  steps: Step[],
  { halt, shots, failedJumps }: Leg,
  left: number,
): RoadPlay['queued'] {
  const { id, sheet } = unit;
  const landing = crashCritical(id, speedOf(unit), 'a bad landing');
  const tasks = [...Array.from({ length: failedJumps }, () => landing), ...shotTasks(id, shots)];
  if (halt?.why === 'border') return [...tasks, tileTask(id, halt, inHexes(left))];
  if (halt?.why === 'water') {
    stopAtWater(play, id, halt.water, sheet.vehicle !== null);
    return tasks;
  }
  const target = halt?.why === 'contact' && play.get('unit', halt.obstacle) ? halt.obstacle : null;
  if (halt?.why === 'contact') revealStruck(play, halt.obstacle, id);
  if (!halt || !sheet.vehicle) return tasks;
  const mover = play.unit(id);
  const met = halt.why === 'contact' ? (play.get('unit', halt.obstacle) ?? solidOf(play, halt.obstacle)) : undefined;
  showImpact(play, mover, met ?? mover.pose.heading, speedOf(unit) / TOP_SPEED);
  const into = outlookOf(play, unit, steps, passabilityOf(play, unit)).crash ?? '';
  if (halt.why === 'contact') crashInto(play, halt.obstacle);
  return [...tasks, { kind: 'collide', unit: id, target, into }];
}

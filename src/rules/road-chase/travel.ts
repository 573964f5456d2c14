import { outlookOf } from '../../chase/outlook';
import { posesAlong } from '../../chase/roadside';
import { nameOf } from '../../engine/log';
import { moveAlong, revealStruck, type Trace, trace } from '../../engine/travel';
import { toward } from '../../geometry/angle';
import { distanceOf, type Step } from '../../movement/step';
import type { Unit } from '../../world/unit';
import { featOf, footingOf, hexesLeft, mandatorySteps } from './advance';
import { dangerousDriving, rollCheck } from './check';
import { collisionBonus } from './collision';
import { ACTION, pay } from './cost';
import type { Manned, Mounted } from './sheet';
import type { RoadPlay, Task } from './task';

const hexes = (count: number): string => (count === 1 ? '1 hex' : `${count} hexes`);

export function mandatoryMove(play: RoadPlay, id: string, distance: number): void {
  const unit = play.unit<Mounted>(id);
  if (!unit.present || !unit.sheet.vehicle?.speed || distance <= 0) return;
  const steps = mandatorySteps(play, unit, distance);
  const run = drive(play, unit, steps, false);
  const left = distance - distanceOf(run.driven);
  if (run.driven.some(({ step }) => step.kind === 'turn'))
    play.log({ says: [nameOf(unit), ' glances off the barrier'] });
  play.queue(...afterwards(play, unit, steps, run, left));
  if (run.halt?.why === 'border') play.queue({ kind: 'mandatory', unit: id, hexes: left });
}

export function advance(play: RoadPlay, id: string, steps: Step[]): void {
  const unit = play.unit<Manned>(id);
  const run = drive(play, unit, steps, true);
  const last = run.driven.at(-1);
  const { sheet } = play.update<Manned>(id, ({ sheet: { turn } }) => {
    const turned = last ? last.step.kind === 'turn' : (turn.advance?.turned ?? false);
    const goesOn = run.halt?.why === 'border' || run.skidded;
    turn.advance = goesOn ? { hexes: (turn.advance?.hexes ?? 0) + distanceOf(run.driven), turned } : null;
  });
  if (last)
    play.log({ says: [nameOf(unit), `${sheet.vehicle ? ' advances' : ' moves'} ${hexes(distanceOf(run.driven))}`] });
  play.queue(...afterwards(play, unit, steps, run, hexesLeft(sheet)));
}

interface Run extends Trace {
  failedJumps: number;
  /** A sharp turn failed with more of the path to come. */
  skidded: boolean;
}

/** Makes the checks that a path calls for, and then moves as far as they allow. A `chosen` check spends the action. */
function drive(play: RoadPlay, unit: Unit<Manned>, steps: Step[], chosen: boolean): Run {
  const footing = footingOf(play, unit);
  let run: Run = { ...trace(play, unit, steps, footing), failedJumps: 0, skidded: false };
  for (const [index, { step }] of run.driven.entries()) {
    const feat = unit.sheet.vehicle && featOf(step);
    if (!feat) continue;
    if (chosen) pay(play, unit.id, ACTION);
    const driver = play.unit<Mounted>(unit.id);
    const title = feat === 'turn' ? 'sharp turn' : `jump at hex ${distanceOf(run.driven.slice(0, index + 1))}`;
    const { passed, shown } = rollCheck(play, driver, title, dangerousDriving(driver.sheet, feat));
    play.log({ says: [nameOf(unit), feat === 'turn' ? ' tries a sharp turn' : ' jumps'], ...shown });
    if (passed) continue;
    if (step.kind !== 'turn') {
      run.failedJumps++;
      continue;
    }
    const shortened: Step[] = [...steps.slice(0, index), { kind: 'turn', by: Math.sign(step.by) }];
    run = { ...trace(play, unit, shortened, footing), failedJumps: 0, skidded: index < steps.length - 1 };
    play.log({ says: [nameOf(unit), ' turns only 60°'] });
    break;
  }
  moveAlong(play, unit.id, run.driven);
  return run;
}

/** All that follows from a run, in order. `unit` is as it was before it. */
function afterwards(
  play: RoadPlay,
  unit: Unit<Manned>,
  steps: Step[],
  { driven, halt, failedJumps }: Run,
  left: number,
): Task[] {
  const { id, sheet } = unit;
  const bonus = collisionBonus(sheet.vehicle?.speed ?? 0);
  const tasks: Task[] = Array.from({ length: failedJumps }, () => ({
    kind: 'critical',
    unit: id,
    bonus,
    cause: 'a bad landing',
    byAttack: false,
  }));
  tasks.push({ kind: 'gauntlet', unit: id, poses: posesAlong(driven), closing: halt?.why === 'border' });
  if (halt?.why === 'border') {
    const { from, edge } = halt;
    return [...tasks, { kind: 'survey', unit: id, border: { from, edge }, left: hexes(left) }];
  }
  const target = halt?.why === 'contact' && play.get('unit', halt.obstacle) ? halt.obstacle : null;
  if (target) revealStruck(play, target);
  if (!halt || !sheet.vehicle) return tasks;
  const { pose } = play.unit(id);
  play.show({ kind: 'impact', unit: id, at: toward(pose, pose.heading, 0.7) });
  const into = outlookOf(play, unit, steps, footingOf(play, unit)).crash ?? '';
  return [...tasks, { kind: 'collide', unit: id, target, into }];
}

import type { Outlook, Step, Unit } from '../../kit';
import {
  gridOf,
  leapOf,
  moveAlong,
  nameOf,
  outlookOf,
  PLAIN_PASSABILITY,
  reliefOf,
  showImpact,
  sideOf,
  stridesFrom,
  trace,
  wrap,
} from '../../kit';
import type { Blow } from '../harm/scale';
import type { Vehicle } from '../sheet';
import type { TableView, TrackPlay } from '../task';
import { blowOf, HARDEST_CRASH } from './collision';
import { passabilityOf } from './motion';
import { CRAWL } from './speed';

// Rulings: from below, a cliff is scenery that never gives way. From above, it is a drop of 10 m.

/** That of a house. */
const FACE_SIZE = 20;
/** That of a car. */
const BARRIER_SIZE = 10;
/** In km/h, after falling 10 m. */
const FALL_SPEED = 50;

export interface CliffAhead {
  /** The index of the step that meets it. */
  step: number;
  /** The vehicle goes over it, and not into it. */
  falls: boolean;
  /** On the road, it may be a barrier or the lip of a ramp instead. */
  name: 'cliff' | 'barrier' | 'ramp';
  /** What the vehicle takes. At a crawl there is none, and it pulls up in time. */
  blow: Blow | null;
}

export const fallOf = ({ size, speed }: Vehicle): Blow => blowOf('vehicle', size, size, Math.max(FALL_SPEED, speed));

/** The first cliff on a path that it does not leap, whatever else is in the way. */
export function cliffAhead(view: TableView, unit: Unit<Vehicle>, steps: readonly Step[]): CliffAhead | null {
  const relief = unit.pose.altitude === 0 ? reliefOf(view, view.scene.route ? 'driving' : 'walking') : null;
  if (!relief) return null;
  const grid = gridOf(view.scene);
  const crossings = stridesFrom(view.scene, unit, steps).map(({ from, step }) =>
    step.kind === 'turn' || leapOf(step)
      ? 'level'
      : relief(from, wrap(from.facing + sideOf(grid, step), grid.directions.length)),
  );
  const step = crossings.findIndex((crossing) => crossing !== 'level' && crossing !== 'unplaced');
  const { speed, size } = unit.sheet;
  if (step < 0) return null;
  const crossing = crossings[step];
  const name = crossing === 'barrier' || crossing === 'ramp' ? crossing : 'cliff';
  if (speed <= CRAWL || name === 'ramp') return { step, name, falls: false, blow: null };
  if (crossing === 'cliff-down') return { step, name, falls: true, blow: fallOf(unit.sheet) };
  return {
    step,
    name,
    falls: false,
    blow: blowOf('vehicle', name === 'cliff' ? FACE_SIZE : BARRIER_SIZE, size, speed),
  };
}

/** What a run that nobody steers will come to. */
export function outlookFor(view: TableView, unit: Unit<Vehicle>, steps: Step[], through: string[] = []): Outlook {
  const outlook = outlookOf(view, unit, steps, { ...passabilityOf(view, unit), through });
  const cliff = outlook.crashes ? cliffAhead(view, unit, steps) : null;
  return cliff?.falls && cliff.step === outlook.steps.length ? { ...outlook, crash: 'over a cliff' } : outlook;
}

/** The first of these steps crosses a cliff. */
export function meetCliff(play: TrackPlay, id: string, steps: readonly Step[]): void {
  const unit = play.unit(id, 'vehicle');
  const { step = 0, name = 'cliff', falls = false, blow = null } = cliffAhead(play, unit, steps) ?? {};
  play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet, { speed: 0, reversing: false }));
  if (!blow) {
    play.log({ says: [nameOf(unit), ` pulls up at a ${name}`], verdict: { text: 'Stopped', tone: 'plain' } });
    return;
  }
  if (falls) {
    const clear = Array.from({ length: Math.ceil(unit.footprint.length / 2) + 1 }, () => steps[step] as Step);
    moveAlong(play, id, trace(play, unit, clear, { ...PLAIN_PASSABILITY, terrain: () => null }).driven);
  }
  play.log({ says: [nameOf(unit), ` ${falls ? 'goes over' : 'crashes into'} a ${name} at ${unit.sheet.speed} km/h`] });
  const { speed, reversing } = unit.sheet;
  showImpact(
    play,
    play.unit(id),
    unit.pose.heading + (reversing ? 180 : 0),
    (falls ? Math.max(FALL_SPEED, speed) : speed) / HARDEST_CRASH,
  );
  const facing = reversing ? 'rear' : 'front';
  play.queue({
    kind: 'hit',
    unit: id,
    by: id,
    post: 'driver',
    from: falls ? 'the fall' : 'the collision',
    blow,
    facing,
  });
}

import type { Pose } from '../../geometry/pose';
import type { Unit } from '../../world/unit';
import type { Phrase, Report } from '../store/log';
import type { MapEvent, Witnessed } from '../store/map-event';
import { isOpen, showsNumbers } from '../store/seat';
import type { Reader } from '../store/state';
import { nameInSight } from './names';
import { isUnseen } from './watch';

// What the players make of something that happens, judged at the moment that it does.

/** Whatever a ruleset says, arithmetic that concerns only units with hidden numbers is the GM's. */
function guarded(report: Report, involved: readonly Unit[]): Report {
  if (involved.length === 0 || involved.some(showsNumbers)) return report;
  const { sums, pool } = report;
  return {
    ...report,
    ...(sums && { sums: sums.map((sum) => ({ ...sum, gmOnly: true })) }),
    ...(pool && { pool: { ...pool, gmOnly: true } }),
  };
}

/** A report as it is logged: open, secret, or secret with an open line that leaves out who attacked the party. */
export function linesFor(view: Reader, report: Report, about: readonly Unit[]): Report[] {
  const named = report.says.map((part) => (typeof part === 'string' ? undefined : view.get('unit', part.id ?? '')));
  const involved = [...named.flatMap((unit) => unit ?? []), ...about];
  const unseen = involved.filter((unit) => isUnseen(view, unit));
  const says: Phrase = report.says.map((part, i) => {
    if (typeof part === 'string') return part;
    const unit = named[i];
    // A copy that has just come into sight is not renamed until its task is over.
    return { name: unit?.name === part.name && !unseen.includes(unit) ? nameInSight(view, unit) : part.name };
  });
  if (report.secret || unseen.length === 0) return [{ ...guarded(report, involved), says }];

  const whole = { ...report, says, secret: true };
  const [subject] = named;
  const { verdict } = report;
  if (!verdict || !subject || !unseen.includes(subject) || !involved.some(isOpen)) return [whole];
  const nameless = says.map((part, i) => (unseen.includes(named[i] as Unit) ? { name: 'Something unseen' } : part));
  return [{ says: nameless, verdict }, whole];
}

function glimpsesOf(view: Reader, unit: Unit, move: Extract<MapEvent, { kind: 'move' }>): MapEvent[] | null {
  const seen = move.poses.map((pose) => !isUnseen(view, { ...unit, pose }));
  if (seen.every(Boolean)) return null;
  const runs: Pose[][] = [];
  for (const [i, pose] of move.poses.entries()) {
    if (seen[i] && !seen[i - 1]) runs.push([]);
    if (seen[i]) runs.at(-1)?.push(pose);
  }
  const { art, colour, footprint } = unit;
  return runs.map((poses) => ({ ...move, poses, looks: { art, colour, footprint } }));
}

export function witness(view: Reader, event: MapEvent, unit: Unit, target?: Unit): Witnessed {
  if (event.kind === 'move') {
    const glimpses = glimpsesOf(view, unit, event);
    return glimpses ? { ...event, secret: true, glimpses } : { ...event, secret: false };
  }
  if (target && isUnseen(view, target)) return { ...event, secret: true };
  const secret = isUnseen(view, unit);
  // A tracer would point back to the shooter.
  if (secret && target && event.kind === 'shot' && event.hit)
    return { ...event, secret, glimpses: [{ kind: 'impact', unit: target.id, at: target.pose }] };
  return { ...event, secret };
}

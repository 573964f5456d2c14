import { bearing, wrap } from '../../../geometry/angle';
import { distance } from '../../../geometry/point';
import { FACINGS, type Facing } from '../../../world/facing';
import type { Unit, Wear } from '../../../world/unit';
import type { Play } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import type { Job } from '../../store/job';
import type { Reader, Transaction } from '../../store/state';
import { isOnFoot } from './tell';

export function putWear(transaction: Transaction, { wear: old, ...unit }: Unit, change: Partial<Wear>): void {
  const { alight, ...marks } = { scars: [], ...old, ...change };
  const wear = alight === undefined ? marks : { ...marks, alight };
  const isWorn = wear.scars.length > 0 || wear.aim !== undefined || alight !== undefined;
  transaction.put('unit', isWorn ? { ...unit, wear } : unit, unit.id);
}

/** Scars each side that a job's hits got through, and turns a turret after a shot whose two ends the players saw. */
export function noteWear(play: Play, ruleset: Ruleset, job: Job): void {
  const given = job.kind === 'verb' && job.verb.kind === 'damage' ? job.verb.facing : undefined;
  for (const [id, landings] of play.landings) {
    const unit = play.get('unit', id);
    const struck = landings.flatMap(({ harmless, secret, facing = given }) =>
      harmless || secret ? [] : (facing ?? []),
    );
    const isScarred = (side: Facing): boolean => struck.includes(side) || !!unit?.wear?.scars.includes(side);
    if (unit && struck.length > 0) putWear(play, unit, { scars: FACINGS.filter(isScarred) });
  }
  for (const event of play.events) {
    if (event.kind !== 'shot' || event.secret || event.weapon === 'blade') continue;
    const unit = play.get('unit', event.unit);
    const at = typeof event.target === 'string' ? play.get('unit', event.target)?.pose : event.target;
    if (unit && at && distance(unit.pose, at) > 0 && !isOnFoot(ruleset, unit))
      putWear(play, unit, { aim: wrap(Math.round(bearing(unit.pose, at) - unit.pose.heading), 360) });
  }
}

/** After a command: a unit that is whole has no scars, and one that has been hurt from no known side still has one. */
export function tidyWear(transaction: Transaction, before: Reader, ruleset: Ruleset): void {
  // Some rules show damage, such as a critical, that takes no points.
  const isWhole = ({ sheet }: Unit): boolean =>
    ruleset.howHurt(sheet) === 0 && ruleset.howHurt(ruleset.publicSheet(sheet)) === 0;
  for (const unit of transaction.all('unit')) {
    const was = before.get('unit', unit.id);
    if (was && was.sheet === unit.sheet && was.wear === unit.wear) continue;
    const isScarred = !!unit.wear?.scars.length;
    if (isWhole(unit)) {
      if (isScarred) putWear(transaction, unit, { scars: [] });
    } else if (!isScarred)
      putWear(transaction, unit, { scars: [ruleset.card(transaction, unit).armour?.lastHit ?? 'front'] });
  }
}

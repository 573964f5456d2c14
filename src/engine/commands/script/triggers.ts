import type { Unit } from '../../../world/unit';
import type { Ruleset } from '../../contract/ruleset';
import type { GameEvent } from '../../store/game-event';
import type { Job } from '../../store/job';
import { refuse } from '../../store/refusal';
import { schedule } from '../../store/schedule';
import type { ScriptEvent } from '../../store/script/event';
import { armedEvents, faultIn, isSpent, scriptOf, unitsOf } from '../../store/script/queries';
import { isAmong } from '../../store/script/who';
import type { Reader, Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';

function isSetOff(view: Reader, ruleset: Ruleset, { when, repeats }: ScriptEvent, happening: GameEvent): boolean {
  if (when.kind === 'button') return false;
  if (when.kind === 'round')
    return (
      happening.kind === 'round-began' && (repeats ? happening.round >= when.round : happening.round === when.round)
    );
  const unit = 'unit' in happening && view.get('unit', happening.unit);
  if (!unit || !isAmong(when.who, unit, scriptOf(view).groups)) return false;
  if (when.kind === 'enters') return happening.kind === 'entered-area' && happening.area === when.area;
  if (when.kind === 'tile') return happening.kind === 'reached-tile' && happening.tile === when.tile;
  if (when.kind === 'hurt') return happening.kind === 'hurt' && (when.how === 'at-all' || !!happening.badly);
  // Ruling: one that has fled is not waited for. One that has yet to come on is.
  const isGone = (each: Unit): boolean => !ruleset.canAct(each) || (!each.present && !each.hidden);
  if (!when.all) return happening.kind === 'put-out';
  const all = unitsOf(view, when.who);
  const isLast = happening.kind === 'put-out' || (happening.kind === 'left-map' && ruleset.canAct(unit));
  return isLast && all.every(isGone) && !all.every((each) => ruleset.canAct(each));
}

/** The events that these set off, in the order that they were written. Outside a fight, only buttons work. */
export function eventsSetOff(view: Reader, ruleset: Ruleset, happenings: readonly GameEvent[]): Job[] {
  if (happenings.length === 0 || !view.fight.on) return [];
  return armedEvents(view).flatMap((event) => {
    const causes = happenings.filter((happening) => isSetOff(view, ruleset, event, happening));
    const isJoint = event.when.kind === 'put-out' && event.when.all;
    return (isJoint ? causes.slice(-1) : causes).map(
      (cause): Job => ({ kind: 'event', event: event.id, effect: 0, ...('unit' in cause && { unit: cause.unit }) }),
    );
  });
}

export function pressButton(transaction: Transaction, _: Sender, command: CommandOf<'press'>): Handled {
  const event = scriptOf(transaction).events.find(({ id }) => id === command.event);
  if (event?.when.kind !== 'button') return refuse('That button is no longer in the script.');
  const fault = faultIn(transaction, event);
  if (fault) return refuse(fault);
  if (isSpent(transaction, event)) return refuse(`${event.when.label} happens only once, and it has.`);
  schedule(transaction, { kind: 'event', event: event.id, effect: 0 }, 'first');
  return { label: event.when.label, interjected: 1 };
}

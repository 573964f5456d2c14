import type { Unit } from '../../../world/unit';
import { Gone, Play } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import { withChanges } from '../../store/merge';
import { NO_FIGHT } from '../../store/records';
import { type Reader, State, Transaction } from '../../store/state';

// What becomes of a sheet between encounters. It is worked out on a table of the unit's own, whose log is thrown away.

function alone(view: Reader, unit: Unit): Play {
  const table = new Transaction(new State());
  for (const kind of ['game', 'scene', 'dice'] as const) table.put(kind, view.get(kind) ?? null);
  table.put('fight', NO_FIGHT);
  // Off the map, it needs no room.
  table.put('unit', { ...unit, present: false }, unit.id);
  return new Play(table, [], {}, () => []);
}

export function sheetAtSpeed(view: Reader, ruleset: Ruleset, unit: Unit, cells: number): unknown {
  const play = alone(view, unit);
  try {
    ruleset.apply(play, unit.id, { kind: 'set-speed', cells });
  } catch (stop) {
    // Someone on foot has no speed to set.
    if (!(stop instanceof Gone)) throw stop;
  }
  return play.unit(unit.id).sheet;
}

/** The sheet with no fight on, going as near to `cells` a turn as it can. */
export function freshSheet(view: Reader, ruleset: Ruleset, unit: Unit, cells: number): unknown {
  const calm = { ...unit, sheet: ruleset.afterJourney?.(unit.sheet) ?? unit.sheet };
  const sheet = sheetAtSpeed(view, ruleset, calm, cells);
  const play = alone(view, { ...unit, sheet });
  ruleset.settle(play);
  // People who have yet to leave a wreck must do so on the real map, or they would be lost with this one.
  return play.units().length > 1 ? sheet : play.unit(unit.id).sheet;
}

/** The sheet of a unit that comes back: its speed and its turn as they were left, and all that has befallen it since. */
export function resumedSheet(view: Reader, ruleset: Ruleset, left: Unit, traveller: Unit): unknown {
  const [before, after] = [left, traveller].map((unit) => freshSheet(view, ruleset, unit, 0));
  const sheet = withChanges(left.sheet, before, after);
  const isLegal = (each: unknown): boolean => ruleset.sheetSchema.safeParse(each).success;
  if (sheet === left.sheet || isLegal(sheet)) return sheet;
  // Its top speed may now be less than the speed that it had.
  const slowed = sheetAtSpeed(view, ruleset, { ...traveller, sheet }, ruleset.speedOf(view, left));
  return isLegal(slowed) ? slowed : after;
}

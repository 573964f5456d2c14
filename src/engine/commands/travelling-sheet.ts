import type { Unit } from '../../world/unit';
import { Gone, Play } from '../contract/play';
import type { Ruleset } from '../contract/ruleset';
import { NO_FIGHT } from '../store/records';
import { type Reader, State, Transaction } from '../store/state';

// What becomes of a sheet between encounters. It is worked out on a table of the unit's own, whose log is thrown away.

function alone(view: Reader, unit: Unit): Play {
  const table = new Transaction(new State());
  for (const kind of ['game', 'scene', 'dice'] as const) table.put(kind, view.get(kind) ?? null);
  table.put('fight', NO_FIGHT);
  // Off the map, it needs no room.
  table.put('unit', { ...unit, present: false }, unit.id);
  return new Play(table, [], {}, () => []);
}

function sheetAtSpeed(view: Reader, ruleset: Ruleset, unit: Unit, cells: number): unknown {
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

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isRecord = (value: unknown): value is Record<string, unknown> => value instanceof Object && !Array.isArray(value);

/** `left`, with whatever differs between `before` and `after` laid over it. */
function withChanges(left: unknown, before: unknown, after: unknown): unknown {
  if (same(before, after)) return left;
  if (Array.isArray(left) && Array.isArray(before) && Array.isArray(after) && left.length === before.length) {
    const unmatched = new Set(before.keys());
    // People get in and out, so an item is known by its name before its place.
    return after.map((item, place) => {
      const isNamesake = (each: number): boolean =>
        isRecord(item) && 'name' in item && item.name === before[each]?.name;
      const was = [place, ...unmatched].find((each) => unmatched.has(each) && isNamesake(each));
      const match = was ?? (before.length === after.length ? place : -1);
      return unmatched.delete(match) ? withChanges(left[match], before[match], item) : item;
    });
  }
  if (!isRecord(left) || !isRecord(before) || !isRecord(after) || before.kind !== after.kind) return after;
  const fields = Object.keys({ ...left, ...after }).map((key) => [
    key,
    withChanges(left[key], before[key], after[key]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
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

import { distance } from '../../../geometry/point';
import type { Unit } from '../../../world/unit';
import { writeLog } from '../../contract/play';
import { explainError, hasFieldAt, shapeOf, valueAt } from '../../contract/schema-errors';
import { restingPose } from '../../space/resting';
import { nameOf } from '../../store/log';
import type { FieldChange } from '../../store/notice';
import { type Refusal, refuse } from '../../store/refusal';
import { schedule } from '../../store/schedule';
import type { Seat } from '../../store/seat';
import type { Reader, Transaction } from '../../store/state';
import { viewOf } from '../../visibility/projection';
import type { CommandOf } from '../command';
import { withValueAt } from '../edit';
import type { Handled, Sender } from '../sender';
import { type Difference, describeChange, differencesIn, same } from './sheet-changes';

export const MAX_UNSEEN_CHANGES = 100;

export const SHEETS_LOCKED = refuse('Only the GM can change sheets or bring vehicles at this table.');

/** Whether its people are shared among seats, so that each has an owner of their own. */
export const hasSharedCrew = (value: unknown): boolean =>
  value instanceof Object &&
  (typeof valueAt(value, ['owner']) === 'string' || Object.values(value).some(hasSharedCrew));

function whyNotTheirs(seat: Seat, unit: Unit, differences: readonly Difference[]): Refusal | null {
  const shared = hasSharedCrew(unit.sheet);
  for (const { kind, words, gmOnly, person } of differences) {
    if (person && shared && valueAt(person, ['owner']) !== seat.id)
      return refuse(`${valueAt(person, ['name']) ?? words.field.split(', ')[0]} is not yours to change.`);
    if (gmOnly && kind === 'set') return refuse(`Only the GM can change ${words.field}.`);
    if (gmOnly) return refuse(`${words.field}: only the GM can ${kind} a person, or a part that is used or damaged.`);
  }
  return null;
}

/** An edit never moves a unit. It is judged on the player's view, so that a refusal tells of nothing unseen. */
function whyNoRoom(state: Reader, { seat, ruleset }: Sender, before: Unit, after: Unit): Refusal | null {
  if (same(before.footprint, after.footprint)) return null;
  if (state.fight.on) return refuse(`That would change ${before.name}’s size, which in a fight only the GM can do.`);
  const pose = before.present ? restingPose(viewOf({ seat, ruleset, state }), after) : before.pose;
  return pose && distance(pose, before.pose) < 0.01
    ? null
    : refuse(`${before.name} would no longer fit where it stands. Move it to open ground first.`);
}

/** A field that is changed again keeps its first value, and one that is put back is no longer news. */
function withChange(changes: FieldChange[], { gmOnly: _, person: __, ...change }: Difference): FieldChange[] {
  const since = changes.findLastIndex(({ kind }) => kind !== 'set');
  const index = changes.findLastIndex(({ path, place }) => same(path, change.path) && place === change.place);
  const earlier = index > since ? changes[index] : undefined;
  if (change.kind !== 'set' || !earlier || !same(earlier.after, change.before)) return [...changes, change];
  const others = changes.toSpliced(index, 1);
  const words = { ...change.words, before: earlier.words.before };
  return same(earlier.before, change.after) ? others : [...others, { ...change, before: earlier.before, words }];
}

/** A player's edit to the sheet of a unit that they hold. The GM is told of it, and can take it back. */
export function editOwn(
  transaction: Transaction,
  sender: Sender,
  { subject, path, value }: CommandOf<'edit'>,
): Handled {
  const { seat, ruleset } = sender;
  if (subject.kind !== 'sheet') return refuse('Only the GM can do that.');
  if (!seat.editsSheets) return SHEETS_LOCKED;
  const unit = transaction.get('unit', subject.id);
  if (!unit?.owners.includes(seat.id) || unit.away)
    return refuse('You can change only the sheet of a unit that you hold.');
  // The job that asked runs again afterwards, so a skill could be raised for dice that have been seen.
  if (transaction.get('prompt')) return refuse('The table is waiting for an answer. Save this once it has one.');
  const { sheetSchema } = ruleset;
  if (!hasFieldAt(sheetSchema, unit.sheet, path)) return refuse(`${unit.name} has no such field.`);
  const changed = withValueAt(unit.sheet, path, value);
  const { data: sheet, error } = sheetSchema.safeParse(changed);
  if (error) return refuse(explainError(error, sheetSchema, changed));

  // Both are parsed, so that their fields are in the same order.
  const differences = differencesIn(shapeOf(sheetSchema), sheetSchema.safeParse(unit.sheet).data ?? unit.sheet, sheet);
  const fields = differences.length === 1 ? differences[0]?.words.field : 'several fields';
  const label = `${seat.name}’s change to ${unit.name}: ${fields}`;
  if (differences.length === 0) return { label };
  const edited = { ...unit, sheet, footprint: ruleset.footprint(sheet, transaction.scene) };
  const refusal = whyNotTheirs(seat, unit, differences) ?? whyNoRoom(transaction, sender, unit, edited);
  if (refusal) return refusal;

  const id = `edits ${seat.id} ${unit.id}`;
  const earlier = transaction.get('notice', id);
  const changes = differences.reduce(withChange, earlier?.kind === 'edits' ? earlier.changes : []);
  if (changes.length > MAX_UNSEEN_CHANGES)
    return refuse(`That makes over ${MAX_UNSEEN_CHANGES} changes that the GM has not seen. Ask the GM to look first.`);
  const heading = { id, seat: seat.id, player: seat.name, unit: unit.id, name: unit.name, latest: sender.id };
  transaction.put('notice', changes.length > 0 ? { kind: 'edits', ...heading, changes } : null, id);
  transaction.put('unit', edited, unit.id);
  const told = differences.map(describeChange).join('; ');
  writeLog(transaction, { says: [{ name: seat.name }, ' changes ', nameOf(unit), `: ${told}`] });
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label };
}

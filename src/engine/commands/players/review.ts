import type { z } from 'zod';
import { writeLog } from '../../contract/play';
import { errorsIn, explainError, valueAt } from '../../contract/schema-errors';
import { putAtRest } from '../../space/resting';
import { nameOf } from '../../store/log';
import type { EditsNotice, FieldChange } from '../../store/notice';
import { refuse } from '../../store/refusal';
import { schedule } from '../../store/schedule';
import type { Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import { withValueAt } from '../edit';
import type { Handled, Sender } from '../sender';
import { describeChange, nameIn, same } from './sheet-changes';

/** Where the field is now. The person whose it is may have moved up the list, or got out. */
function pathNow(sheet: unknown, { path, place }: FieldChange): FieldChange['path'] | null {
  if (place === undefined) return path;
  const depth = path.findIndex((key) => typeof key === 'number');
  const people = valueAt(sheet, path.slice(0, depth));
  const index = Array.isArray(people) ? people.findIndex((person) => valueAt(person, ['place']) === place) : -1;
  return index < 0 ? null : path.with(depth, index);
}

/** A change records a field that was left out as null, which not every field takes. */
function withOldValue(schema: z.ZodType, sheet: unknown, path: FieldChange['path'], before: unknown): unknown {
  const restored = withValueAt(sheet, path, before);
  const wasLeftOut = before === null && errorsIn(schema, restored).some((error) => same(error.path, path));
  return wasLeftOut ? withValueAt(sheet, path, undefined) : restored;
}

/** The sheet without one change, or nothing if someone or something has changed that field since. */
function without(schema: z.ZodType, sheet: unknown, change: FieldChange): unknown {
  const { kind, before, after } = change;
  const path = pathNow(sheet, change);
  if (!path) return undefined;
  if (kind === 'set')
    return same(valueAt(sheet, path) ?? null, after) ? withOldValue(schema, sheet, path, before) : undefined;
  const [above, index] = [path.slice(0, -1), Number(path.at(-1))];
  const list = valueAt(sheet, above);
  if (!Array.isArray(list)) return undefined;
  if (kind === 'remove') return withValueAt(sheet, above, list.toSpliced(index, 0, before));
  const isThere = index < list.length && nameIn(list[index]) === nameIn(after);
  return isThere ? withValueAt(sheet, above, list.toSpliced(index, 1)) : undefined;
}

/** Only the player's fields go back, so whatever has happened in play since stands. */
function takeBack(transaction: Transaction, { ruleset }: Sender, notice: EditsNotice): Handled {
  const unit = transaction.get('unit', notice.unit);
  if (!unit || unit.away) return refuse(`${notice.name} is not on the table, so its sheet cannot be changed back now.`);
  let restored = unit.sheet;
  const left: string[] = [];
  for (const change of notice.changes.toReversed()) {
    const earlier = without(ruleset.sheetSchema, restored, change);
    if (earlier === undefined) left.push(change.words.field);
    else restored = earlier;
  }
  if (left.length === notice.changes.length)
    return refuse(`${describeChange(notice.changes[0] as FieldChange)} has been changed again since, so it stays.`);
  const { data: sheet, error } = ruleset.sheetSchema.safeParse(restored);
  if (error) {
    const why = explainError(error, ruleset.sheetSchema, restored);
    return refuse(`${unit.name}’s old sheet no longer fits. ${why} Edit the sheet instead.`);
  }
  const footprint = ruleset.footprint(sheet, transaction.scene);
  if (same(footprint, unit.footprint)) transaction.put('unit', { ...unit, sheet }, unit.id);
  else if (!putAtRest(transaction, { ...unit, sheet, footprint }))
    return refuse(`That would leave no room for ${unit.name}.`);
  const but = left.length > 0 ? `, apart from what has changed again since: ${left.join('; ')}` : '';
  writeLog(transaction, { says: ['The GM takes back ', { name: notice.player }, '’s changes to ', nameOf(unit), but] });
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: `Take back ${notice.player}’s changes to ${unit.name}` };
}

/** The GM keeps a player's changes or takes them back, or turns their vehicle away. */
export function review(transaction: Transaction, sender: Sender, command: CommandOf<'review'>): Handled {
  const notice = transaction.get('notice', command.notice);
  if (!notice) return refuse('That has already been dealt with.');
  transaction.put('notice', null, notice.id);
  if (notice.kind === 'vehicle') {
    if (command.keep) return refuse(`To keep ${notice.design.name}, place it on the map.`);
    writeLog(transaction, { says: ['The GM turns away ', { name: notice.design.name }] });
    return { label: `Turn away ${notice.design.name}` };
  }
  if (notice.latest !== command.latest) return refuse(`${notice.player} has just changed more. Look again.`);
  if (!command.keep) return takeBack(transaction, sender, notice);
  return { label: `Keep ${notice.player}’s changes to ${notice.name}` };
}

import { branchOf, type Shape, valueAt } from '../../contract/schema-errors';
import type { FieldChange } from '../../store/notice';
import { capitalised } from '../../store/words';

// What differs between two sheets, field by field, under any rules.

export interface Difference extends FieldChange {
  /** No player may make it. */
  gmOnly: boolean;
  /** The person whose field it is. */
  person?: unknown;
}

interface Where {
  path: FieldChange['path'];
  names: string[];
  person?: unknown;
}

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A field with no title is the rules' own bookkeeping. */
export const isGms = ({ title, inPlay, gmOnly }: Shape): boolean => !title || !!inPlay || !!gmOnly;

/** Someone whom a player can hold. */
export const isPerson = ({ properties }: Shape): boolean => properties?.owner !== undefined;

export const nameIn = (item: unknown): unknown => valueAt(item, ['name']) ?? valueAt(item, ['label']);

/** Without the help that a form's heading may give in brackets. */
const titleOf = ({ title = '' }: Shape): string => title.replace(/ \(.*\)$/, (help) => (help.length > 14 ? '' : help));

function inWords(declared: Shape, value: unknown): string {
  const shape = branchOf(declared, value);
  if (value === null || value === undefined || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map((item) => inWords(shape.items ?? {}, item)).join(' and ');
  if (!(value instanceof Object))
    return shape.enum ? (shape.labels?.[`${value}`] ?? capitalised(`${value}`)) : `${value}`;
  const fields = Object.entries(shape.properties ?? {}).flatMap(([key, field]) => {
    const inner = valueAt(value, [key]);
    if (isGms(field) || !inner || key === 'name' || key === 'label') return [];
    return inner === true ? titleOf(field) : `${titleOf(field)} ${inWords(field, inner)}`;
  });
  return `${nameIn(value) ?? ''} (${fields.join(', ')})`.trim();
}

function difference(kind: Difference['kind'], shape: Shape, before: unknown, after: unknown, where: Where): Difference {
  const { path, names, person } = where;
  const place = valueAt(person, ['place']);
  const words = { field: names.join(', '), before: inWords(shape, before), after: inWords(shape, after) };
  const change = { kind, path, before: before ?? null, after: after ?? null, words };
  return { ...change, ...(typeof place === 'string' && { place }), person, gmOnly: false };
}

/** Whether it is nobody, and bears no mark of play. Swapping a gun that has fired for a new one would give a second shot. */
function isFreshPart(declared: Shape, item: unknown): boolean {
  const shape = branchOf(declared, item);
  const [example] = shape.examples ?? [];
  return !isPerson(shape) && !!example && !differencesIn(shape, example, item).some(({ gmOnly }) => gmOnly);
}

/** For each item of the shorter list, where it is in the longer. Their order is kept. */
function placesIn(longer: unknown[], shorter: unknown[]): number[] {
  let from = 0;
  return shorter.map((item, place) => {
    const open = longer.slice(from, longer.length - shorter.length + place + 1);
    const equal = open.findIndex((each) => same(each, item));
    from += 1 + Math.max(0, equal >= 0 ? equal : open.findIndex((each) => nameIn(each) === nameIn(item)));
    return from - 1;
  });
}

/** In an order in which they could be made one by one. */
function listDifferences(items: Shape, before: unknown[], after: unknown[], where: Where): Difference[] {
  const grows = after.length > before.length;
  const [longer, shorter] = grows ? [after, before] : [before, after];
  const kept = placesIn(longer, shorter);
  const extras = [...longer.entries()].flatMap(([index, item]): Difference[] => {
    if (kept.includes(index)) return [];
    const at = { ...where, path: [...where.path, index] };
    const change = grows ? difference('add', items, null, item, at) : difference('remove', items, item, null, at);
    return [{ ...change, gmOnly: !isFreshPart(items, item) }];
  });
  const inner = kept.flatMap((inLonger, inShorter) => {
    const [was, now] = grows ? [inShorter, inLonger] : [inLonger, inShorter];
    const name = nameIn(before[was]);
    const names = name ? [...where.names.slice(0, -1), `${name}`] : [...where.names, `no. ${now + 1}`];
    return differencesIn(items, before[was], after[now], { ...where, path: [...where.path, now], names });
  });
  return [...(grows ? extras : extras.reverse()), ...inner];
}

export function differencesIn(
  declared: Shape,
  before: unknown,
  after: unknown,
  where: Where = { path: [], names: [] },
): Difference[] {
  if (same(before, after)) return [];
  const shape = branchOf(declared, before ?? after);
  if (Array.isArray(before) && Array.isArray(after)) return listDifferences(shape.items ?? {}, before, after, where);
  // One with no fixed fields, such as a unit's conditions, is compared whole.
  if (!(before instanceof Object && after instanceof Object && shape.properties)) {
    const gmOnly = shape.type === 'object' && !isFreshPart(declared, before ?? after);
    return [{ ...difference('set', declared, before, after, where), gmOnly }];
  }
  const person = isPerson(shape) ? before : where.person;
  return Object.entries(shape.properties ?? {}).flatMap(([key, field]) => {
    const [was, now] = [valueAt(before, [key]), valueAt(after, [key])];
    const at = { path: [...where.path, key], names: [...where.names, titleOf(field) || key], person };
    const inner = differencesIn(field, was, now, at);
    return isGms(field) ? inner.map((each) => ({ ...each, gmOnly: true })) : inner;
  });
}

/** Such as "Armour, Front from 30 to 35". */
export function describeChange({ kind, words: { field, before, after } }: Pick<FieldChange, 'kind' | 'words'>): string {
  if (kind === 'set') return `${field} from ${before} to ${after}`;
  return kind === 'add' ? `${field} gains ${after}` : `${field} loses ${before}`;
}

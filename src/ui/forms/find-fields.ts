import { branchOf, type Shape, valueAt } from '../../engine/contract/schema-errors';
import type { FieldPath } from './field';

const applies = ({ only = {} }: Shape, parent: unknown): boolean =>
  Object.entries(only).every(([key, values]) => values.includes(valueAt(parent, [key])));

export function shownFields(shape: Shape, value: unknown): [string, Shape][] {
  return Object.entries(branchOf(shape, value).properties ?? {}).filter(
    ([, field]) => field.title && !field.setByWidget && applies(field, value),
  );
}

export const nameIn = (item: unknown, place: number): string =>
  String(valueAt(item, ['name']) ?? valueAt(item, ['label']) ?? `No. ${place + 1}`);

/** A part of a form, and where it is. */
export interface Place {
  shape: Shape;
  value: unknown;
  path: FieldPath;
}

/** What a group or a list holds. The items of a list have names. */
function partsOf({ shape, value, path }: Place): (Place & { name?: string })[] {
  if (shape.widget === 'extra') return [];
  if (!Array.isArray(value)) return value instanceof Object ? [{ shape, value, path }] : [];
  const { items = {} } = branchOf(shape, value);
  return value.map((item, place) => ({ shape: items, value: item, path: [...path, place], name: nameIn(item, place) }));
}

const fieldsOf = ({ shape, value, path }: Place): (Place & { key: string })[] =>
  shownFields(shape, value).map(([key, field]) => ({
    key,
    shape: field,
    value: valueAt(value, [key]),
    path: [...path, key],
  }));

/** Whether every word of a search is somewhere in these texts. */
export function matches(search: string, ...texts: (string | undefined)[]): boolean {
  const text = texts.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** A group cut down to the fields that were found. `trail` is the titles and names that lead to it. */
export type Found = Place & { trail: string[] };

/** A group or a list whose own title matches is found whole, so that it can be switched on or added to. */
export function findFields(group: Place, search: string, trail: string[] = []): Found[] {
  const fields = fieldsOf(group);
  const hits = fields.filter(({ shape }) => matches(search, ...trail, shape.title, shape.description));
  const deeper = fields
    .filter((field) => !hits.includes(field))
    .flatMap((field) =>
      partsOf(field).flatMap((part) =>
        findFields(part, search, [...trail, field.shape.title ?? '', ...(part.name ? [part.name] : [])]),
      ),
    );
  if (hits.length === 0) return deeper;
  const properties = Object.fromEntries(hits.map(({ key, shape }) => [key, { ...shape, inPlay: false }]));
  return [{ shape: { type: 'object', properties }, value: group.value, path: group.path, trail }, ...deeper];
}

/** Of a longer list, such as a ship's company, the rest are left to the search. */
const MAX_OFTEN_ITEMS = 6;

/** The fields that a ruleset marks as `often`. One in a list is titled with its item's name. */
export function oftenFields(group: Place, owner?: string): Place[] {
  return fieldsOf(group).flatMap((field) => {
    const { often, title, maxItems } = field.shape;
    if (often === undefined)
      return partsOf(field)
        .slice(0, MAX_OFTEN_ITEMS)
        .flatMap((part) => oftenFields(part, (maxItems !== 1 && part.name) || owner));
    if (often !== true && !valueAt(group.value, [often])) return [];
    const shape = { ...field.shape, title: owner ? `${owner}: ${title}` : title };
    return [{ shape, value: field.value, path: field.path }];
  });
}

/** The rest of the form. A list's items keep all their fields, since `oftenFields` does not take every item. */
export function withoutOften(shape: Shape): Shape {
  const { properties, oneOf, anyOf, often } = shape;
  if (often === true) return { ...shape, title: undefined };
  return {
    ...shape,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, withoutOften(field)])),
    }),
    ...(oneOf && { oneOf: oneOf.map(withoutOften) }),
    ...(anyOf && { anyOf: anyOf.map(withoutOften) }),
  };
}

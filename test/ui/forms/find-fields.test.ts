import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { flag, often, onlyFor, text, whole } from '../../../src/engine/contract/fields';
import { shapeOf, valueAt } from '../../../src/engine/contract/schema-errors';
import { RULESETS } from '../../../src/rules/registry';
import { findFields, oftenFields, shownFields, withoutOften } from '../../../src/ui/forms/find-fields';

const gun = z.object({
  name: text('Name'),
  clip: whole('Clip', 0, 9),
  loaded: often(whole('Loaded', 0, 9, 'Ammo left'), 'clip'),
});
const shape = shapeOf(
  z.object({
    dents: often(whole('Dents', 0, 9)),
    flies: flag('Flies'),
    ceiling: onlyFor('flies', [true], whole('Ceiling', 0, 9)),
    guns: z.array(gun).meta({ title: 'Guns' }),
    cargo: z.array(gun).meta({ title: 'Cargo' }),
  }),
);
const guns = [
  { name: 'Laser', clip: 0, loaded: 0 },
  { name: 'Cannon', clip: 4, loaded: 3 },
];
const truck = { shape, value: { dents: 1, flies: false, ceiling: 0, guns, cargo: [] }, path: [] };
const pathsFound = (form, search) =>
  findFields(form, search).flatMap((group) =>
    shownFields(group.shape, group.value).map(([key]) => [...group.path, key].join('.')),
  );

test.each([
  ['LOAD', ['guns.0.loaded', 'guns.1.loaded']],
  ['ammo cannon', ['guns.1.loaded']],
  ['cargo', ['cargo']],
  ['ceiling', []],
  ['(', []],
])('a search for %s finds %j', (search, paths) => {
  expect(pathsFound(truck, search)).toEqual(paths);
});

test('the most used fields are named for their item, and leave the rest of the form', () => {
  expect(oftenFields(truck).map(({ shape, value }) => [shape.title, value])).toEqual([
    ['Dents', 1],
    ['Cannon: Loaded', 3],
  ]);
  expect(shownFields(withoutOften(shape), truck.value).map(([key]) => key)).toEqual(['flies', 'guns', 'cargo']);
});

function leavesOf(shape, value, path = []) {
  return shownFields(shape, value).flatMap(([key, field]) => {
    const inner = valueAt(value, [key]);
    if (Array.isArray(inner)) return inner.flatMap((item, place) => leavesOf(field.items, item, [...path, key, place]));
    return inner instanceof Object ? leavesOf(field, inner, [...path, key]) : [[field.title, [...path, key].join('.')]];
  });
}

describe.each(RULESETS)('$id', ({ sheetSchema, templates }) => {
  const forms = templates.map(({ sheet }) => ({ shape: shapeOf(sheetSchema), value: sheet, path: [] }));

  test('every template has fields that come first', () => {
    for (const form of forms) expect(oftenFields(form)).not.toHaveLength(0);
  });

  test('every field of the largest template is found by its title', () => {
    const [form] = forms.toSorted((a, b) => leavesOf(b.shape, b.value).length - leavesOf(a.shape, a.value).length);
    for (const [title, path] of leavesOf(form.shape, form.value))
      expect(
        pathsFound(form, title).some((found) => `${path}.`.startsWith(`${found}.`)),
        path,
      ).toBe(true);
  });
});

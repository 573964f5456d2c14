import type { Design, Unit } from '../../../world/unit';
import { dryRuns } from '../../contract/dry-run';
import { unitFrom } from '../../contract/new-unit';
import type { Ruleset } from '../../contract/ruleset';
import { branchOf, type Shape, shapeOf, valueAt } from '../../contract/schema-errors';
import { seededStreams } from '../../store/dice';
import { MAX_GAME_DESIGNS, type NamedGame } from '../../store/named-game';
import { type Reader, State } from '../../store/state';
import { MAX_AMOUNT } from '../../store/verb';
import { freshSheet } from '../encounters/travelling-sheet';
import { openStarter } from './open';

// Units that are on no table.

/** What `crew.seated` writes into a sheet. Two units with the same places would be played as one. */
const SEATING: readonly string[] = ['place', 'owner'];

function unseated(declared: Shape, value: unknown): unknown {
  const { items = {}, properties = {} } = branchOf(declared, value);
  if (Array.isArray(value)) return value.map((item) => unseated(items, item));
  if (!(value instanceof Object)) return value;
  const fields = Object.entries(value).flatMap(([key, inner]) => {
    const field = properties[key] ?? {};
    if (field.title || !SEATING.includes(key)) return [[key, unseated(field, inner)]];
    return field.anyOf || Array.isArray(field.type) ? [[key, null]] : [];
  });
  return Object.fromEntries(fields);
}

/**
 * Ruling: a unit keeps its damage and its speed, so that it can go on at another table. Its players, its turn and the
 * conditions that it was given stay behind.
 */
export function designOf({ sheetSchema, templates }: Ruleset, { name, art, sheet }: Design): Design {
  const { conditions: _, ...free } = unseated(shapeOf(sheetSchema), sheet) as Record<string, unknown>;
  const rested = templates.map((template) => ({ ...free, turn: valueAt(template.sheet, ['turn']) }));
  return { name, art, sheet: rested.find((each) => each.turn && sheetSchema.safeParse(each).success) ?? free };
}

/** Mended, and at a standstill. */
function asNew(view: Reader, ruleset: Ruleset, unit: Unit): Unit {
  const [{ unit: mended }] = dryRuns(view, ruleset, unit, { kind: 'heal', amount: MAX_AMOUNT });
  return { ...mended, sheet: freshSheet(view, ruleset, mended, 0) };
}

/**
 * The house rules, with the designs of the table's game and one of each kind of unit, as new. A unit takes the place of
 * the design that has its name, since it has the GM's latest numbers. One that differs only in name from another is left out.
 */
export function gameOfTable(ruleset: Ruleset, view: Reader): NamedGame {
  const { house, named } = view.game;
  const designs = new Map(named?.designs.map((design) => [design.name, design]));
  const kindOf = (design: Design): string =>
    JSON.stringify([design.art, ruleset.sheetSchema.parse(designOf(ruleset, design).sheet)]);
  const kinds = new Set(named?.designs.map(kindOf));
  for (const unit of view.all('unit').toSorted((a, b) => a.name.localeCompare(b.name))) {
    const design = designOf(ruleset, asNew(view, ruleset, unit));
    if (!kinds.has(kindOf(design))) designs.set(design.name, design);
    kinds.add(kindOf(design));
  }
  return { name: named?.name ?? 'My game', house, designs: [...designs.values()].slice(0, MAX_GAME_DESIGNS) };
}

/** Gives the line that goes under a design's name in a list: the one that its card would have on open ground. */
export function describer(ruleset: Ruleset, house = ruleset.defaultHouse): (design: Design) => string {
  const [grid = 'square'] = ruleset.grids;
  const [scale = 'm'] = ruleset.scales;
  const scene = {
    name: '',
    grid,
    scale,
    width: 40,
    height: 40,
    ground: 'grass',
    seed: 0,
    ...ruleset.usualMap?.(house),
  } as const;
  const view = new State(openStarter(ruleset, { scene, features: [], units: [] }, seededStreams(0)));
  const placing = { id: '', name: '', side: 'party', colour: 'sky', at: { x: 0, y: 0, heading: 0 } } as const;
  return (template) => ruleset.card(view, unitFrom(view, ruleset, { ...placing, template })).subtitle;
}

/** A named item of some design, such as a weapon or one of the crew. */
export interface Spare {
  from: string;
  item: unknown;
}

const sortOf = ({ items }: Shape): string => JSON.stringify(items);

/** Gives the items of these designs that would fit a list, each once. */
export function sparesIn({ sheetSchema }: Ruleset, designs: readonly Design[]): (list: Shape) => Spare[] {
  const sorts = new Map<string, Map<string, Spare>>();
  const gather = (from: string, declared: Shape, value: unknown): void => {
    const shape = branchOf(declared, value);
    for (const [key, field] of Object.entries(shape.properties ?? {})) gather(from, field, valueAt(value, [key]));
    if (!Array.isArray(value)) return;
    const sort = sortOf(shape);
    const spares = sorts.get(sort) ?? new Map<string, Spare>();
    sorts.set(sort, spares);
    for (const item of value) {
      const json = JSON.stringify(item);
      if (valueAt(item, ['name']) && !spares.has(json)) spares.set(json, { from, item });
      gather(from, shape.items ?? {}, item);
    }
  };
  for (const { name, sheet } of designs) gather(name, shapeOf(sheetSchema), sheet);
  return (list) => [...(sorts.get(sortOf(list))?.values() ?? [])];
}

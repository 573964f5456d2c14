import { z } from 'zod';
import { type Colour, MAX_NAME_LETTERS, type Order, type Side, sideSchema, type Unit } from './unit';

export const MAX_SIDES = 8;

export const SHAPES = ['circle', 'diamond', 'ring', 'square', 'triangle', 'star', 'cross', 'crescent'] as const;
export type Shape = (typeof SHAPES)[number];

export const sideEntrySchema = z.strictObject({
  id: sideSchema,
  name: z.string().trim().min(1).max(MAX_NAME_LETTERS),
  shape: z.enum(SHAPES),
  /** Hostility is mutual, so each of these names this side in turn. */
  hostileTo: z.array(sideSchema).max(MAX_SIDES),
});

export type SideEntry = z.infer<typeof sideEntrySchema>;
export type Sides = readonly SideEntry[];

/** Every encounter has these, under whatever names. */
export const DEFAULT_SIDES: Sides = [
  { id: 'party', name: 'Party', shape: 'circle', hostileTo: ['foe'] },
  { id: 'foe', name: 'Foe', shape: 'diamond', hostileTo: ['party'] },
  { id: 'neutral', name: 'Neutral', shape: 'ring', hostileTo: [] },
];

export const isDefaultSide = (side: Side): boolean => DEFAULT_SIDES.some(({ id }) => id === side);

const USUAL_COLOURS = new Map<Side, Colour>([
  ['party', 'sky'],
  ['foe', 'coral'],
  ['neutral', 'steel'],
]);

const SHAPE_COLOURS: Partial<Record<Shape, Colour>> = {
  triangle: 'plum',
  star: 'lime',
  cross: 'cobalt',
  crescent: 'bronze',
};

/** A further side's goes with its shape, since its place in the list would tell players of sides that they have not seen. */
export const colourOfSide = ({ id, shape }: Pick<SideEntry, 'id' | 'shape'>): Colour =>
  USUAL_COLOURS.get(id) ?? SHAPE_COLOURS[shape] ?? 'white';

/** Any view of an encounter. */
export interface WithSides {
  readonly sides: Sides;
}

export const sidesOf = (view: WithSides): Sides => view.sides;

export const rankOf = ({ sides }: WithSides, side: Side): number => sides.findIndex(({ id }) => id === side);

export const hasSide = ({ sides }: WithSides, side: Side): boolean => sides.some(({ id }) => id === side);

/** A side that the view lacks, as one that was deleted, is nobody's enemy. */
export const sideOf = ({ sides }: WithSides, side: Side): SideEntry =>
  sides.find(({ id }) => id === side) ?? { id: side, name: 'Unknown side', shape: 'ring', hostileTo: [] };

/** Names that differ only in their capitals are the same name. */
export const sideCalled = ({ sides }: WithSides, name: string): SideEntry | undefined =>
  sides.find((side) => side.name.toLowerCase() === name.toLowerCase());

/** One side more. If its shape is taken, or it has none, it gets the first that is free. */
export function withSide(sides: Sides, side: Omit<SideEntry, 'shape'> & { shape?: Shape }): Sides {
  const free = SHAPES.filter((shape) => sides.every((other) => other.shape !== shape));
  const shape = free.find((each) => each === side.shape) ?? (free[0] as Shape);
  const added: Sides = [...sides, { id: side.id, name: side.name, shape, hostileTo: [] }];
  return side.hostileTo.reduce((all, other) => withHostility(all, side.id, other, true), added);
}

export const withoutSide = (sides: Sides, gone: Side): Sides =>
  sides
    .filter(({ id }) => id !== gone)
    .map((side) => ({ ...side, hostileTo: side.hostileTo.filter((id) => id !== gone) }));

const isMutual = (sides: Sides): boolean =>
  sides.every(({ id, hostileTo }) => hostileTo.every((other) => other !== id && areHostile({ sides }, other, id)));

export const sidesSchema = z
  .array(sideEntrySchema)
  .max(MAX_SIDES)
  .refine(
    (sides) => DEFAULT_SIDES.every(({ id }, index) => sides[index]?.id === id),
    'the first three sides must be party, foe and neutral',
  )
  .refine((sides) => new Set(sides.map(({ id }) => id)).size === sides.length, 'two sides have the same id')
  .refine(isMutual, 'a side is hostile to one that is missing, or is not hostile to it');

// A side settles three separate things. Ask about the one that is meant, and do not compare sides.

interface Sided {
  side: Side;
}

/** For sorting units: the party, the neutrals and the foes, and then the further sides. */
export function bySide(view: WithSides): (a: Sided, b: Sided) => number {
  const placeOf = (unit: Sided): number => (isNeutral(unit) ? 0.5 : rankOf(view, unit.side));
  return (a, b) => placeOf(a) - placeOf(b);
}

// Who is hostile to whom.

export const areHostile = (view: WithSides, a: Side, b: Side): boolean => sideOf(view, a).hostileTo.includes(b);

/** Both ways. A side is never hostile to itself, or to one that is not there. */
export function withHostility(sides: Sides, a: Side, b: Side, hostile: boolean): Sides {
  if (a === b || !hasSide({ sides }, a) || !hasSide({ sides }, b)) return sides;
  return sides.map((side) => {
    if (side.id !== a && side.id !== b) return side;
    const other = side.id === a ? b : a;
    const hostileTo = sides.map(({ id }) => id).filter((id) => (id === other ? hostile : side.hostileTo.includes(id)));
    return { ...side, hostileTo };
  });
}

/** Unlike any other unit, it can be made someone's enemy by an order. */
export const isNeutral = ({ side }: Sided): boolean => side === 'neutral';

/** Whether an order starts a fight, as against keeping out of one. */
export const isHostileOrder = ({ kind, holdsFire }: Order): boolean =>
  kind === 'ram' || (!holdsFire && (kind === 'attack' || kind === 'pursue'));

/** Whether an order's target is someone to go for. An escort's is not. */
export const goesForTarget = (kind: Order['kind']): boolean => ['attack', 'pursue', 'ram', 'hold'].includes(kind);

/** Whether its order keeps it from any attack that is made without asking, such as a reaction. */
export const holdsFire = ({ order }: Pick<Unit, 'order'>): boolean =>
  order !== undefined && (order.holdsFire === true || order.kind === 'flee' || order.kind === 'traffic');

/** A neutral is against the unit that it is ordered to attack, or with no target named, against every other side. */
function isOrderedAgainst(unit: Unit, other: Unit): boolean {
  const { order } = unit;
  if (!isNeutral(unit) || !order || !isHostileOrder(order)) return false;
  return order.target === undefined ? !isNeutral(other) : order.target === other.id;
}

export const areEnemies = (view: WithSides, a: Unit, b: Unit): boolean =>
  areHostile(view, a.side, b.side) || isOrderedAgainst(a, b) || isOrderedAgainst(b, a);

/** Two units may be neither friends nor enemies, as are those of two sides at peace. */
export const areFriends = (a: Unit, b: Unit): boolean =>
  a.side === b.side && !isOrderedAgainst(a, b) && !isOrderedAgainst(b, a);

/** The neutrals, and any further side that is hostile to nobody. They are there for the others to fight round. */
export const isBystander = (view: WithSides, { side }: Sided): boolean =>
  isNeutral({ side }) || (!isDefaultSide(side) && sideOf(view, side).hostileTo.length === 0);

/** A bystander takes part in a fight only if it is someone's enemy. */
export const isCombatant = (view: WithSides, unit: Unit, units: readonly Unit[]): boolean =>
  !isBystander(view, unit) || units.some((other) => areEnemies(view, unit, other));

/** The sides that these units fight for. The party comes first, so a win that it shares is counted as its own. */
export const sidesAmong = (view: WithSides, units: readonly Unit[]): Sides =>
  view.sides.filter(({ id }) => units.some((unit) => unit.side === id && !isBystander(view, unit)));

// Who plays it.

/** The players' own units go with them from one encounter to the next, and are the ones that race in a chase. */
export const belongsToPlayers = ({ side }: Sided): boolean => side === 'party';

/** Whether a seat that plays for a whole side, as the autopilot does, plays this unit. */
export const playsFor = (side: Side | undefined, unit: Sided): boolean => side === unit.side;

// Whose sight is shared.

/** Whether a side sees this unit wherever it is, and all that it sees. */
export const sharesSight = (side: Side | undefined, unit: Sided): boolean => side === unit.side;

/** The players see it wherever it is, and it lifts the fog for them. */
export const sharesPlayersSight = (unit: Sided): boolean => sharesSight('party', unit);

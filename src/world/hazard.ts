import { z } from 'zod';
import { type Cell, type Grid, sameCell } from '../geometry/grid';
import type { Point } from '../geometry/point';
import { boxAround } from '../geometry/polygon';
import { encloses } from '../geometry/ring';
import { conditionSchema } from './condition';

// A hazard is ground that does something to whatever drives on it.

export const HAZARDS = [
  'mud',
  'sand',
  'shallows',
  'deep-water',
  'oil',
  'ice',
  'fire',
  'spikes',
  'mines',
  'pit',
] as const;
export type HazardStyle = (typeof HAZARDS)[number];

export const MAX_STEP_COST = 4;

/** In cells. */
export const MAX_HAZARD_ACROSS = 100;

const MAX_SPENT = 10_000;

const damageSchema = z.strictObject({
  dice: z.int().min(0).max(20).meta({ title: 'Dice' }),
  sides: z.int().min(2).max(100).meta({ title: 'Sides' }),
  bonus: z.int().min(0).max(500).meta({ title: 'Plus' }),
  ignoresArmour: z.boolean().meta({ title: 'Ignores armour' }),
});

export type HazardDamage = z.infer<typeof damageSchema>;

/** Each style has some of these. A number that is left out is the usual one for the table's rules: see `withNumbers`. */
export const hazardFields = {
  style: z.enum(HAZARDS),
  name: z.string().min(1).max(60).meta({ title: 'Name' }),
  /** It is sent to the GM alone, until someone drives into it. */
  hidden: z.boolean().optional().meta({ title: 'Hidden from players' }),
  /** For mud, sand and shallows. */
  cost: z.int().min(2).max(MAX_STEP_COST).optional().meta({ title: 'A step counts as' }),
  /** For oil and ice. */
  modifier: z.int().min(-100).max(100).optional().meta({ title: 'Control test modifier' }),
  /** For fire, spikes, mines and pits. */
  damage: damageSchema.optional().meta({ title: 'Damage' }),
  slows: z.boolean().optional().meta({ title: 'Halves its speed' }),
  condition: conditionSchema.optional().meta({ title: 'Condition' }),
  /** For mines: a point in each cell whose mine has gone off. Players are not sent one that went off `unseen`. */
  spent: z
    .array(z.strictObject({ x: z.number(), y: z.number(), unseen: z.literal(true).optional() }))
    .max(MAX_SPENT)
    .optional(),
  /** For deep water: it has built sides, as in a dock. Any `rails` run along the first side of its outline. */
  quay: z.enum(['plain', 'rails']).optional(),
  /** The side that dropped it, which alone knows of it while it is hidden. */
  droppedBy: z.string().max(100).optional(),
};

type Fields = z.infer<z.ZodObject<typeof hazardFields>>;

export type Hazard = Fields & { id: string; kind: 'hazard'; outline: Point[] };

export type HazardEffect = 'slow' | 'deep' | 'slippery' | 'harmful';

// biome-ignore format: a table
const STYLES: Record<HazardStyle, [name: string, effect: HazardEffect]> = {
  mud:          ['Mud',           'slow'],
  sand:         ['Sand',          'slow'],
  shallows:     ['Shallow water', 'slow'],
  'deep-water': ['Deep water',    'deep'],
  oil:          ['Oil',           'slippery'],
  ice:          ['Ice',           'slippery'],
  fire:         ['Fire',          'harmful'],
  spikes:       ['Spikes',        'harmful'],
  mines:        ['Mines',         'harmful'],
  pit:          ['Pit',           'harmful'],
};

/** A quay's striped edge says where the water is, so a basin has no outline. */
export const isBasin = ({ style, quay, hidden }: Hazard): boolean =>
  style === 'deep-water' && quay !== undefined && !hidden;

export const effectOf = ({ style }: Pick<Hazard, 'style'>): HazardEffect => STYLES[style][1];

/** It has the usual numbers, whatever the rules, until it is given its own. */
export function newHazard(
  style: HazardStyle,
  outline: readonly Point[],
  own: Partial<Fields> = {},
): Omit<Hazard, 'id'> {
  return { kind: 'hazard', style, name: STYLES[style][0], outline: [...outline], ...own };
}

export function fitsAHazard(outline: readonly Point[]): boolean {
  const { left, top, right, bottom } = boxAround(outline);
  return Math.max(right - left, bottom - top) <= MAX_HAZARD_ACROSS;
}

const USUAL_STEP_COST = 2;

/** How many cells a step into it counts as. */
export const stepCostOf = (hazard: Pick<Hazard, 'style' | 'cost'>): number =>
  effectOf(hazard) === 'slow' ? (hazard.cost ?? USUAL_STEP_COST) : 1;

/** A cell is in a hazard if its centre is, unless its mine is spent. */
export const coversCell = ({ outline, spent }: Hazard, grid: Grid, cell: Cell): boolean =>
  encloses(outline, grid.centre(cell)) && !spent?.some((point) => sameCell(grid.cellAt(point), cell));

/** What hazards need to know of a ruleset's numbers. */
export interface HazardScale {
  /** The damage of a mine. */
  blast: Omit<HazardDamage, 'ignoresArmour'>;
  /** Damage that hurts a little when no armour counts against it. */
  graze: Omit<HazardDamage, 'ignoresArmour'>;
  /** The modifier that makes a test one step harder. */
  harder: number;
}

function usualNumbers(style: HazardStyle, { blast, graze, harder }: HazardScale): Partial<Fields> {
  if (style === 'oil' || style === 'ice') return { modifier: style === 'ice' ? harder : 0 };
  if (style === 'mines') return { damage: { ...blast, ignoresArmour: false } };
  if (style === 'pit') return { damage: { ...blast, ignoresArmour: false }, slows: true };
  if (style === 'fire') return { damage: { ...graze, ignoresArmour: true } };
  if (style === 'spikes') return { damage: { ...graze, ignoresArmour: true }, slows: true };
  return style === 'deep-water' ? {} : { cost: USUAL_STEP_COST };
}

/** With each number that its style has, and that the GM has not set, filled in. */
export const withNumbers = <Each extends Pick<Hazard, 'style'>>(
  hazard: Each,
  scale: HazardScale,
): Each & Partial<Fields> => ({
  ...usualNumbers(hazard.style, scale),
  ...hazard,
});

/** Such as "3d10+10". */
export const describeDamage = ({ dice, sides, bonus, ignoresArmour }: HazardDamage): string =>
  [dice > 0 && `${dice}d${sides}`, bonus > 0 && bonus].filter(Boolean).join('+') +
  (ignoresArmour ? ' damage, past armour' : ' damage');

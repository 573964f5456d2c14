import { z } from 'zod';

// Real lengths, for rules that leave it to the GM to say what a cell is.

export const LENGTH_UNITS = ['feet', 'yards', 'metres', 'inches'] as const;
export type LengthUnit = (typeof LENGTH_UNITS)[number];

export const UNIT_SYMBOLS: Record<LengthUnit, string> = { feet: 'ft', yards: 'yd', metres: 'm', inches: 'in' };

const METRES_IN: Record<LengthUnit, number> = { feet: 0.3048, yards: 0.9144, metres: 1, inches: 0.0254 };

export const CELL_LENGTH = { min: 0.1, max: 1000 };
const BAD_LENGTH = `The length of a cell must be from ${CELL_LENGTH.min} to ${CELL_LENGTH.max}`;

export const measureSchema = z.strictObject({
  length: z
    .number(BAD_LENGTH)
    .min(CELL_LENGTH.min, BAD_LENGTH)
    .max(CELL_LENGTH.max, BAD_LENGTH)
    .meta({ title: 'A cell is' }),
  unit: z.enum(LENGTH_UNITS, 'A cell is in feet, yards, metres or inches').meta({ title: 'Unit' }),
  /** In cells. Hexes have no diagonals. */
  diagonal: z
    .literal([1, 1.5], 'A diagonal counts 1 or 1.5')
    .meta({ title: 'A diagonal is', labels: { 1: '1 cell', 1.5: '1.5 cells' } }),
});

export type Measure = z.infer<typeof measureSchema>;

export function whyNotAMeasure(measure: unknown): string | null {
  const [issue] = measureSchema.safeParse(measure).error?.issues ?? [];
  return issue ? `${issue.message}.` : null;
}

/** Without the dust of floating point, so that 15 feet is exactly 5 yards and may safely be rounded up or down. */
export const tidy = (amount: number): number => Number(amount.toPrecision(12));

export const convertLength = (amount: number, from: LengthUnit, to: LengthUnit): number =>
  tidy((amount * METRES_IN[from]) / METRES_IN[to]);

/** A toy car of 3 inches is a real one of 4.5 metres. */
const METRES_AN_INCH_STANDS_FOR = 1.5;

/** What a length is in the world of the game, where scenery and heights are. Ruling: inches are those of a model. */
export const metresFor = (amount: number, unit: LengthUnit): number =>
  unit === 'inches' ? amount * METRES_AN_INCH_STANDS_FOR : convertLength(amount, unit, 'metres');

/** To two decimal places at most. */
export const roundLength = (amount: number): number => Math.round(amount * 100) / 100;

/** Such as "60 ft". */
export const lengthInWords = (amount: number, unit: LengthUnit): string =>
  `${roundLength(amount)} ${UNIT_SYMBOLS[unit]}`;

import { z } from 'zod';

// The fields of a sheet. A field with a title appears in the GM's forms.

export const whole = (title: string, min: number, max: number, description?: string): z.ZodInt =>
  z.int().min(min).max(max).meta({ title, description });

/** A real length or a speed, in the `unit` of the sheet or the house rules that it is part of. */
export const distanceField = (title: string, description?: string, min = 0): z.ZodNumber =>
  z.number().min(min).max(10_000).meta({ title, description, distance: true });

export const text = (title: string): z.ZodString => z.string().trim().min(1).max(40).meta({ title });

export const flag = (title: string): z.ZodBoolean => z.boolean().meta({ title });

export function choice<const Value extends string>(
  title: string,
  values: readonly Value[],
  labels?: Partial<Record<Value, string>>,
): z.ZodEnum<{ [Each in Value]: Each }> {
  return z.enum(values).meta({ title, labels });
}

/** `example` is what a new item starts as. */
export const listField = <Item extends z.ZodType>(
  title: string,
  item: Item,
  example: z.input<Item>,
  max: number,
  min = 0,
): z.ZodArray<Item> =>
  z
    .array(item.meta({ ...item.meta(), examples: [example] }))
    .min(min)
    .max(max)
    .meta({ title });

/** It is null until it is rolled. `most` bounds it either way. */
export const initiativeField = (most: number, example: number): z.ZodNullable<z.ZodInt> =>
  z
    .int()
    .min(-most)
    .max(most)
    .nullable()
    .meta({ title: 'Initiative', examples: [example] });

/** Marks a field as a record of play, such as damage. Forms fold these away from the design. */
export const inPlay = <Schema extends z.ZodType>(schema: Schema): Schema =>
  schema.meta({ ...schema.meta(), inPlay: true });

/** Keeps a field from players who may edit their sheets, though forms show it with the design. */
export const gmOnly = <Schema extends z.ZodType>(schema: Schema): Schema =>
  schema.meta({ ...schema.meta(), gmOnly: true });

/** Forms show the field only while `field`, beside it, has one of these values. */
export const onlyFor = <Schema extends z.ZodType>(field: string, values: readonly unknown[], schema: Schema): Schema =>
  schema.meta({ ...schema.meta(), only: { [field]: values } });

/** A unit's form has the field at its top. With `needs`, only while that field, beside it, is not 0. */
export const often = <Schema extends z.ZodType>(schema: Schema, needs?: string): Schema =>
  schema.meta({ ...schema.meta(), often: needs ?? true });

/** Forms offer the names in the list `from`, at the top of the form. `none` is the choice that leaves it empty. */
export const picking = <Schema extends z.ZodType>(from: string, none: string, schema: Schema, other?: string): Schema =>
  schema.meta({ ...schema.meta(), picks: { from, none, other } });

export const GRID_NAMES = { square: 'Squares', 'flat-hex': 'Flat-topped hexes', 'pointy-hex': 'Pointy hexes' };

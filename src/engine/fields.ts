import { z } from 'zod';

// The fields of a sheet. A field with a title appears in the GM's forms.

export const whole = (title: string, min: number, max: number, description?: string): z.ZodInt =>
  z.int().min(min).max(max).meta({ title, description });

export const text = (title: string): z.ZodString => z.string().trim().min(1).max(40).meta({ title });

export const flag = (title: string): z.ZodBoolean => z.boolean().meta({ title });

export function choice<const Value extends string>(
  title: string,
  values: readonly Value[],
  labels?: Partial<Record<Value, string>>,
): z.ZodEnum<{ [Each in Value]: Each }> {
  return z.enum(values).meta({ title, labels });
}

import { z } from 'zod';

export type Path = readonly PropertyKey[];

/** Some of a group's fields, by their keys. Without a title, they have no heading. */
export interface FormSection {
  title?: string;
  fields: string[];
  /** It starts folded, with these words after its title, or if they are empty, the titles of its fields. */
  folded?: string;
  /** Shown above its fields. */
  note?: string;
  /** Headings within it. */
  parts?: FormSection[];
}

/** The parts of JSON Schema that forms and error messages read. */
export interface Shape {
  type?: string | string[];
  title?: string;
  description?: string;
  const?: unknown;
  enum?: (string | number)[];
  /** Labels for the values of `enum`, where the value itself will not do. */
  labels?: Record<string, string>;
  /** It is a length, which a scene with a measure shows in its own unit. */
  counts?: 'cells' | 'metres';
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  /** For a list: a form adds no item to it, and removes none. */
  fixed?: boolean;
  /** A value for a new item, or for a field that was null. With several, a list offers the choice. */
  examples?: unknown[];
  /** It records play, such as damage, so forms keep it apart from the design. */
  inPlay?: boolean;
  /** It is among the most used, so a unit's form has it first: always, or while the field named is not 0. */
  often?: true | string;
  /** No player may change it. Nor may they change what is `inPlay`. */
  gmOnly?: boolean;
  /** It is shown only while each of these fields beside it has one of the values listed. */
  only?: Record<string, unknown[]>;
  /** For an item of a list: the fields that are still shown when it is folded. */
  brief?: string[];
  /** It is a real length, in the `unit` of the sheet, or in that of the house rules' `measure`. */
  distance?: boolean;
  /** It is dice as text, such as 1d20+Aim, which its schema checks. */
  dice?: boolean;
  /** It is the name of an item in a list at the top of the form. `none` and `other` word the choices besides those. */
  picks?: { from: string; none: string; other?: string };
  /** For a group: how its fields are ordered and headed. */
  sections?: FormSection[];
  /** For a group: its fields are shown among their neighbours, with no heading. */
  inline?: boolean;
  /** It has a control of its own: for the GM's words and a condition, for a table with a row for each roll, or for a route's legs. */
  widget?: 'extra' | 'table' | 'legs';
  /** The control of a field beside it sets it, so it is not shown. */
  setByWidget?: boolean;
  properties?: Record<string, Shape>;
  items?: Shape;
  oneOf?: Shape[];
  anyOf?: Shape[];
}

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? (z.toJSONSchema(schema, { io: 'input' }) as Shape);
  shapes.set(schema, shape);
  return shape;
}

/** The branch of a union that a value belongs to. For a field that may be null, the branch that is not. */
export function branchOf(shape: Shape, value: unknown): Shape {
  const fits = ({ type, properties = {} }: Shape): boolean =>
    type !== 'null' &&
    Object.entries(properties).every(
      ([key, field]) => field.const === undefined || field.const === valueAt(value, [key]),
    );
  const { oneOf, anyOf, ...rest } = shape;
  return { ...(oneOf ?? anyOf)?.find(fits), ...rest };
}

export function valueAt(value: unknown, path: Path): unknown {
  const hasField = (at: unknown, key: PropertyKey): at is object =>
    at instanceof Object && Array.isArray(at) === (typeof key === 'number') && Object.hasOwn(at, key);
  return path.reduce<unknown>((at, key) => (hasField(at, key) ? Reflect.get(at, key) : undefined), value);
}

/** Whether a value has this field, or its schema lets it be added. */
export function hasFieldAt(schema: z.ZodType, value: unknown, path: Path): boolean {
  if (valueAt(value, path) !== undefined) return true;
  const shape = path.reduce<Shape | undefined>((outer, key, depth) => {
    const parent = valueAt(value, path.slice(0, depth));
    if (!outer || !(parent instanceof Object)) return undefined;
    const { items, properties } = branchOf(outer, parent);
    return typeof key === 'number' ? items : (valueAt(properties, [key]) as Shape | undefined);
  }, shapeOf(schema));
  return shape?.title !== undefined && typeof path.at(-1) === 'string';
}

/** A field's name as the form shows it, such as "Armour, Front". */
export function titleAt(schema: z.ZodType, value: unknown, path: Path): string {
  let shape = shapeOf(schema);
  return path
    .map((key, depth) => {
      const parent = branchOf(shape, valueAt(value, path.slice(0, depth)));
      shape = (typeof key === 'number' ? parent.items : parent.properties?.[String(key)]) ?? {};
      return typeof key === 'number' ? `no. ${key + 1}` : (shape.title ?? String(key));
    })
    .join(', ');
}

/** Something wrong with a value, in words that name the field. */
export interface FieldError {
  path: Path;
  text: string;
  /** Each field is in range by itself, but together they break a rule. */
  ofRule: boolean;
}

export function errorsIn(schema: z.ZodType, value: unknown): FieldError[] {
  return (schema.safeParse(value).error?.issues ?? []).map((issue) => ({
    path: issue.path,
    text: explainIssue(issue, schema, value),
    ofRule: issue.code === 'custom',
  }));
}

/** The first thing wrong with a value, naming the field. */
export function explainError({ issues: [issue] }: z.ZodError, schema: z.ZodType, value: unknown): string {
  return issue ? explainIssue(issue, schema, value) : 'That value is not allowed.';
}

function explainIssue(issue: z.core.$ZodIssue, schema: z.ZodType, value: unknown): string {
  const field = titleAt(schema, value, issue.path) || 'That';
  if (issue.code === 'too_small' && issue.origin === 'string') return `${field} cannot be empty.`;
  if (issue.code === 'too_small' && issue.origin === 'array')
    return `${field}: there must be at least ${issue.minimum}.`;
  if (issue.code === 'too_small') return `${field} must be at least ${issue.minimum}.`;
  if (issue.code === 'too_big' && issue.origin === 'string') return `${field} is over ${issue.maximum} characters.`;
  if (issue.code === 'too_big') return `${field} must be at most ${issue.maximum}.`;
  if (issue.code === 'invalid_type' && issue.expected === 'int') return `${field} must be a whole number.`;
  if (issue.code === 'invalid_type' && issue.expected === 'number') return `${field} needs a number.`;
  return `${field}: ${issue.message}.`;
}

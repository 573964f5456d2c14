import { z } from 'zod';
import type { Ruleset, Rulesets } from '../engine/contract/ruleset';
import { explainError } from '../engine/contract/schema-errors';
import { type Refusal, refuse } from '../engine/store/refusal';
import { pictureIn } from '../world/art';
import { type Design, designSchema } from '../world/unit';
import { HEADING, isJsonFile, readJsonFile, writeJsonFile } from './json-file';
import { upgradeDesign } from './upgrade';

// One vehicle or pedestrian as JSON.

const FORMAT = { noun: 'vehicle', maxMb: 10 } as const;

export interface FiledDesign {
  design: Design;
  /** The file of its token's picture, if it has one of its own. */
  picture: Uint8Array | null;
}

export interface VehicleFile extends FiledDesign {
  ruleset: Ruleset;
}

/** The rest is checked once it has been upgraded. */
export const filedDesignSchema = z.looseObject({ picture: z.base64({ error: 'it is not base64' }).optional() });

const envelope = filedDesignSchema.extend(HEADING);

export const isVehicleFile = (bytes: Uint8Array): boolean => isJsonFile(FORMAT, bytes);

export const rulesNamed = (rulesets: Rulesets, wanted: string): Ruleset | Refusal =>
  rulesets.find(({ id }) => id === wanted) ?? refuse(`This Hexroad has no rules called “${wanted.slice(0, 40)}”.`);

/** The design as these rules would store it, or the field that is wrong. */
export function checkDesign({ sheetSchema }: Ruleset, design: unknown): Design | Refusal {
  const outer = designSchema.safeParse(design);
  if (outer.error) return refuse(explainError(outer.error, designSchema, design));
  const { data: sheet, error } = sheetSchema.safeParse(outer.data.sheet);
  return error
    ? refuse(`${outer.data.name}: ${explainError(error, sheetSchema, outer.data.sheet)}`)
    : { ...outer.data, sheet };
}

export function fieldsOfDesign({ design: { name, art, sheet }, picture }: FiledDesign): object {
  return { name, art, sheet, picture: picture ? Buffer.from(picture).toString('base64') : undefined };
}

export function readDesign(
  ruleset: Ruleset,
  version: number,
  { picture, ...rest }: z.infer<typeof filedDesignSchema>,
): FiledDesign | Refusal {
  const design = checkDesign(ruleset, upgradeDesign(rest, ruleset.id, version));
  if ('refused' in design) return design;
  if (!pictureIn(design.art)) return { design, picture: null };
  if (!picture) return refuse(`${design.name} has a token of its own, but the file has no "picture".`);
  return { design, picture: Buffer.from(picture, 'base64') };
}

export const writeVehicleFile = (file: VehicleFile): string =>
  writeJsonFile(FORMAT, file.ruleset.id, fieldsOfDesign(file));

export function readVehicleFile(bytes: Uint8Array, rulesets: Rulesets): VehicleFile | Refusal {
  const file = readJsonFile(FORMAT, envelope, bytes);
  if ('refused' in file) return file;
  const { format: _, version, ruleset: rules, ...fields } = file.fields;
  const ruleset = rulesNamed(rulesets, rules);
  if ('refused' in ruleset) return ruleset;
  const design = readDesign(ruleset, version, fields);
  return 'refused' in design ? design : { ruleset, ...design };
}

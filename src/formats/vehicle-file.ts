import { z } from 'zod';
import type { Ruleset, Rulesets } from '../engine/contract/ruleset';
import { explainError } from '../engine/contract/schema-errors';
import { type Refusal, refuse } from '../engine/store/refusal';
import { pictureIn } from '../world/art';
import { MB } from '../world/file-size';
import { type Design, designSchema } from '../world/unit';
import { isZip } from './archive';
import { SAVE_VERSION } from './migrations';
import { refuseNewer, upgradeDesign } from './upgrade';

// One vehicle or pedestrian as JSON. Its sheet changes with the save format, so it has the same version number.

const MAX_VEHICLE_MB = 10;

const MAX_BYTES = MAX_VEHICLE_MB * MB;
const FORMAT = 'hexroad-vehicle';
const MARK = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);

export interface VehicleFile {
  ruleset: Ruleset;
  design: Design;
  /** The file of its token's picture, if it has one of its own. */
  picture: Uint8Array | null;
}

const envelope = z.looseObject({
  version: z.int().min(1),
  ruleset: z.string().max(100),
  picture: z.base64({ error: 'it is not base64' }).optional(),
});

/** True even of one that is cut short or damaged, so that it can be told what is wrong with it. */
export const isVehicleFile = (bytes: Uint8Array): boolean =>
  !isZip(bytes) && MARK.test(new TextDecoder().decode(bytes.subarray(0, MAX_BYTES)));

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

export function writeVehicleFile({ ruleset, design: { name, art, sheet }, picture }: VehicleFile): string {
  const base64 = picture ? Buffer.from(picture).toString('base64') : undefined;
  const file = { format: FORMAT, version: SAVE_VERSION, ruleset: ruleset.id, name, art, sheet, picture: base64 };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function readVehicleFile(bytes: Uint8Array, rulesets: Rulesets): VehicleFile | Refusal {
  if (bytes.length === 0) return refuse('That file is empty.');
  if (isZip(bytes)) return refuse('That is a zip, not a vehicle file. If it holds a table, import it as one.');
  if (!isVehicleFile(bytes)) return refuse(`That is not a vehicle file, which is JSON with "format": "${FORMAT}".`);
  if (bytes.length > MAX_BYTES) return refuse(`That file is over the limit of ${MAX_VEHICLE_MB} MB for a vehicle.`);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    return refuse(`That vehicle file is cut short, or is not valid JSON: ${(error as Error).message}.`);
  }
  const newer = refuseNewer('That vehicle', envelope.pick({ version: true }).safeParse(json).data?.version ?? 1);
  if (newer) return newer;
  const { data, error } = envelope.safeParse(json);
  if (error) return refuse(`That vehicle file is damaged. ${explainError(error, envelope, json)}`);
  const { format: _, version, ruleset: rules, picture, ...rest } = data;
  const ruleset = rulesNamed(rulesets, rules);
  if ('refused' in ruleset) return ruleset;
  const design = checkDesign(ruleset, upgradeDesign(rest, rules, version));
  if ('refused' in design) return design;
  if (!pictureIn(design.art)) return { ruleset, design, picture: null };
  if (!picture) return refuse(`${design.name} has a token of its own, but the file has no "picture".`);
  return { ruleset, design, picture: Buffer.from(picture, 'base64') };
}

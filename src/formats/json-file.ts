import { z } from 'zod';
import { explainError } from '../engine/contract/schema-errors';
import { type Refusal, refuse } from '../engine/store/refusal';
import { MB } from '../world/file-size';
import { isZip } from './archive';
import { SAVE_VERSION } from './migrations';
import { refuseNewer } from './upgrade';

// Files of JSON. What they hold changes with the save format, so they have the same version number.

export interface JsonFormat {
  noun: 'vehicle' | 'game' | 'road';
  maxMb: number;
}

const heading = z.object({ format: z.string(), version: z.int().min(1), ruleset: z.string().max(100) });
export const HEADING = heading.shape;

/** True even of one that is cut short or damaged, so that it can be told what is wrong with it. */
export const isJsonFile = ({ noun, maxMb }: JsonFormat, bytes: Uint8Array): boolean =>
  !isZip(bytes) &&
  new RegExp(`"format"\\s*:\\s*"hexroad-${noun}"`).test(new TextDecoder().decode(bytes.subarray(0, maxMb * MB)));

export const writeJsonFile = ({ noun }: JsonFormat, ruleset: string | undefined, fields: object): string =>
  `${JSON.stringify({ format: `hexroad-${noun}`, version: SAVE_VERSION, ruleset, ...fields }, null, 2)}\n`;

export function readJsonFile<Fields>(
  format: JsonFormat,
  schema: z.ZodType<Fields>,
  bytes: Uint8Array,
): { fields: Fields } | Refusal {
  const { noun, maxMb } = format;
  if (bytes.length === 0) return refuse('That file is empty.');
  if (isZip(bytes)) return refuse(`That is a zip, not a ${noun} file. If it holds a table, import it as one.`);
  if (!isJsonFile(format, bytes))
    return refuse(`That is not a ${noun} file, which is JSON with "format": "hexroad-${noun}".`);
  if (bytes.length > maxMb * MB) return refuse(`That file is over the limit of ${maxMb} MB for a ${noun}.`);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    return refuse(`That ${noun} file is cut short, or is not valid JSON: ${(error as Error).message}.`);
  }
  const newer = refuseNewer(`That ${noun}`, heading.pick({ version: true }).safeParse(json).data?.version ?? 1);
  if (newer) return newer;
  const { data, error } = schema.safeParse(json);
  return error ? refuse(`That ${noun} file is damaged. ${explainError(error, schema, json)}`) : { fields: data };
}

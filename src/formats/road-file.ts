import { type Refusal, refuse } from '../engine/store/refusal';
import { type KeptRoad, keptRoadSchema } from '../road-tiles/kept-road';
import { errorInRoad } from '../road-tiles/road-rules';
import { HEADING, isJsonFile, readJsonFile, writeJsonFile } from './json-file';

// A road as JSON. It is for any rules, so it names none.

const FORMAT = { noun: 'road', maxMb: 1 } as const;

const envelope = keptRoadSchema.extend({ format: HEADING.format, version: HEADING.version });

export const isRoadFile = (bytes: Uint8Array): boolean => isJsonFile(FORMAT, bytes);

export const writeRoadFile = (road: KeptRoad): string => writeJsonFile(FORMAT, undefined, road);

export function readRoadFile(bytes: Uint8Array): KeptRoad | Refusal {
  const file = readJsonFile(FORMAT, envelope, bytes);
  if ('refused' in file) return file;
  const { format: _, version: __, ...road } = file.fields;
  const error = errorInRoad(road);
  return error ? refuse(`That road cannot be played. ${error}`) : road;
}

import { type Refusal, refuse } from '../engine/store/refusal';
import type { FloorPlan } from '../world/pictures/floor-plan';
import { hasMark, pictureFormatOf } from './picture-file';
import { readUniversalVtt } from './universal-vtt';
import { isVehicleFile } from './vehicle-file';

/** It has a picture, a plan, or both. */
export interface MapFile {
  picture: Uint8Array | null;
  plan: FloorPlan | null;
  /** Why a plan has no picture. */
  note: string | null;
}

/** An `image` that is longer than this is no path. */
const LONGEST_PATH = 1024;

// biome-ignore format: a table
const OTHER_KINDS: [mark: string, from: number, words: string][] = [
  ['PK\x03\x04', 0, 'a zip. If it is a Hexroad table, press Import a table on the home page; otherwise unpack it first'],
  ['%PDF',       0, 'a PDF. Save its page as a PNG or JPEG first'],
  ['GIF8',       0, 'a GIF. Save it as a PNG first'],
  ['ftyp',       4, 'a HEIC or AVIF picture, or a video. Save it as a JPEG first'],
  ['\xff\xfe',   0, 'UTF-16 text. Save it as UTF-8 first'],
  ['\xfe\xff',   0, 'UTF-16 text. Save it as UTF-8 first'],
];

function noteOn(image: string): string {
  if (image === '') return 'This file has no picture';
  return image.length <= LONGEST_PATH
    ? 'This file names its picture, and does not hold it'
    : 'The picture in this file is not a PNG, JPEG or WebP';
}

/** Tells a map by its content, and gives null for a file of no known kind. The picture is not decoded. */
export function readMapFile(bytes: Uint8Array): MapFile | Refusal | null {
  if (pictureFormatOf(bytes)) return { picture: bytes, plan: null, note: null };
  const other = OTHER_KINDS.find(([mark, from]) => hasMark(bytes, mark, from));
  if (other) return refuse(`That file is ${other[2]}.`);
  // Decoding all of a large file that is not JSON would hold up every table.
  if (!/^\s*\{/.test(new TextDecoder().decode(bytes.subarray(0, 1024)))) return null;
  const file = readUniversalVtt(new TextDecoder().decode(bytes));
  if (!file && isVehicleFile(bytes)) return refuse('That file holds a vehicle, not a map. Import it in the garage.');
  if (!file || 'refused' in file) return file;
  const { plan, image } = file;
  const picture = Buffer.from(image, 'base64');
  return pictureFormatOf(picture)
    ? { picture, plan, note: null }
    : { picture: null, plan, note: `${noteOn(image)}, so its walls stand on blank ground.` };
}

import { readMapFile } from '../../src/formats/map-file';
import { newOpening } from '../../src/protocol/new-opening';

export const WHOLE_MAP = { left: 0, top: 0, right: 1000, bottom: 1000 };

/** What an encounter opens with, when it is made from a Universal VTT file of 1,000 by 1,000 cells. */
export function openingFrom(bytes, box = WHOLE_MAP) {
  const map = { kind: 'file', upload: '', box, unclosed: 'windows' };
  return newOpening({ grid: 'square', scale: 'm', map }, readMapFile(bytes));
}

import type { Ruleset } from '../../engine/ruleset';
import type { Footprint } from '../../geometry/pose';
import { METRES_A_CELL, type Scene } from '../../world/scene';
import { card } from './card';
import { offers } from './offers';
import { canAct, outwardOf } from './outward';
import { perform, run } from './perform';
import { previewMove } from './preview';
import { DEFAULT_HOUSE, houseSchema, type Sheet, sheetSchema } from './sheet';
import { STARTERS } from './starters';
import { lengthInMetres } from './steering';
import type { Task } from './task';
import { TEMPLATES } from './templates';
import { settle } from './turns';

function footprint(sheet: Sheet, { scale }: Scene): Footprint {
  // Narrow enough that someone of ordinary size can turn round inside a one-metre cell.
  const across = lengthInMetres(sheet.size) * 0.6;
  const { length, width } = sheet.kind === 'vehicle' ? sheet : { length: across, width: across };
  return { length: length / METRES_A_CELL[scale], width: width / METRES_A_CELL[scale] };
}

export const speedBands: Ruleset<Task> = {
  id: 'speed-bands',
  title: 'Speed bands',
  starters: STARTERS,
  templates: TEMPLATES,
  sheetSchema,
  houseSchema,
  defaultHouse: DEFAULT_HOUSE,
  footprint,
  publicSheet: outwardOf,
  canAct,
  card,
  offers,
  previewMove,
  perform,
  run,
  settle,
};

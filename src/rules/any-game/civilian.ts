import type * as kit from '../kit';
import { type House, templatesFor } from './house';
import type { Vehicle } from './sheet';

const LOOKS: Record<kit.Civilian, [name: string, art: kit.Art]> = {
  car: ['Car', 'car'],
  van: ['Van', 'truck'],
  bus: ['Bus', 'bus'],
  lorry: ['Lorry', 'rig'],
};

/** The game's blank vehicle, unarmed. It is one cell long whatever a cell measures, so that it keeps to a lane of the road. */
export function civilian(house: House, kind: kit.Civilian): kit.Template {
  const blank = templatesFor(house)[0] as kit.Template & { sheet: Vehicle };
  const [name, art] = LOOKS[kind];
  const { width: cell } = blank.sheet;
  return {
    ...blank,
    name,
    art,
    sheet: { ...blank.sheet, length: cell, width: Math.max(0.1, 0.7 * cell), weapons: [] },
  };
}

import { madeOf } from '../scenery';
import type { Land } from './land';
import type { MassKind } from './mass';

// The masses of the canyon, the forest pass and the snow, on a road or on a fixed map.

export const isWild = (land: Land): boolean => land === 'canyon' || land === 'forest' || land === 'snow';

const rock = (land: Land, name: string, height: number): MassKind => ({ land, form: 'rock', name, height });

function stand(land: Land, name: string): MassKind {
  return {
    land,
    form: 'stand',
    name,
    height: 12,
    material: { size: 9, armour: 8, toughness: 6, integrity: 90, damage: 0 },
  };
}

export const MESA = rock('canyon', 'Mesa', 30);
export const CRAG = rock('forest', 'Crag', 20);
export const SNOWY_CRAG = rock('snow', 'Crag', 20);
export const PINES = stand('forest', 'Pines');
export const FIRS = stand('snow', 'Firs');

/** One tree of a stand's kind, which is as strong as any other tree. */
export const treeOf = (kind: MassKind): MassKind => ({
  ...kind,
  form: 'tree',
  name: kind === FIRS ? 'Fir' : 'Pine',
  material: madeOf('tree').material,
});

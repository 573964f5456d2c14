import { type ARTS, type Art, pictureIn } from '../../world/art';

/** How a picture is put together. Places are shares of its length, from the nose. */
export interface Build {
  /** Wood splinters where metal dents, and has no engine to smoke. */
  made: 'metal' | 'wood' | 'flesh';
  /** Where smoke and fire start. */
  engine: number;
  /** Where its body begins, behind any barrel or horses. */
  front: number;
}

// biome-ignore format: a table
const BUILDS: Record<(typeof ARTS)[number], [Build['made'], engine: number, front: number]> = {
  bike:      ['metal', 0.8,  0.15],
  hoverbike: ['metal', 0.82, 0.1],
  buggy:     ['metal', 0.78, 0.05],
  car:       ['metal', 0.19, 0],
  police:    ['metal', 0.19, 0.04],
  pickup:    ['metal', 0.17, 0.04],
  truck:     ['metal', 0.13, 0.03],
  rig:       ['metal', 0.11, 0.03],
  bus:       ['metal', 0.87, 0],
  carrier:   ['metal', 0.25, 0],
  tank:      ['metal', 0.86, 0.2],
  walker:    ['metal', 0.71, 0.17],
  mech:      ['metal', 0.74, 0.33],
  skimmer:   ['metal', 0.78, 0.1],
  flyer:     ['metal', 0.68, 0.1],
  vessel:    ['metal', 0.8,  0.1],
  warship:   ['metal', 0.85, 0.12],
  wagon:     ['wood',  0.82, 0.47],
  ballista:  ['wood',  0.8,  0.24],
  base:      ['metal', 0.78, 0.04],
  figure:    ['flesh', 0.8,  0.45],
};

export function buildOf(art: Art): Build {
  const [made, engine, front] = pictureIn(art) ? (['metal', 0.3, 0.06] as const) : BUILDS[art as keyof typeof BUILDS];
  return { made, engine, front };
}

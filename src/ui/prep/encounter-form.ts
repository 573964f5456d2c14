import { z } from 'zod';
import type { LiningUp } from '../../client/lining-up';
import { GRID_NAMES } from '../../engine/commands/edit';
import { choice } from '../../engine/contract/fields';
import type { Ruleset } from '../../engine/contract/ruleset';
import { explainError } from '../../engine/contract/schema-errors';
import type { Reader } from '../../engine/store/state';
import { fogOf } from '../../engine/visibility/fog';
import type { GridKind } from '../../geometry/grid';
import { MAP_SIZE_RULE, MAP_SOURCES, type MapSource } from '../../protocol/prep';
import type { UnclosedPortals } from '../../world/floor-plan';
import { type FogMode, NO_FOG } from '../../world/fog';
import { cutTo, MAX_TITLE_LETTERS } from '../../world/plain-text';
import type { Scale } from '../../world/scene';

// The values of the New encounter dialog. The rules decide which of them can be chosen.

export type SourceKind = MapSource['kind'];

export interface Setting {
  grid: GridKind;
  scale: Scale;
}

/** A map's size follows its scale until the GM types one. */
type Unsized<Kind> = Omit<MapSource<Kind>, 'width' | 'height'>;

export interface Choices extends Partial<Setting> {
  name: string;
  rules?: string;
  fog: FogMode;
  sightRange: number;
  kind: SourceKind;
  generated: Unsized<'generated'>;
  blank: Unsized<'blank'>;
  road: MapSource<'road'>;
  file: File | null;
  unclosed: UnclosedPortals;
}

export const SOURCE_NAMES: Record<SourceKind, string> = {
  generated: 'Generated map',
  blank: 'Blank ground',
  road: 'Rolling road',
  file: 'From a file',
};

const SCALE_NAMES: Record<Scale, string> = { dm: '10 m a cell', m: '1 m a cell' };

/** A metre map needs more cells to hold as much as a street. */
const USUAL_SIZE: Record<Scale, { width: number; height: number }> = {
  dm: { width: 72, height: 48 },
  m: { width: 120, height: 80 },
};

/** Short enough to note down. */
export const newSeed = (): number => Math.floor(Math.random() * 100_000);

/** At a table, the grid, scale and fog start as those of its present map. */
export const firstChoices = (view: Reader | undefined, file?: File): Choices => ({
  name: '',
  fog: view ? fogOf(view).mode : 'off',
  sightRange: (view ? fogOf(view) : NO_FOG).range,
  ...(view && { rules: view.game.ruleset, grid: view.scene.grid, scale: view.scene.scale }),
  kind: file ? 'file' : 'generated',
  generated: { kind: 'generated', style: 'town', seed: newSeed() },
  blank: { kind: 'blank', ground: 'grass' },
  road: { kind: 'road', direction: 'south', length: 10, pitch: 20, guided: true },
  file: file ?? null,
  unclosed: 'windows',
});

export function sourceOf(
  kind: SourceKind,
  choices: Choices,
  { grid, scale }: Setting,
  lining: LiningUp | null,
): MapSource | null {
  if (kind === 'road') return choices.road;
  if (kind !== 'file') return { ...USUAL_SIZE[scale], ...choices[kind] };
  return lining && { kind, upload: lining.upload.id, box: lining.boxOn(grid), unclosed: choices.unclosed };
}

export const settingSchema = ({ grids, scales }: Ruleset): z.ZodType =>
  z.strictObject({ grid: choice('Grid', grids, GRID_NAMES), scale: choice('Scale', scales, SCALE_NAMES) });

/** What the GM chose, as far as the rules allow it. */
export const settingFor = ({ grids, scales }: Ruleset, wished: Partial<Setting>): Setting => ({
  grid: grids.find((grid) => grid === wished.grid) ?? (grids[0] as GridKind),
  scale: scales.find((scale) => scale === wished.scale) ?? (scales[0] as Scale),
});

export function errorIn(map: MapSource): string | null {
  const schema = MAP_SOURCES[map.kind];
  const { error } = schema.safeParse(map);
  if (!error) return null;
  return map.kind === 'file' ? `${MAP_SIZE_RULE}.` : explainError(error, schema, map);
}

export const nameOfFile = ({ name }: File): string =>
  cutTo(
    name
      .replace(/\.[^.]*$/, '')
      .replaceAll('_', ' ')
      .trim(),
    MAX_TITLE_LETTERS,
  ) || 'My map';

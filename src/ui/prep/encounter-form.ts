import { z } from 'zod';
import type { LiningUp } from '../../client/lining-up';
import { choice, GRID_NAMES } from '../../engine/contract/fields';
import type { Ruleset } from '../../engine/contract/ruleset';
import { explainError, shapeOf } from '../../engine/contract/schema-errors';
import type { Reader } from '../../engine/store/state';
import { fogOf } from '../../engine/visibility/fog';
import type { GridKind } from '../../geometry/grid';
import { MAP_SIZE_RULE, MAP_SOURCES, type MapSource, newEncounterSchema } from '../../protocol/prep';
import type { SavedRoad } from '../../protocol/roads';
import { distancesOn } from '../../world/distances';
import { type FogMode, NO_FOG } from '../../world/fog';
import { type Measure, whyNotAMeasure } from '../../world/measure';
import type { UnclosedPortals } from '../../world/pictures/floor-plan';
import { MAX_CELLS } from '../../world/pictures/line-up';
import { cutTo, MAX_TITLE_LETTERS } from '../../world/plain-text';
import { type Scale, scaleFor } from '../../world/scene';
import { enlargementOf } from '../../world/scenery';
import type { Sky } from '../../world/sky';
import { whyOutOfRange } from '../forms/lengths';

// The values of the New encounter dialog. The rules decide which of them can be chosen.

export type SourceKind = MapSource['kind'];

export interface Setting {
  grid: GridKind;
  scale: Scale;
  /** Under rules that take any. It may be half typed. */
  measure?: Measure;
}

/** A map's size follows its scale until the GM types one. */
type Unsized<Kind> = Omit<MapSource<Kind>, 'width' | 'height'>;

export interface Choices extends Partial<Setting> {
  name: string;
  rules?: string;
  /** For a new table: the id of one of the games of those rules. */
  game?: string;
  fog: FogMode;
  sightRange: number;
  /** Until the GM chooses one, it is what the map's file says, or a clear day. */
  sky?: Sky;
  kind: SourceKind;
  generated: Unsized<'generated'>;
  blank: Unsized<'blank'>;
  road: MapSource<'road'>;
  /** One of the garage's, for a rolling road. */
  keptRoad?: SavedRoad;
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

/** A finer map needs more cells to hold as much as a street. */
function usualSize(setting: Setting): { width: number; height: number } {
  const height = Math.min(80, 32 + 16 * (enlargementOf(setting) || 1));
  return { width: 1.5 * height, height };
}

const SIGHT_SHAPE = shapeOf(newEncounterSchema.pick({ sightRange: true }));

/** Short enough to note down. */
export const newSeed = (): number => Math.floor(Math.random() * 100_000);

/** At a table, the grid, scale and fog start as those of its present map. Rules that take any measure have a usual grid. */
export const firstChoices = (view: Reader | undefined, file?: File): Choices => ({
  name: '',
  fog: view ? fogOf(view).mode : 'off',
  sightRange: (view ? fogOf(view) : NO_FOG).range,
  ...(view && { rules: view.game.ruleset }),
  ...(view && !view.scene.measure && { grid: view.scene.grid, scale: view.scene.scale }),
  kind: file ? 'file' : 'generated',
  generated: { kind: 'generated', style: 'town', seed: newSeed() },
  blank: { kind: 'blank', ground: 'grass' },
  road: { kind: 'road', direction: 'south', length: 10, pitch: 20, guided: true, traffic: 'none' },
  file: file ?? null,
  unclosed: 'windows',
});

export function sourceOf(
  kind: SourceKind,
  choices: Choices,
  setting: Setting,
  lining: LiningUp | null,
): MapSource | null {
  if (kind === 'road') return choices.road;
  if (kind !== 'file') return { ...usualSize(setting), ...choices[kind] };
  return lining && { kind, upload: lining.upload.id, box: lining.boxOn(setting.grid), unclosed: choices.unclosed };
}

export const settingSchema = ({ grids, scales, usualMap }: Ruleset): z.ZodType =>
  z.strictObject({
    grid: choice('Grid', grids, GRID_NAMES),
    ...(!usualMap && { scale: choice('Scale', scales, SCALE_NAMES) }),
  });

/** What the GM chose, as far as the rules allow it. */
export function settingFor({ grids, scales, usualMap }: Ruleset, house: unknown, wished: Partial<Setting>): Setting {
  const usual = usualMap?.(house);
  const grid = grids.find((each) => each === wished.grid) ?? usual?.grid ?? (grids[0] as GridKind);
  if (!usual) return { grid, scale: scales.find((scale) => scale === wished.scale) ?? (scales[0] as Scale) };
  const measure = wished.measure ?? usual.measure;
  return { grid, scale: scaleFor(measure), measure };
}

export function errorIn(map: MapSource, { measure }: Setting, { fog, sightRange }: Choices): string | null {
  const schema = MAP_SOURCES[map.kind];
  const inOwnUnit =
    measure &&
    (whyNotAMeasure(measure) ??
      whyOutOfRange(measure, shapeOf(schema), map) ??
      (fog === 'sight' && whyOutOfRange(measure, SIGHT_SHAPE, { sightRange })));
  if (inOwnUnit) return inOwnUnit;
  const { error } = schema.safeParse(map);
  if (!error) return null;
  if (map.kind !== 'file') return explainError(error, schema, map);
  const { figure, words } = distancesOn({ measure });
  return measure ? `A map must be from ${figure(1)} to ${words(MAX_CELLS)} each way.` : `${MAP_SIZE_RULE}.`;
}

/** How large a picture or a road comes out, where a cell has a measure. */
export function extentOf(map: MapSource, setting: Setting): string | null {
  if (!setting.measure) return null;
  const { figure, words } = distancesOn(setting);
  if (map.kind === 'road')
    return `A tile is ${words(map.pitch)} across, and the road about ${words(map.pitch * map.length)} long.`;
  if (map.kind !== 'file') return null;
  const { left, top, right, bottom } = map.box;
  return `The map is ${figure(Math.round(right - left))} by ${words(Math.round(bottom - top))}.`;
}

export const nameOfFile = ({ name }: File): string =>
  cutTo(
    name
      .replace(/\.[^.]*$/, '')
      .replaceAll('_', ' ')
      .trim(),
    MAX_TITLE_LETTERS,
  ) || 'My map';

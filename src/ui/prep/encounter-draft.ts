import { useSignal } from '@preact/signals';
import { useMemo, useRef } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import { LiningUp } from '../../client/lining-up';
import { withValueAt } from '../../engine/commands/edit';
import type { Opening, Ruleset, Rulesets } from '../../engine/contract/ruleset';
import type { Path } from '../../engine/contract/schema-errors';
import type { Encounters } from '../../protocol/encounters';
import { type TableSummary, tablePath } from '../../protocol/home';
import { newOpening } from '../../protocol/new-opening';
import type { MapSource } from '../../protocol/prep';
import { keptIn, type SavedRoad } from '../../protocol/roads';
import { designOf, routeOf } from '../../road-tiles/kept-road';
import type { FogMode } from '../../world/fog';
import { type Measure, whyNotAMeasure } from '../../world/measure';
import type { Sky } from '../../world/sky';
import { type GameChoice, useGarage } from '../garage/garage';
import { hostKey } from '../home/keyring';
import { post } from '../home/post';
import {
  type Choices,
  errorIn,
  firstChoices,
  nameOfFile,
  type Setting,
  SOURCE_NAMES,
  type SourceKind,
  settingFor,
  sourceOf,
} from './encounter-form';
import { type Uploading, useMapUpload } from './map-upload';

/** An encounter that is being made, and the ways to change it. */
export interface EncounterDraft {
  ruleset: Ruleset;
  /** Those that a new table can start from. */
  games: GameChoice[];
  game: GameChoice | undefined;
  kinds: SourceKind[];
  kind: SourceKind;
  setting: Setting;
  /** What lengths are shown in: the setting's, or the last whole one while that is half typed. */
  measure: Measure | undefined;
  fog: FogMode;
  sightRange: number;
  sky: Sky;
  keptRoad: SavedRoad | undefined;
  typedName: string;
  /** For when none is typed. */
  usualName: string;
  file: File | null;
  uploading: Uploading | null;
  lining: LiningUp | null;
  /** Null until a file has been read. */
  map: MapSource | null;
  /** The map is within its limits. */
  fits: boolean;
  /** Null for a file, which has a preview of its own. */
  opening: Opening | null;
  error: string | null;
  ready: boolean;
  change(some: Partial<Choices>): void;
  /** For a form that shows the choices under `root`. */
  changeAt(root: Path): (path: Path, value: unknown) => Promise<null>;
  takeFile(file: File | null): void;
  takeRoad(road: SavedRoad | undefined): void;
  /** Gives whether it was made. It is then opened: as a new table, or backstage. */
  create(): Promise<boolean>;
}

export function useEncounterDraft(
  rulesets: Rulesets,
  session: Session | undefined,
  dropped?: File,
  chosen?: Partial<Choices>,
): EncounterDraft {
  const choices = useSignal({ ...firstChoices(session?.view, dropped), ...chosen });
  const garage = useGarage(session?.key ?? hostKey());
  const refusal = useSignal<string | null>(null);
  const creating = useSignal(false);
  const { file } = choices.value;
  const uploading = useMapUpload(file, session?.key);
  const upload = uploading && 'id' in uploading ? uploading : null;
  const lining = useMemo(() => upload && file && new LiningUp(upload, file.name), [upload, file]);

  /** Worked out afresh on submitting, since Enter changes a field and submits with no drawing in between. */
  const resolve = (): Pick<EncounterDraft, 'ruleset' | 'games' | 'game' | 'kinds' | 'kind' | 'setting' | 'map'> => {
    const chosen = choices.value;
    const ruleset = rulesets.find(({ id }) => id === chosen.rules) ?? (rulesets[0] as Ruleset);
    const kinds = (Object.keys(SOURCE_NAMES) as SourceKind[]).filter((kind) => kind !== 'road' || ruleset.roads);
    const kind = kinds.includes(chosen.kind) ? chosen.kind : 'generated';
    const games = session ? [] : garage.games(ruleset);
    const game = games.find(({ id }) => id === chosen.game);
    const setting = settingFor(ruleset, session?.view.game.house ?? game?.house ?? ruleset.defaultHouse, chosen);
    return { ruleset, games, game, kinds, kind, setting, map: sourceOf(kind, chosen, setting, lining) };
  };
  const resolved = resolve();
  const { kind, setting, map } = resolved;
  const lastMeasure = useRef<Measure | undefined>(undefined);
  if (!setting.measure || !whyNotAMeasure(setting.measure)) lastMeasure.current = setting.measure;
  const error = map && errorIn(map, setting, choices.value);
  const recipe = map && !error && map.kind !== 'file' ? JSON.stringify({ ...setting, map }) : null;
  const opening = useMemo(() => (recipe ? newOpening(JSON.parse(recipe)) : null), [recipe]);
  const usualName = opening?.scene.name ?? (kind === 'file' && file ? nameOfFile(file) : '');

  const sky = choices.value.sky ?? { time: (kind === 'file' && upload?.plan?.time) || 'day' };

  const choose = (next: unknown): void => {
    choices.value = next as Choices;
    refusal.value = null;
  };
  const create = async (): Promise<boolean> => {
    const { ruleset, game, setting, map } = resolve();
    if (!map || errorIn(map, setting, choices.value) || creating.value) return false;
    const name = choices.value.name.trim() || (map.kind === 'file' ? usualName : undefined);
    const wanted = {
      table: session?.table.value?.id ?? null,
      rules: ruleset.id,
      game: game?.id,
      name,
      ...setting,
      fog: choices.value.fog,
      sightRange: choices.value.sightRange,
      sky,
      roadRules: choices.value.keptRoad && designOf(choices.value.keptRoad.road),
      map,
    };
    creating.value = true;
    const reply = await post<TableSummary & Pick<Encounters, 'added'>>('/api/encounters', wanted, session?.key);
    if ('refused' in reply) {
      refusal.value = reply.refused;
      creating.value = false;
    } else if (!session) location.assign(tablePath(reply.key));
    else if (reply.added) await session.visit(reply.added);
    return !('refused' in reply);
  };
  return {
    ...resolved,
    measure: lastMeasure.current,
    fog: choices.value.fog,
    sightRange: choices.value.sightRange,
    sky,
    keptRoad: choices.value.keptRoad,
    typedName: choices.value.name,
    usualName,
    file,
    uploading,
    lining,
    fits: !error,
    opening,
    error: error ?? refusal.value,
    ready: map !== null && !creating.value,
    change: (some) => choose({ ...choices.value, ...some }),
    changeAt: (root) => async (path, value) => {
      choose(withValueAt(choices.value, [...root, ...path], value));
      return null;
    },
    takeFile: (file) => choose({ ...choices.value, kind: 'file', file }),
    takeRoad: (keptRoad) =>
      choose({
        ...choices.value,
        keptRoad,
        road: { ...choices.value.road, ...(keptRoad && routeOf(keptIn(keptRoad))) },
      }),
    create,
  };
}

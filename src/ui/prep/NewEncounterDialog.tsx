import { Dices, ImageUp, type LucideIcon, Route, Square, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import type { Rulesets } from '../../engine/contract/ruleset';
import { shapeOf } from '../../engine/contract/schema-errors';
import { MAP_SOURCES, newEncounterSchema } from '../../protocol/prep';
import { HEXES } from '../../road-tiles/lattice';
import { MAX_TITLE_LETTERS } from '../../world/plain-text';
import { Fields } from '../forms/Form';
import { LengthFields } from '../forms/LengthFields';
import { MeasureFields } from '../forms/MeasureFields';
import { hostKey } from '../home/keyring';
import { Dialog } from '../parts/Dialog';
import { Warning } from '../parts/Warning';
import { RoadField } from '../road/RoadField';
import { SkyPicker } from '../scene/SkyPicker';
import { type EncounterDraft, useEncounterDraft } from './encounter-draft';
import { type Choices, extentOf, newSeed, SOURCE_NAMES, type SourceKind, settingSchema } from './encounter-form';
import { ChooseFile, FilePicker } from './FilePicker';
import { useFileDrop } from './file-drop';
import { contentsOf, LineUpFields } from './LineUpFields';
import { LineUpPreview } from './LineUpPreview';
import { OpeningPreview } from './OpeningPreview';

interface Props {
  rulesets: Rulesets;
  /** The table that it joins. With none, it starts one. */
  session?: Session;
  /** A file that was dropped on the page. */
  file?: File;
  /** What the GM has chosen already. */
  chosen?: Partial<Choices>;
  onClose(): void;
}

const ICONS: Record<SourceKind, LucideIcon> = { generated: WandSparkles, blank: Square, road: Route, file: ImageUp };
const FOG_SHAPE = shapeOf(newEncounterSchema.pick({ fog: true }));
const SIGHT_SHAPE = shapeOf(newEncounterSchema.pick({ fog: true, sightRange: true }));
const UNCLOSED_SHAPE = shapeOf(MAP_SOURCES.file.pick({ unclosed: true }));

export function NewEncounterDialog({ rulesets, session, file, chosen, onClose }: Props): JSX.Element {
  const draft = useEncounterDraft(rulesets, session, file, chosen);
  const { ruleset, kind, setting, error } = draft;
  useFileDrop(draft.takeFile, true);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await draft.create()) onClose();
  };
  return (
    <Dialog wide title="New encounter" onClose={onClose}>
      <form class="prep" onSubmit={submit} noValidate>
        <div class="prep-fields">
          <label class="field">
            <span>Name</span>
            <input
              type="text"
              maxLength={MAX_TITLE_LETTERS}
              value={draft.typedName}
              placeholder={draft.usualName}
              onInput={({ currentTarget }) => draft.change({ name: currentTarget.value })}
            />
          </label>
          <label class="field">
            <span>Rules</span>
            <select
              aria-label="Rules"
              value={ruleset.id}
              disabled={session !== undefined}
              onChange={({ currentTarget }) => draft.change({ rules: currentTarget.value })}
            >
              {rulesets.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
            {session && <small>Every encounter at a table has the same rules.</small>}
          </label>
          {draft.games.length > 0 && <GameField draft={draft} />}
          {kind !== 'road' && (
            <div class="grid-and-scale">
              <Fields shape={shapeOf(settingSchema(ruleset))} value={setting} path={[]} onChange={draft.changeAt([])} />
            </div>
          )}
          {setting.measure && (
            <MeasureFields
              grid={kind === 'road' ? HEXES.kind : setting.grid}
              measure={setting.measure}
              onChange={(measure) => draft.change({ measure })}
            />
          )}
          {session && (
            <LengthFields
              measure={draft.measure}
              shape={draft.fog === 'sight' ? SIGHT_SHAPE : FOG_SHAPE}
              value={{ fog: draft.fog, sightRange: draft.sightRange }}
              path={[]}
              onChange={draft.changeAt([])}
              onType={draft.measure && draft.changeAt([])}
            />
          )}
          <SkyPicker sky={draft.sky} onChange={(sky) => draft.change({ sky })} />
          <hr />
          {kind === 'road' && (
            <RoadField gmKey={session?.key ?? hostKey()} chosen={draft.keptRoad} onChoose={draft.takeRoad} />
          )}
          <SourceFields draft={draft} />
        </div>
        <div class="prep-map">
          <fieldset class="segmented" aria-label="Map">
            {draft.kinds.map((each) => {
              const Icon = ICONS[each];
              return (
                <button
                  key={each}
                  type="button"
                  aria-pressed={each === kind}
                  onClick={() => draft.change({ kind: each })}
                >
                  <Icon size={18} /> {SOURCE_NAMES[each]}
                </button>
              );
            })}
          </fieldset>
          <Preview draft={draft} />
        </div>
        <footer>
          <div role="alert">{error ? <Warning>{error}</Warning> : <p class="dim">{whatFollows(session)}</p>}</div>
          <button type="submit" class="primary" disabled={!draft.ready} data-once>
            {session ? 'Add to this table' : 'Start the table'}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

function GameField({ draft: { games, game, change } }: { draft: EncounterDraft }): JSX.Element {
  // Each game has its own usual grid and scale.
  const pick = (id: string): void => change({ game: id, grid: undefined, measure: undefined });
  return (
    <label class="field">
      <span>Game</span>
      <select aria-label="Game" value={game?.id ?? ''} onChange={({ currentTarget }) => pick(currentTarget.value)}>
        <option value="">Your own, from blank</option>
        {games.map(({ id, name, isShipped }) => (
          <option key={id} value={id}>
            {isShipped ? `${name} (ready-made)` : name}
          </option>
        ))}
      </select>
    </label>
  );
}

function whatFollows(session: Session | undefined): string {
  return session
    ? 'It opens backstage, where only you see it, until you press Show to players.'
    : 'Units are added next.';
}

function SourceFields({ draft }: { draft: EncounterDraft }): JSX.Element {
  const { kind, map, lining, setting } = draft;
  const extent = map && draft.fits && extentOf(map, setting);
  if (kind !== 'file') {
    const onChange = draft.changeAt([kind]);
    return (
      <>
        <LengthFields
          measure={draft.measure}
          key={kind}
          shape={shapeOf(MAP_SOURCES[kind])}
          value={map}
          path={[]}
          onChange={onChange}
          onType={onChange}
        />
        {kind === 'generated' && (
          <button type="button" onClick={() => onChange(['seed'], newSeed())}>
            <Dices size={18} /> Re-roll
          </button>
        )}
        {kind === 'road' && <p class="dim">The road is laid a tile at a time, as it is driven. {extent}</p>}
      </>
    );
  }
  if (!lining) return <p class="dim">The grid is lined up once the map has been read.</p>;
  return (
    <>
      <LineUpFields lining={lining} grid={setting.grid} />
      {extent && <p class="dim">{extent}</p>}
      {lining.upload.plan?.portals.some(({ closed }) => !closed) && (
        <Fields shape={UNCLOSED_SHAPE} value={map} path={[]} onChange={draft.changeAt([])} />
      )}
    </>
  );
}

function Preview({ draft }: { draft: EncounterDraft }): JSX.Element {
  const { kind, lining, file, uploading, map, opening, setting, takeFile } = draft;
  if (kind !== 'file') return <OpeningPreview opening={opening} />;
  if (!lining)
    return <FilePicker file={file} state={uploading && 'id' in uploading ? null : uploading} onFile={takeFile} />;
  const box = map?.kind === 'file' && draft.fits ? map.box : null;
  return (
    <>
      <LineUpPreview key={lining.upload.id} lining={lining} grid={setting.grid} box={box} />
      <div class="file-contents">
        <p class="dim">{contentsOf(lining)}</p>
        <ChooseFile again onFile={takeFile} />
      </div>
    </>
  );
}

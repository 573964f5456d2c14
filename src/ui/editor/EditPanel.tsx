import { ArrowLeftRight, Copy, RotateCcw, RotateCw, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GmBoard } from '../../client/gm-board';
import { type Drawn, isFeature } from '../../client/tools/edit/drawn';
import { withLink } from '../../client/tools/edit/send';
import type { Held } from '../../client/tools/edit/walls';
import { withValueAt } from '../../engine/commands/edit';
import { branchOf, type Shape, shapeOf } from '../../engine/contract/schema-errors';
import {
  type Feature,
  type FeatureOf,
  featureSchema,
  isFuel,
  isRound,
  isSolid,
  nameOfFeature,
} from '../../world/feature';
import { heightOf } from '../../world/obstruction';
import { LAMP_COLOUR } from '../../world/scenery';
import { areNeighbours, shareEdge } from '../../world/zone-map';
import type { FieldPath } from '../forms/Form';
import { LengthFields } from '../forms/LengthFields';
import { IconButton } from '../parts/IconButton';
import { MapTab } from '../scene/MapTab';
import { DoorControls } from './DoorControls';
import { AreaFields, HazardFields } from './GroundFields';
import { StartPanel } from './StartPanel';

const SHAPE = shapeOf(featureSchema);

const ABOUT: Partial<Record<Feature['kind'], string>> = {
  cliff: 'The tick points down the drop. Going down is a jump, and there is no way up.',
  ramp: 'It launches whatever leaves it within 60° of its heading.',
  screen: 'It can be driven through, and only gets in the way of sight.',
  lamp: 'It gives light at dusk and at night, and is in the way of nothing.',
  area: 'It is only for looks. For mud or water that slows, use the palette’s Ground.',
  road: 'It is only for looks, and does not speed anything.',
};

function formOf(feature: Feature): Shape {
  const shape = branchOf(SHAPE, feature);
  const { length: _, heading: __, ...round } = shape.properties ?? {};
  return isRound(feature) ? { ...shape, properties: round } : shape;
}

function Links({
  board: { link, tools },
  zone,
}: {
  board: Pick<GmBoard, 'link' | 'tools'>;
  zone: FeatureOf<'zone'>;
}): JSX.Element {
  const others = link.view
    .featuresOf('zone')
    .filter(({ id }) => id !== zone.id)
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const listed = others.filter((other) => areNeighbours(zone, other) || shareEdge(zone.outline, other.outline));
  const further = others.filter((other) => !listed.includes(other));
  const join = (id: string, joined: boolean): void => {
    const other = others.find((each) => each.id === id);
    if (other) void tools.edit.send(withLink(zone, other, joined));
  };
  return (
    <fieldset class="zone-links">
      <legend>Leads to</legend>
      {listed.map((other) => (
        <label key={other.id} class="check">
          <input
            type="checkbox"
            checked={areNeighbours(zone, other)}
            onChange={({ currentTarget }) => join(other.id, currentTarget.checked)}
          />
          {other.name}
        </label>
      ))}
      {further.length > 0 && (
        <select aria-label="Add a link" value="" onChange={({ currentTarget }) => join(currentTarget.value, true)}>
          <option value="">Add a link…</option>
          {further.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </fieldset>
  );
}

function SceneryFields({
  board,
  shape,
  parts,
}: {
  board: Pick<GmBoard, 'link' | 'tools'>;
  shape: Feature;
  parts: readonly Drawn[];
}): JSX.Element {
  const { edit } = board.tools;
  const save = (path: FieldPath, value: unknown): Promise<string | null> => {
    const paths = isRound(shape) && path[0] === 'width' ? [path, ['length']] : [path];
    return edit.send(
      parts.map((part) => paths.reduce((whole, each) => withValueAt(whole, each, value) as Feature, part)),
    );
  };
  const value = isSolid(shape) || shape.kind === 'screen' ? { ...shape, height: heightOf(shape) } : shape;
  const about =
    parts.length > 1
      ? `${parts.length} panels, which break one at a time.`
      : isFuel(shape)
        ? 'They explode when they are destroyed, and set off others nearby.'
        : ABOUT[shape.kind];
  return (
    <>
      {about && <p class="dim">{about}</p>}
      <DoorControls board={board} feature={shape} />
      {shape.kind === 'cliff' && (
        <button type="button" class="small" onClick={() => edit.send([{ ...shape, line: shape.line.toReversed() }])}>
          <ArrowLeftRight size={16} /> Drop the other way
        </button>
      )}
      <LengthFields
        measure={board.link.view.scene.measure}
        shape={formOf(shape)}
        value={value}
        path={[]}
        onChange={save}
      />
      {shape.kind === 'lamp' && (
        <label class="field">
          <span>Colour</span>
          <input
            type="color"
            class="lamp-colour"
            value={shape.colour ?? LAMP_COLOUR}
            onChange={({ currentTarget }) => save(['colour'], currentTarget.value)}
          />
        </label>
      )}
      {shape.kind === 'zone' && <Links board={board} zone={shape} />}
    </>
  );
}

function HeldPanel({
  board,
  held: { shape, parts },
}: {
  board: Pick<GmBoard, 'link' | 'ruleset' | 'tools'>;
  held: Held;
}): JSX.Element {
  const { edit } = board.tools;
  const name = isFeature(shape) ? nameOfFeature(shape) : shape.name;
  return (
    <section class="unit-sheet edit-panel" aria-label={name}>
      <header>
        <h2>{name}</h2>
        <IconButton label="Turn left (Q)" onClick={() => edit.turn(-1)}>
          <RotateCcw size={16} />
        </IconButton>
        <IconButton label="Turn right (E)" onClick={() => edit.turn(1)}>
          <RotateCw size={16} />
        </IconButton>
        <IconButton label="Duplicate (Ctrl+D)" onClick={() => edit.duplicate()}>
          <Copy size={16} />
        </IconButton>
        <IconButton label="Erase (Delete)" onClick={() => edit.send([], parts)}>
          <Trash2 size={16} />
        </IconButton>
      </header>
      {shape.kind === 'named-area' && <AreaFields board={board} area={shape} />}
      {shape.kind === 'hazard' && <HazardFields board={board} hazard={shape} />}
      {isFeature(shape) && shape.kind !== 'hazard' && <SceneryFields board={board} shape={shape} parts={parts} />}
    </section>
  );
}

/** The values of whatever is selected, or else of the map itself. */
export function EditPanel({ board }: { board: Pick<GmBoard, 'camera' | 'link' | 'ruleset' | 'tools'> }): JSX.Element {
  const { start, mode } = board.tools.edit;
  if (start.selected.value || mode.value === 'start') return <StartPanel board={board} />;
  const held = board.tools.edit.held.value;
  if (held) return <HeldPanel key={held.parts.map(({ id }) => id).sort()[0]} board={board} held={held} />;
  return (
    <section class="unit-sheet edit-panel map-tab" aria-label="Map">
      <h2>Map</h2>
      <MapTab />
    </section>
  );
}

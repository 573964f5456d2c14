import { EyeOff, SquareDashed, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { areasOf, type NamedArea } from '../../client/tools/edit/drawn';
import { AREA, HAZARD_PIECES } from '../../client/tools/edit/ground';
import type { Piece } from '../../client/tools/edit/pieces';
import type { Hazard } from '../../world/hazard';
import { skyOf } from '../../world/sky';
import { gistOfHazard, hazardsAbout } from '../map/overlays/ground-overlay';
import { MapSettings } from './MapSettings';
import { AddButton } from './parts/AddButton';
import { Choice } from './parts/Choice';
import { Section } from './parts/Section';
import { RoadSection } from './RoadSection';
import { SkyPicker } from './SkyPicker';
import { useEditor } from './scene-editor';
import { ADD_FACE } from './words/plain';

const MARGIN_PIXELS = 80;

/** The map's settings, areas and hazards. They are drawn and changed with the Edit tool, which shows this too. */
export function MapTab(): JSX.Element {
  const { board } = useEditor();
  const { view } = board.link;
  const draw = (piece: Piece): void => {
    board.pick('edit');
    board.tools.edit.choose(piece);
  };
  const pieces = HAZARD_PIECES.map((piece) => ({ label: piece.label, value: piece }));
  return (
    <>
      <Section title="Sky">
        <SkyPicker sky={skyOf(view.scene)} onChange={(sky) => board.link.send({ type: 'sky', sky })} />
      </Section>
      {view.scene.route && <RoadSection board={board} route={view.scene.route} />}
      <Section title="Settings">
        <MapSettings board={board} />
        {view.all('trace').length > 0 && (
          <button type="button" class="small" onClick={() => board.link.send({ type: 'clear-traces' })}>
            Clear skid marks and craters
          </button>
        )}
      </Section>
      <Section title="Areas" action={<AddButton label="Draw an area" onClick={() => draw(AREA)} />}>
        <Patches patches={areasOf(view)} none="A place that goals, events and orders can name." />
      </Section>
      <Section
        title="Hazards"
        action={<Choice label="Draw a hazard" text="" face={ADD_FACE} options={pieces} onChoose={draw} />}
      >
        <Patches patches={hazardsAbout(view)} none="Mud, oil, mines and other ground that matters." />
      </Section>
    </>
  );
}

function Patches({ patches, none }: { patches: readonly (NamedArea | Hazard)[]; none: string }): JSX.Element {
  const editor = useEditor();
  const { board } = editor;
  if (patches.length === 0) return <p class="dim">{none}</p>;
  const row = (patch: NamedArea | Hazard): JSX.Element => {
    const isHazard = patch.kind === 'hazard';
    const Icon = isHazard ? TriangleAlert : SquareDashed;
    const light = (): void => editor.light({ kind: isHazard ? 'hazard' : 'area', id: patch.id });
    const dim = (): void => editor.light(undefined);
    const open = (): void => {
      dim();
      board.pick('edit');
      board.tools.edit.select(patch);
      board.camera.reveal(patch.outline, MARGIN_PIXELS);
    };
    return (
      <li key={patch.id}>
        <button
          type="button"
          class="quiet"
          onClick={open}
          onFocus={light}
          onBlur={dim}
          onPointerEnter={light}
          onPointerLeave={dim}
        >
          <Icon size={16} /> <b>{patch.name}</b> {isHazard && gistOfHazard(patch, board.ruleset.zoned === true)}
          {patch.hidden && (
            <span class="sentence-tag paper">
              <EyeOff size={13} /> Hidden
            </span>
          )}
        </button>
      </li>
    );
  };
  const sorted = patches.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return <ul class="scene-patches">{sorted.map(row)}</ul>;
}

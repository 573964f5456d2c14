import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import type { GmBoard } from '../../client/gm-board';
import { isRubble, type Solid } from '../../world/feature';
import { TileCard } from '../chase/TileCard';
import { OfferCard } from '../decision/OfferCard';
import { DoorControls } from '../editor/DoorControls';
import { EditPanel } from '../editor/EditPanel';
import { EditForm } from '../forms/EditForm';
import { Editing, watchFields } from '../parts/editing';
import { HarmButtons } from '../quick/Ruling';
import { LayAnother } from '../road/RoadTables';
import { Log, type Undoable } from './Log';
import { UnitEditor } from './UnitEditor';
import { UnitPanel } from './UnitPanel';
import '../styles/panel/gm-panel.css';

interface Props {
  board: GmBoard;
  session: Session;
  /** What shows in place of one unit's sheet, while several are selected. */
  several?: JSX.Element | false;
  /** It takes the whole panel, unless a tool or a choice needs that. */
  scene?: JSX.Element | false;
  /** These go just above the log. */
  children?: ComponentChildren;
}

export function Panel({ board, session, several, scene, children }: Props): JSX.Element {
  const area = useRef<HTMLElement>(null);
  const beginEditing = useCallback(() => board.selection.beginEditing(), [board]);
  const picking = board.tileChoice.preview.value !== null && !board.selection.kept.value;
  const chosen = board.selection.chosen.value;
  const aiming = chosen?.input.kind === 'target';
  const editing = !picking && board.toolName.value === 'edit' && !board.tools.edit.isLent.value;
  const edited = board.selection.edited.value;
  const busy = picking || aiming || editing;
  const unit = busy || several || edited ? null : board.selection.unit.value;
  const solid = picking || editing || several || edited ? null : board.selection.solid.value;
  const showsScene = Boolean(scene) && !busy;
  // Typing in the script is no reason to hold on to a unit.
  useLayoutEffect(
    () => (showsScene ? undefined : watchFields(area.current as HTMLElement, beginEditing)),
    [beginEditing, showsScene],
  );
  if (showsScene)
    return (
      <aside ref={area} class="panel" aria-label="Details">
        {scene}
        {children}
      </aside>
    );
  return (
    <aside ref={area} class="panel" aria-label="Details">
      <Editing.Provider value={beginEditing}>
        {!editing && <BackToTurn board={board} />}
        {picking && (
          <TileCard board={board}>
            <LayAnother link={board.link} />
          </TileCard>
        )}
        {aiming && <OfferCard board={board} offer={chosen} />}
        {editing && <EditPanel board={board} />}
        {!editing && !edited && several}
        {edited && <UnitEditor key={`form ${edited.id}`} board={board} unit={edited} hidden={busy} />}
        {unit && <UnitPanel key={unit.id} board={board} unit={unit} />}
        {solid && <SolidPanel key={solid.id} board={board} solid={solid} />}
        {!busy && !edited && !unit && !solid && !several && (
          <section>
            <p class="dim">Select a unit to see its sheet.</p>
          </section>
        )}
        {children}
        <Log
          lines={board.link.view.all('log')}
          undoable={undoableIn(session)}
          buttonsFor={(line) => <HarmButtons board={board} line={line} />}
        />
      </Editing.Provider>
    </aside>
  );
}

function undoableIn(session: Session): Undoable | undefined {
  const { undo, line } = session.history.value ?? {};
  return undo && line ? { line, label: undo.label, undo: () => session.send({ type: 'undo' }) } : undefined;
}

function BackToTurn({ board: { link, selection, follow, tileChoice } }: { board: GmBoard }): JSX.Element | null {
  const active = link.view.get('unit', link.view.fight.active ?? '');
  const tileWaits = tileChoice.preview.value !== null && selection.kept.value;
  if (!active || !(tileWaits || (selection.elsewhere.value && !selection.edited.value))) return null;
  const goBack = (): void => {
    selection.select(null);
    follow.reveal(active.id);
  };
  return (
    <button type="button" class="back-to-turn small" title="Escape" onClick={goBack}>
      <ChevronLeft size={16} /> {tileWaits ? 'Back to the next tile' : `Back to ${active.name}’s turn`}
    </button>
  );
}

function SolidPanel({ board, solid }: { board: Pick<GmBoard, 'link' | 'ruleset'>; solid: Solid }): JSX.Element {
  const { size, armour, integrity, damage } = solid.material;
  const standing = `Size ${size} · armour ${armour} · ${integrity - damage} Integrity left`;
  return (
    <section class="unit-sheet" aria-label={solid.name}>
      <h2>{solid.name}</h2>
      <p class="dim">{isRubble(solid) ? 'Rubble, which can be driven over' : standing}</p>
      {board.link.seat.role === 'gm' && <DoorControls board={board} feature={solid} />}
      {board.link.seat.role === 'gm' && <EditForm board={board} subject={{ kind: 'material', id: solid.id }} />}
    </section>
  );
}

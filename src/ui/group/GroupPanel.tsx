import { Check, ChevronDown, ClipboardPaste, EyeOff, RotateCcw, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Group } from '../../client/group/group';
import { inWords } from '../../engine/commands/group/together';
import { labelOf } from '../../engine/store/sides/side-words';
import { plural } from '../../engine/store/words';
import { rankOf, sideOf } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { SideMark } from '../parts/SideMark';
import { UnitArt } from '../parts/UnitArt';
import { duplicate, hideSeveral, removeSeveral } from '../quick/group-items';
import { GroupRow } from '../scene/groups/GroupRow';
import { OrderRow } from './OrderRow';
import '../styles/panel/group.css';

interface Props {
  board: Board;
  group: Group;
}

/** The selected units, and what can be done to them all. While selecting, it lists the others too. */
export function GroupPanel({ board, group }: Props): JSX.Element {
  const { link, selection, quickMenu } = board;
  const isSelecting = group.mode.value === 'selecting';
  const picked = new Set(selection.picked);
  const units = selection.units.value.filter(({ id }) => picked.has(id));
  const listed = isSelecting ? link.view.all('unit').filter(({ id, present }) => present || picked.has(id)) : units;
  const edits = !link.roomStatus.replaying;
  const change = (): void => (quickMenu.request.value ? quickMenu.close() : quickMenu.open({ units: [...picked] }));
  return (
    <section class="group-panel" aria-label="Selected units">
      <header>
        <h2>{plural(units.length, 'unit')}</h2>
        {edits && (
          <button type="button" class="small" onClick={() => group.enter(isSelecting ? null : 'selecting')}>
            {isSelecting ? 'Done' : 'Select more'}
          </button>
        )}
        {edits && !isSelecting && (
          <button type="button" class="small" title="C" aria-controls="quick-menu" onClick={change}>
            Change <ChevronDown size={16} />
          </button>
        )}
      </header>
      {isSelecting && <WholeSides board={board} group={group} />}
      <ul>
        {listed
          .toSorted((a, b) => rankOf(link.view, a.side) - rankOf(link.view, b.side) || a.name.localeCompare(b.name))
          .map((unit) => (
            <li key={unit.id}>
              <button
                type="button"
                class="quiet small"
                aria-pressed={isSelecting ? picked.has(unit.id) : undefined}
                title={isSelecting ? undefined : `Select only ${unit.name}`}
                onClick={() => (isSelecting ? selection.toggle(unit.id) : selection.select(unit.id))}
              >
                <UnitArt art={unit.art} colour={unit.colour} width={26} height={18} />
                <SideMark shape={sideOf(link.view, unit.side).shape} />
                <span>{unit.name}</span>
                {unit.hidden && <EyeOff size={14} role="img" aria-label="hidden" />}
                {isSelecting && picked.has(unit.id) && <Check size={14} class="tick" />}
              </button>
            </li>
          ))}
      </ul>
      {edits && units.length > 0 && <GroupRow units={units} />}
      {edits && !isSelecting && <Together board={board} group={group} units={units} />}
    </section>
  );
}

function WholeSides({ board: { link }, group }: Props): JSX.Element {
  const sides = link.view.sides.filter(({ id }) => link.view.units().some((unit) => unit.present && unit.side === id));
  const button = (label: string, isWanted: (unit: Unit) => boolean): JSX.Element => (
    <button key={label} type="button" class="small" onClick={() => group.selectWhere(isWanted)}>
      {label}
    </button>
  );
  return (
    <div class="group-buttons">
      {button('All', () => true)}
      {sides.map((side) => button(labelOf(side), (unit) => unit.side === side.id))}
      {button('None', () => false)}
    </div>
  );
}

function Together({ board, group, units }: Props & { units: Unit[] }): JSX.Element {
  const items = [hideSeveral, duplicate, removeSeveral].flatMap((itemsFor) => itemsFor({ board, units }));
  return (
    <>
      <div class="group-row">
        <span class="dim">Turn</span>
        <button type="button" class="small" aria-label="Turn them left" title="Q" onClick={() => group.mover.turn(-1)}>
          <RotateCcw size={16} /> Left
        </button>
        <button type="button" class="small" aria-label="Turn them right" title="E" onClick={() => group.mover.turn(1)}>
          <RotateCw size={16} /> Right
        </button>
      </div>
      <OrderRow board={board} units={units} />
      <div class="group-buttons">
        {items.map(({ label, icon: Icon, run }) => (
          <button key={label} type="button" class="small" data-once onClick={run}>
            {items.length < 4 && <Icon size={16} />} {label}
          </button>
        ))}
      </div>
    </>
  );
}

/** With nothing selected there may be no unit to open a menu on, as in a new encounter. */
export function PasteButton({ board, group }: Props): JSX.Element | null {
  const { clip } = group;
  const { selection, link, toolName } = board;
  const isFree = !selection.unit.value && !selection.solid.value && toolName.value === 'place';
  if (!clip || !isFree || link.roomStatus.replaying) return null;
  return (
    <section>
      <button type="button" class="small" title="Ctrl+V" onClick={() => group.enter('pasting')}>
        <ClipboardPaste size={16} /> Paste {inWords(clip.units)}
      </button>
    </section>
  );
}

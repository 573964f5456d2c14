import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Unit } from '../../world/unit';
import { draftOfUnit, fieldsOfSubject } from '../forms/EditForm';
import { SheetEditor } from '../forms/SheetEditor';
import { TestDrivePictures } from '../forms/TestDrivePictures';
import { UnitLooks } from '../garage/UnitLooks';
import { keyCommand } from '../parts/KeyCommands';

/** A unit's whole form, in the panel, so that the map stays in view and in use. */
export function UnitEditor({ board, unit, hidden }: { board: Board; unit: Unit; hidden: boolean }): JSX.Element {
  const { link, ruleset, selection, follow } = board;
  const heading = useId();
  const area = useRef<HTMLElement>(null);
  useLayoutEffect(() => area.current?.querySelector<HTMLElement>('[type=search]')?.focus(), []);
  // The map is narrower once the form is there.
  const { width } = board.camera.size.value;
  useEffect(() => {
    if (width > 1) follow.reveal(unit.id);
  }, [follow, unit.id, width]);

  const close = (): void => {
    // Leaving a field is what saves it.
    keyCommand('focusMap')?.();
    selection.openSheetOf(null);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, ctrlKey, metaKey } = event;
    const clearsSearch = target instanceof HTMLInputElement && target.type === 'search' && target.value !== '';
    if (key === 'Escape' && !clearsSearch) close();
    // Undo still works, but a letter typed between two fields must not end the turn.
    if (!ctrlKey && !metaKey && key !== 'Tab') event.stopPropagation();
  };
  const draft = draftOfUnit(board, unit);
  const profile = fieldsOfSubject(board, { kind: 'profile', id: unit.id });
  const looks = <UnitLooks board={board} unit={unit} draft={draft} />;
  return (
    <section
      ref={area}
      class="unit-editor"
      role="dialog"
      aria-labelledby={heading}
      hidden={hidden}
      onKeyDown={onKeyDown}
    >
      <header>
        <h2 id={heading}>Edit {unit.name}</h2>
        <button type="button" class="quiet square" aria-label="Close" title="Escape" onClick={close}>
          <X size={20} />
        </button>
      </header>
      <SheetEditor
        narrow
        ruleset={ruleset}
        house={link.view.game.house}
        draft={draft}
        picture={(design, isRedesigned) => (
          <TestDrivePictures
            held={!isRedesigned}
            {...{ ruleset, design }}
            house={link.view.game.house}
            lattice={link.view.scene}
          />
        )}
        extras={profile && { fields: profile, words: 'Token picture, art. Keep in the garage', children: looks }}
      />
    </section>
  );
}

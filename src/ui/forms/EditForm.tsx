import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Subject } from '../../engine/commands/command';
import { editableOf } from '../../engine/commands/edit';
import { shapeOf, valueAt } from '../../engine/contract/schema-errors';
import { scopeOf, withEdits } from '../../protocol/edits';
import type { Unit } from '../../world/unit';
import { FormState } from './draft';
import { OwnConditions } from './ExtraField';
import { type FieldPath, Fields } from './Form';
import type { FieldProps } from './field';

/** One of the GM's forms. Each field is saved as it is left, as its own step of undo. */
export function EditForm({
  board,
  subject,
}: {
  board: Pick<Board, 'link' | 'ruleset'>;
  subject: Subject;
}): JSX.Element | null {
  const fields = fieldsOfSubject(board, subject);
  return fields ? (
    <OwnConditions value={board.ruleset.conditions}>
      <Fields {...fields} />
    </OwnConditions>
  ) : null;
}

/** What a form needs to show a subject, and to save each field of it. */
export function fieldsOfSubject(
  { link, ruleset }: Pick<Board, 'link' | 'ruleset'>,
  subject: Subject,
): FieldProps | undefined {
  const editable = editableOf(link.view, ruleset, subject);
  if (!editable) return undefined;
  return { shape: shapeOf(editable.schema), value: editable.value, path: [], onChange: saver(link, subject) };
}

/** Stores one field of a subject, and resolves to the reason if that is refused. */
const saver =
  (link: Board['link'], subject: Subject) =>
  async (path: FieldPath, value: unknown): Promise<string | null> => {
    const reply = await link.send({ type: 'edit', subject, path, value });
    return 'refused' in reply ? reply.refused : null;
  };

/** Edits to a unit's sheet that are legal only together are saved together, as one step of undo. */
export function draftOfUnit(
  { link, ruleset: { sheetSchema } }: Pick<Board, 'link' | 'ruleset'>,
  unit: Unit,
): FormState {
  const read = (): Unit => link.view.get('unit', unit.id) ?? unit;
  return new FormState({
    key: `${location.hash} ${link.view.game.encounter} ${unit.id}`,
    sheetSchema,
    read,
    store(edits) {
      const scope = scopeOf(edits);
      return saver(link, { kind: 'sheet', id: unit.id })(scope.slice(1), valueAt(withEdits(read(), edits), scope));
    },
  });
}

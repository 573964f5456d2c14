import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Subject } from '../../engine/command';
import { editableOf } from '../../engine/edit';
import { shapeOf } from '../../engine/fault';
import { type FieldPath, Fields } from './Form';

/** One of the GM's forms. Each field is saved as it is left, as its own step of undo. */
export function EditForm({
  board: { link, ruleset },
  subject,
}: {
  board: Board;
  subject: Subject;
}): JSX.Element | null {
  const editable = editableOf(link.view, ruleset, subject);
  const schema = editable?.schema;
  const shape = useMemo(() => schema && shapeOf(schema), [schema]);
  if (!editable || !shape) return null;
  const save = async (path: FieldPath, value: unknown): Promise<string | null> => {
    const reply = await link.send({ type: 'edit', subject, path, value });
    return 'refused' in reply ? reply.refused : null;
  };
  return <Fields shape={shape} value={editable.value} path={[]} onChange={save} />;
}

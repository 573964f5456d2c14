import type { JSX } from 'preact';
import type { Saved } from '../../../client/script/writer';
import type { Group } from '../../../engine/store/script/who';
import { MAX_NAME_LETTERS } from '../../../world/unit';
import { Blank } from '../parts/Blank';
import { useEditor } from '../scene-editor';

interface Props {
  group: Group;
  takesFocus?: boolean;
  onDone?(): void;
}

export function GroupName({ group, ...rest }: Props): JSX.Element {
  const editor = useEditor();
  const edit = editor.writer.editOf('group', group.id);
  const rename = (name: string): Saved | string => {
    const isTaken = editor.writer.script.peek().groups.some((other) => other.name === name);
    if (isTaken) return `There is already a group called ${name}.`;
    return name === '' ? 'A group needs a name.' : edit((now) => ({ ...now, name }));
  };
  return (
    <Blank
      {...rest}
      label="Name of the group"
      value={group.name}
      maxLength={MAX_NAME_LETTERS}
      onSave={rename}
      onPoint={(isPointed) => editor.light(isPointed ? { kind: 'group', id: group.id } : undefined)}
    />
  );
}

import type { JSX } from 'preact';
import { membersOf, namesInBrief, thingsOf } from '../../../client/script/things';
import type { Reference } from '../../../engine/store/script/references';
import type { Group } from '../../../engine/store/script/who';
import { agreeing } from '../../../engine/store/sides/side-words';
import { AddButton } from '../parts/AddButton';
import { Choice } from '../parts/Choice';
import { Section } from '../parts/Section';
import { useEditor } from '../scene-editor';
import { Sentence } from '../script/Sentence';
import { GroupName } from './GroupName';

const MARGIN_PIXELS = 80;

export function Groups(): JSX.Element {
  const editor = useEditor();
  const { groups } = editor.writer.script.value;
  const add = (): void => {
    const { picked } = editor.board.selection;
    // One unit is most often still selected from something else.
    editor.add('group', editor.newGroup(picked.length > 1 ? picked : []));
  };
  return (
    <Section title="Groups" action={<AddButton label="Add a group" onClick={add} />}>
      {groups.length === 0 && <p class="dim">Name some units, to use them together.</p>}
      {groups.map((group) => (
        <GroupSentence key={group.id} group={group} />
      ))}
    </Section>
  );
}

function GroupSentence({ group }: { group: Group }): JSX.Element {
  const editor = useEditor();
  const { link, camera, selection } = editor.board;
  const members = membersOf(link.view, group);
  const itself: Reference = { kind: 'group', id: group.id };
  const edit = editor.writer.editOf('group', group.id);
  const toggle = ({ id }: Reference): unknown =>
    edit(({ units, ...now }) => ({
      ...now,
      units: units.includes(id) ? units.filter((each) => each !== id) : [...units, id],
    }));
  const select = (): void => {
    const poses = members.map(({ pose }) => pose);
    selection.selectAll(members.map(({ id }) => id));
    camera.reveal(poses, MARGIN_PIXELS);
    editor.close();
  };
  const selector = members.length > 0 && (
    <button type="button" class="sentence-tool" aria-label={`Select the units of ${group.name}`} onClick={select}>
      Select
    </button>
  );
  return (
    <Sentence kind="group" id={group.id} label={`Group ${group.name}`} items={[]} tool={selector}>
      <GroupName group={group} />
      <span>{agreeing(group.name, 'include')}</span>
      <Choice<Reference>
        label="Members"
        text={namesInBrief(members) || 'nobody yet'}
        several
        missing={members.length === 0}
        options={() =>
          thingsOf(link.view, 'unit', camera.viewport.peek().centre).map((unit) => ({
            label: unit.name,
            value: unit,
            chosen: group.units.includes(unit.id),
          }))
        }
        onChoose={toggle}
        onMap={{
          hint: 'Tap units on the map, or tick them:',
          listen: (choose) => editor.pickOnMap(['unit'], choose, itself),
        }}
        onPoint={(pointed) => editor.light(pointed === 'chosen' ? itself : (pointed ?? undefined))}
      />
    </Sentence>
  );
}

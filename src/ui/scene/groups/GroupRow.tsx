import { Tag } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { groupOfExactly } from '../../../client/script/things';
import type { Group } from '../../../engine/store/script/who';
import type { Unit } from '../../../world/unit';
import { Choice } from '../parts/Choice';
import { useEditor } from '../scene-editor';
import { GroupName } from './GroupName';

/** Names the selected units as a group, and puts them in other groups or takes them out. */
export function GroupRow({ units }: { units: readonly Unit[] }): JSX.Element | null {
  const editor = useEditor();
  const { groups } = editor.writer.script.value;
  const ids = units.map(({ id }) => id);
  const own = groupOfExactly(editor.board.link.view, groups, ids);
  const [isNaming, setNaming] = useState(false);
  const name = (): void => {
    void editor.writer.put('group', editor.newGroup(ids));
    setNaming(true);
  };
  const others = groups.filter((group) => group !== own);
  const holdsThem = (group: Group): boolean => ids.every((id) => group.units.includes(id));
  const toggled = (group: Group): Group => {
    const rest = group.units.filter((unit) => !ids.includes(unit));
    return { ...group, units: holdsThem(group) ? rest : [...rest, ...ids] };
  };
  const within = others.filter(holdsThem).map((group) => group.name);
  // One unit's menu is full enough, until there is a group to put it in.
  if (units.length === 1 && groups.length === 0) return null;
  return (
    <div class="scene-sentence">
      {(own || units.length === 1) && <span>Group</span>}
      {own && <GroupName key={own.id} group={own} takesFocus={isNaming} onDone={() => setNaming(false)} />}
      {!own && units.length > 1 && (
        <button type="button" class="small naming" onClick={name}>
          <Tag size={16} /> Name as a group
        </button>
      )}
      {others.length > 0 && (
        <Choice
          label="Other groups"
          text={within.length > 0 ? `${own ? 'also in ' : ''}${within.join(', ')}` : 'add to…'}
          several
          options={others.map((group) => ({ label: group.name, value: group.id, chosen: holdsThem(group) }))}
          onChoose={(id) => editor.writer.editOf('group', id)(toggled)}
        />
      )}
    </div>
  );
}

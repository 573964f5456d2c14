import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { randomId } from '../../client/connection/random-id';
import type { SideChange } from '../../engine/store/sides/side-change';
import { agreeing, labelOf, phraseOf } from '../../engine/store/sides/side-words';
import type { Reader } from '../../engine/store/state';
import { capitalised, plural } from '../../engine/store/words';
import { UNIT_COLOURS } from '../../render/palette';
import {
  colourOfSide,
  isBystander,
  isDefaultSide,
  MAX_SIDES,
  SHAPES,
  type SideEntry,
  sideCalled,
  sideOf,
} from '../../world/sides';
import { MAX_NAME_LETTERS, type Side } from '../../world/unit';
import { SideMark } from '../parts/SideMark';
import { AddButton } from './parts/AddButton';
import { Blank } from './parts/Blank';
import { Choice, type Option } from './parts/Choice';
import { Section } from './parts/Section';
import '../styles/gm/sides.css';

type Link = Board['link'];
type NewSide = Pick<SideEntry, 'name' | 'hostileTo'>;

const namesOf = (view: Reader, sides: readonly Side[]): string =>
  sides.map((side) => labelOf(sideOf(view, side))).join(', ') || 'no one';

function freeName(view: Reader, stem: string): string {
  let name = stem;
  for (let count = 2; sideCalled(view, name); count++) name = `${stem} ${count}`;
  return name;
}

/** The usual ways for a new side to stand towards the others. Its name is only a suggestion. */
function newSides(view: Reader): Option<NewSide>[] {
  const fighting = view.sides.map(({ id }) => id).filter((side) => !isBystander(view, { side }));
  const kinds: NewSide[] = [
    { name: 'Police', hostileTo: fighting },
    { name: 'Rivals', hostileTo: ['party'] },
    { name: 'Allies', hostileTo: sideOf(view, 'party').hostileTo },
    { name: 'Locals', hostileTo: [] },
  ];
  return kinds.map(({ name: stem, hostileTo }) => {
    const name = freeName(view, stem);
    return { label: `${name}, hostile to ${namesOf(view, hostileTo)}`, value: { name, hostileTo } };
  });
}

export function SidesSection({ link }: { link: Link }): JSX.Element {
  const { view } = link;
  const face = { class: 'scene-add', children: [<Plus key="icon" size={14} />, ' Add'] };
  const add = (side: NewSide): unknown =>
    link.send({ type: 'sides', change: { kind: 'add', side: randomId(), ...side } });
  const action =
    view.sides.length < MAX_SIDES ? (
      <Choice label="Add a side" text="Add" face={face} options={() => newSides(view)} onChoose={add} />
    ) : (
      <AddButton label="Add a side" refusal={`An encounter has at most ${MAX_SIDES} sides`} onClick={() => null} />
    );
  return (
    <Section title="Sides" action={action}>
      {view.sides.map((side) => (
        <SideSentence key={side.id} link={link} side={side} />
      ))}
    </Section>
  );
}

function deletionOf(view: Reader, { id, name }: SideEntry): string {
  const count = view.units().filter(({ side, away }) => side === id && !away).length;
  const fate = `${plural(count, 'unit')} will join ${phraseOf(sideOf(view, 'neutral'))}`;
  return count === 0 ? `Delete ${name}` : `Delete ${name}. Its ${fate}.`;
}

function SideSentence({ link, side }: { link: Link; side: SideEntry }): JSX.Element {
  const { view } = link;
  const { id, shape, hostileTo } = side;
  const name = labelOf(side);
  const send = async (change: SideChange): Promise<string | null> => {
    const reply = await link.send({ type: 'sides', change });
    return 'refused' in reply ? reply.refused : null;
  };
  const markOf = (each: SideEntry): JSX.Element => (
    <SideMark shape={each.shape} colour={UNIT_COLOURS[colourOfSide(each)]} />
  );
  const others = view.sides.filter((other) => other.id !== id);
  return (
    <fieldset class="scene-sentence side-sentence" aria-label={name}>
      <Choice
        label={`Shape of ${name}: ${shape}`}
        text={shape}
        face={{ class: 'side-button', children: markOf(side) }}
        options={SHAPES.map((value) => ({
          label: capitalised(value),
          value,
          chosen: value === shape,
          icon: <SideMark shape={value} />,
        }))}
        onChoose={(chosen) => send({ kind: 'shape', side: id, shape: chosen })}
      />
      <Blank
        label="Name"
        value={name}
        maxLength={MAX_NAME_LETTERS}
        onSave={(text) => (text ? send({ kind: 'rename', side: id, name: text }) : 'A side needs a name.')}
      />
      <span>{agreeing(name, 'are')} hostile to</span>
      <Choice
        several
        label="Hostile to"
        text={namesOf(view, hostileTo)}
        options={others.map((other) => ({
          label: labelOf(other),
          value: other.id,
          chosen: hostileTo.includes(other.id),
          icon: markOf(other),
        }))}
        onChoose={(to) => send({ kind: 'hostility', side: id, to, hostile: !hostileTo.includes(to) })}
      />
      {!isDefaultSide(id) && (
        <Choice
          label={`Delete ${name}`}
          text="Delete"
          face={{ class: 'side-button side-delete', children: <Trash2 size={14} /> }}
          options={() => [{ label: deletionOf(view, side), value: id }]}
          onChoose={() => send({ kind: 'erase', side: id })}
        />
      )}
    </fieldset>
  );
}

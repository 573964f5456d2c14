import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { HeldCondition } from '../../engine/contract/conditions';
import type { Verb } from '../../engine/store/verb';
import { plural, signed } from '../../engine/store/words';
import { type Condition, MAX_CONDITIONS } from '../../world/condition';
import { BadgeIcon } from '../map/Badges';
import { ConditionPicker } from './ConditionPicker';
import type { QuickProps } from './item';

const firstOfEach = <Thing extends { name: string }>(things: Thing[], key: (thing: Thing) => string): Thing[] =>
  things.filter((thing, index) => things.findIndex((other) => key(other) === key(thing)) === index);

/** The conditions that any of the units has. A change goes to them all. */
export function ConditionsRow({ board: { link, ruleset }, units }: QuickProps): JSX.Element {
  const { conditions } = ruleset;
  const [editing, setEditing] = useState<HeldCondition | 'new' | null>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const held = firstOfEach(units.flatMap(conditions.heldBy), ({ label }) => label);
  const possible = firstOfEach(
    units.flatMap((unit) => conditions.possible(link.view, unit)),
    ({ name }) => name,
  );

  const send = async (verb: Verb): Promise<void> => {
    const reply = await link.send({ type: 'verb', units: units.map(({ id }) => id), verb });
    if ('refused' in reply) return;
    setEditing(null);
    adder.current?.focus();
  };
  const refusalOf = ({ name }: Condition): string | null => {
    const own = conditions.named(name);
    if (own && !possible.includes(own)) return `${own.name} is in the rules, which do not allow it here and now.`;
    const isNew = editing === 'new' && !held.some((each) => each.name === (own?.name ?? name));
    const isFull = units.some((unit) => conditions.heldBy(unit).length >= MAX_CONDITIONS);
    return isNew && isFull ? `A unit has at most ${MAX_CONDITIONS} conditions.` : null;
  };

  return (
    <>
      <fieldset class="conditions" aria-label="Conditions">
        {held.length === 0 && <span class="dim">Conditions</span>}
        {held.map((each) => (
          <Chip
            key={each.label}
            held={each}
            onEdit={() => setEditing(each)}
            onClear={() => send({ kind: 'clear-condition', name: each.name, person: each.person })}
          />
        ))}
        <button
          ref={adder}
          type="button"
          class="small square"
          aria-label="Add a condition"
          aria-expanded={editing !== null}
          onClick={() => setEditing(editing ? null : 'new')}
        >
          <Plus size={16} />
        </button>
      </fieldset>
      {editing && (
        <ConditionPicker
          key={editing === 'new' ? '' : editing.label}
          conditions={conditions}
          choices={editing === 'new' ? possible : []}
          changing={editing === 'new' ? undefined : editing}
          refusalOf={refusalOf}
          onPick={(condition) => send({ kind: 'set-condition', condition })}
        />
      )}
    </>
  );
}

function Chip({ held, onEdit, onClear }: { held: HeldCondition; onEdit(): void; onClear(): void }): JSX.Element {
  const { label, icon, modifier, rounds, person } = held;
  const note = [modifier && signed(modifier), rounds && plural(rounds, 'round')].filter(Boolean).join(', ');
  return (
    <span class="condition-chip">
      <button type="button" class="small" disabled={person !== undefined} onClick={onEdit}>
        <BadgeIcon badge={icon} />
        <span>{label}</span> {note && <small>{note}</small>}
      </button>
      <button type="button" class="small quiet square" aria-label={`Clear ${label}`} onClick={onClear}>
        <X size={14} />
      </button>
    </span>
  );
}

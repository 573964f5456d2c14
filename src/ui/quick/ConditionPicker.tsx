import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Conditions, NamedCondition } from '../../engine/contract/conditions';
import { explainError } from '../../engine/contract/schema-errors';
import { type Condition, conditionSchema, MAX_CONDITION_LETTERS } from '../../world/condition';
import { BadgeIcon } from '../map/Badges';
import { conditionOf, draftOf, IconPicker, NumberFields } from '../parts/ConditionFields';

interface Props {
  conditions: Conditions;
  /** The ruleset's own, each of which is given by one press. */
  choices: NamedCondition[];
  changing?: Condition;
  refusalOf(condition: Condition): string | null;
  onPick(condition: Condition): void;
}

export function ConditionPicker({ conditions, choices, changing, refusalOf, onPick }: Props): JSX.Element {
  const [draft, setDraft] = useState(draftOf(changing));
  const [refusal, setRefusal] = useState<string | null>(null);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    // On a touch screen the keyboard would cover the choices.
    if (matchMedia('(pointer: fine)').matches) form.current?.querySelector('input')?.focus();
  }, []);

  const pick = (named?: NamedCondition): void => {
    const wanted = conditionOf({ ...draft, ...(named && { name: named.name, icon: named.icon }) });
    const { data, error } = conditionSchema.safeParse(wanted);
    const reason = error ? explainError(error, conditionSchema, wanted) : refusalOf(data);
    setRefusal(reason);
    if (data && !reason) onPick(data);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    pick();
  };
  const isWord = draft.name.trim() !== '' && !conditions.named(draft.name.trim());
  return (
    <form ref={form} class="condition-picker" noValidate onSubmit={submit}>
      {!changing && (
        <input
          type="text"
          aria-label="Condition"
          placeholder={choices.length > 0 ? 'Any word, or pick one below' : 'Any word'}
          maxLength={MAX_CONDITION_LETTERS}
          value={draft.name}
          onInput={({ currentTarget }) => setDraft({ ...draft, name: currentTarget.value })}
        />
      )}
      <NumberFields draft={draft} onInput={setDraft} />
      {draft.modifier !== '' && <small class="dim">{conditions.modifierHelp}</small>}
      {isWord && <IconPicker icon={draft.icon} onPick={(icon) => setDraft({ ...draft, icon })} />}
      {refusal && <small role="alert">{refusal}</small>}
      {draft.name.trim() === '' ? (
        <div class="condition-choices">
          {choices.map((own) => (
            <button key={own.name} type="button" class="small" title={own.effect} onClick={() => pick(own)}>
              <BadgeIcon badge={own.icon} /> {own.name}
            </button>
          ))}
        </div>
      ) : (
        <button type="submit" class="small primary">
          {changing ? 'Change' : 'Add'} {draft.name}
        </button>
      )}
    </form>
  );
}

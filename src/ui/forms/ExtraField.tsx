import { Plus } from 'lucide-preact';
import { createContext, type JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Conditions } from '../../engine/contract/conditions';
import { type ExtraEffect, MAX_CONDITION_LETTERS, MAX_EXTRA_LETTERS } from '../../world/condition';
import { conditionOf, type Draft, draftOf, IconPicker, NumberFields } from '../parts/ConditionFields';
import { type FieldProps, useChange } from './field';

/** The ruleset's own conditions, to suggest. */
export const OwnConditions = createContext<Conditions | null>(null);

type Typed = Draft & { text: string };

const extraOf = (typed: Typed): ExtraEffect | null => {
  const condition = typed.name.trim() === '' ? null : conditionOf(typed);
  return condition || typed.text.trim() ? { text: typed.text, condition } : null;
};

/** The GM's own words, unless it is `wordless`, and a condition. Until it has either, it is one quiet button. */
export function ExtraField({ wordless, ...props }: FieldProps & { wordless?: true }): JSX.Element {
  const stored = props.value as ExtraEffect | null | undefined;
  const { title = '' } = props.shape;
  const conditions = useContext(OwnConditions);
  const { change, notice } = useChange(props);
  /** What is being typed. It stays after a refusal, so that it can be put right. */
  const [typed, setTyped] = useState<Typed | null>(null);
  const [opened, setOpened] = useState(false);
  const first = useRef<HTMLInputElement>(null);
  const list = useId();
  useLayoutEffect(() => {
    if (opened) first.current?.focus();
  }, [opened]);

  if (!stored && !opened && !typed)
    return (
      <button
        type="button"
        class="small quiet extra-adder"
        title={wordless ? undefined : 'Your own words, or a condition'}
        onClick={() => setOpened(true)}
      >
        <Plus size={14} /> {title}
      </button>
    );
  const draft = typed ?? { text: stored?.text ?? '', ...draftOf(stored?.condition) };
  const save = async (next: Typed): Promise<void> => {
    setTyped(next);
    // More may have been typed while it was on its way.
    if (await change(extraOf(next))) setTyped((now) => (now === next ? null : now));
  };
  const own = conditions?.named(draft.name.trim());
  return (
    <fieldset class="extra" aria-label={title} onChange={() => save(draft)}>
      {!wordless && (
        <label class="field">
          <span>{title}: text for the log</span>
          <input
            ref={first}
            type="text"
            maxLength={MAX_EXTRA_LETTERS}
            value={draft.text}
            onInput={({ currentTarget }) => setTyped({ ...draft, text: currentTarget.value })}
          />
        </label>
      )}
      <label class="field">
        <span>Condition</span>
        <input
          ref={wordless && first}
          type="text"
          list={list}
          placeholder="None"
          maxLength={MAX_CONDITION_LETTERS}
          value={draft.name}
          onInput={({ currentTarget }) => setTyped({ ...draft, name: currentTarget.value })}
        />
        <datalist id={list}>
          {conditions?.own.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </label>
      {draft.name.trim() !== '' && (
        <>
          <NumberFields draft={draft} onInput={(numbers) => setTyped({ ...draft, ...numbers })} />
          {!own && <IconPicker icon={draft.icon} onPick={(icon) => save({ ...draft, icon })} />}
          <small class="dim">
            {[own?.effect, draft.modifier && conditions?.modifierHelp].filter(Boolean).join('. ')}
          </small>
        </>
      )}
      {notice}
    </fieldset>
  );
}

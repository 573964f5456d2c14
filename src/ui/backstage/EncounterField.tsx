import type { JSX, TargetedEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import { MAX_ENCOUNTER_NOTE_LETTERS } from '../../engine/store/records';
import { MAX_TITLE_LETTERS } from '../../world/plain-text';
import { remembered } from '../parts/remembered';
import { Warning } from '../parts/Warning';
import { changeEncounter } from './encounter-list';

const PAUSE_MS = 800;

/** Typed text stays on this device until the server has it. */
const unsaved = remembered<Record<string, string | undefined>>('unsaved-text');

function keep(key: string, text: string | undefined): void {
  unsaved.value = { ...unsaved.peek(), [key]: text };
}

interface Props {
  session: Session;
  /** It must not change: give the field a key. */
  encounter: string;
  field: 'name' | 'playersName' | 'notes';
  stored: string;
  label: string;
  placeholder?: string;
}

/** It is saved when it is left or closed. Notes, which make no step of undo, are also saved at each pause. */
export function EncounterField({ session, encounter, field, stored, label, placeholder }: Props): JSX.Element {
  const key = `${session.table.value?.id} ${encounter} ${field}`;
  const draft = unsaved.value?.[key];
  // While it has the focus, a late answer must not move the caret.
  const [typed, setTyped] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const sending = useRef<string | null>(null);
  const save = async (): Promise<void> => {
    const text = unsaved.peek()?.[key];
    if (text === undefined || text === sending.current) return;
    if (field === 'name' && !text.trim()) return keep(key, undefined);
    sending.current = text;
    const reply = await changeEncounter(session, { id: encounter, [field]: text });
    sending.current = null;
    setRefusal('refused' in reply ? reply.refused : null);
    if (!('refused' in reply) && unsaved.peek()?.[key] === text) keep(key, undefined);
  };
  const isOnline = session.link.value === 'online';
  useEffect(() => {
    if (isOnline) void save();
  }, [isOnline]);
  useEffect(() => {
    if (field !== 'notes' || draft === undefined) return;
    const timer = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useLayoutEffect(() => () => void save(), []);

  const common = {
    'aria-label': label,
    placeholder,
    value: draft ?? typed ?? stored,
    onInput({ currentTarget: { value } }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>): void {
      setTyped(value);
      keep(key, value);
    },
    onBlur(): void {
      setTyped(null);
      void save();
    },
  };
  return (
    <>
      {field === 'notes' ? (
        <textarea class="encounter-notes" maxLength={MAX_ENCOUNTER_NOTE_LETTERS} {...common} />
      ) : (
        <input maxLength={MAX_TITLE_LETTERS} onKeyDown={(event) => event.key === 'Enter' && save()} {...common} />
      )}
      {refusal && draft !== undefined && <Warning>Not saved yet, but kept on this device. {refusal}</Warning>}
    </>
  );
}

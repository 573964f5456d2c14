import { effect, signal } from '@preact/signals';
import { Check } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Figure } from '../../engine/card';
import type { Spare } from '../../engine/design';
import { faultsIn, type Shape, shapeOf } from '../../engine/fault';
import type { Ruleset } from '../../engine/ruleset';
import { type Edit, scopeOf, withEdit, withEdits } from './draft';
import { type FieldPath, Fields } from './Form';
import { Warning } from './Warning';

interface Props {
  ruleset: Pick<Ruleset, 'sheetSchema' | 'derive'>;
  house: unknown;
  sheet: unknown;
  /** Given only legal sheets. All that changed is within `path`. It may resolve to the reason for a refusal. */
  onChange(sheet: unknown, path: FieldPath, edits: readonly Edit[]): Promise<string | null> | null;
  /** Unsaved changes are still there when an editor with the same key is opened again, even after a reload. */
  draftKey: string;
  /** Items of other sheets that a list may copy. */
  spares?(list: Shape): Spare[];
  /** Shown above the sheet's fields. */
  children?: ComponentChildren;
}

const drafts = signal<Record<string, Edit[]>>(JSON.parse(sessionStorage.getItem('hexroad.drafts') ?? '{}'));
effect(() => sessionStorage.setItem('hexroad.drafts', JSON.stringify(drafts.value)));

/** A sheet's form, beside what follows from it. A design may be illegal on its way to a legal one, but is not stored until then. */
export function SheetEditor({ ruleset, house, sheet, onChange, draftKey, spares, children }: Props): JSX.Element {
  const editsNow = (): Edit[] => drafts.value[draftKey] ?? [];
  const keep = (edits: Edit[]): void => {
    drafts.value = { ...drafts.value, [draftKey]: edits };
  };
  const [typing, setTyping] = useState<Edit | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);

  const change = async (path: FieldPath, value: unknown): Promise<null> => {
    const edits = withEdit(editsNow(), { path, value });
    keep(edits);
    setTyping(null);
    setRefusal(null);
    const { data, success } = ruleset.sheetSchema.safeParse(withEdits(sheet, edits));
    if (!success) return null;
    const reason = await onChange(data, scopeOf(edits), edits);
    setRefusal(reason);
    if (!reason) keep(editsNow().filter((edit) => !edits.includes(edit)));
    return null;
  };
  const discard = (): void => {
    keep([]);
    setTyping(null);
    setRefusal(null);
  };

  const draft = withEdits(sheet, editsNow());
  const typed = typing ? withEdits(draft, [typing]) : draft;
  const faults = faultsIn(ruleset.sheetSchema, typed);
  const reasons = [...new Set([...faults.map(({ text }) => text), ...(refusal ? [refusal] : [])])];
  // Nothing follows from a field that is out of range, so the last figures stay, faded.
  const inRange = faults.every(({ ofRule }) => ofRule);
  const figures = useRef<Figure[]>([]);
  if (inRange) figures.current = ruleset.derive(typed, house);

  return (
    <div class="sheet-editor">
      <div>
        {children}
        <Fields
          shape={shapeOf(ruleset.sheetSchema)}
          value={draft}
          path={[]}
          faulty={faults.map(({ path }) => path)}
          spares={spares}
          onChange={change}
          onType={(path, value) => setTyping({ path, value })}
        />
      </div>
      <aside aria-label="The design" data-legal={reasons.length === 0}>
        {reasons.length > 0 ? (
          <header>
            <b class="risk">Not saved yet</b>
            <button type="button" class="small" onClick={discard}>
              Discard
            </button>
          </header>
        ) : (
          <header class="good">
            <Check size={18} /> <b>{typing || editsNow().length > 0 ? 'Legal' : 'Legal, and saved'}</b>
          </header>
        )}
        <div role="alert">
          {reasons.map((reason) => (
            <Warning key={reason}>{reason}</Warning>
          ))}
        </div>
        <dl data-stale={!inRange}>
          {figures.current.map(({ label, value, tone }) => (
            <div key={label} class="derived">
              <dt>{label}</dt>
              <dd class={tone === 'plain' ? undefined : tone}>{value}</dd>
            </div>
          ))}
        </dl>
      </aside>
    </div>
  );
}

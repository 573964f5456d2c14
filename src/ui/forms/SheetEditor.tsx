import { Check } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Spare } from '../../engine/commands/setup/design';
import type { Stat } from '../../engine/contract/card';
import type { Ruleset } from '../../engine/contract/ruleset';
import { type Shape, shapeOf } from '../../engine/contract/schema-errors';
import { type Edit, editTo, withEdits } from '../../protocol/edits';
import type { Design } from '../../world/unit';
import { Warning } from '../parts/Warning';
import type { FormState } from './draft';
import { OwnConditions } from './ExtraField';
import type { FieldPath } from './Form';
import { oftenFields } from './find-fields';
import { type Extras, SheetFields } from './SheetFields';

interface Props {
  ruleset: Pick<Ruleset, 'sheetSchema' | 'derive' | 'conditions'>;
  house: unknown;
  draft: FormState;
  /** The fields to show, if not all of the sheet's. */
  shape?: Shape;
  /** Items of other sheets that a list may copy. */
  spares?(list: Shape): Spare[];
  /** Shown above the sheet's fields. */
  children?: ComponentChildren;
  /** Shown below them. */
  after?: ComponentChildren;
  /** Draws the design beside its fields, as it was when it was last legal. It `isRedesigned` once a figure is typed outside the most used. */
  picture?(design: Design, isRedesigned: boolean): ComponentChildren;
  extras?: Extras;
  isDesign?: boolean;
  /** There is no room beside the fields, so what follows from them starts folded. */
  narrow?: boolean;
}

/** A sheet's form, beside what follows from it. A design may be illegal on its way to a legal one, but is not stored until then. */
export function SheetEditor(props: Props): JSX.Element {
  const { ruleset, house, draft, shape, spares, children, after, picture, narrow, ...layout } = props;
  const [typing, setTyping] = useState<Edit | null>(null);
  const [isRedesigned, setRedesigned] = useState(false);
  const sheetShape = shape ?? shapeOf(ruleset.sheetSchema);
  const type = (path: FieldPath, value: unknown): void => {
    setTyping(editTo(draft.value, path, value));
    const mostUsed = oftenFields({ shape: sheetShape, value: draft.value.sheet, path: ['sheet'] });
    if (!mostUsed.some((field) => field.path.join() === path.join())) setRedesigned(true);
  };
  const change = async (path: FieldPath, value: unknown): Promise<null> => {
    draft.edit(path, value);
    setTyping(null);
    return null;
  };
  const discard = (): void => {
    draft.discard();
    setTyping(null);
  };

  const typed = withEdits(draft.value, typing ? [typing] : []) as Design;
  const errors = draft.errorsIn(typed);
  const reasons = [...new Set([...errors.map(({ text }) => text), ...(draft.refusal ? [draft.refusal] : [])])];
  const unsaved = reasons.length > 0 || (draft.edits.length > 0 && !draft.saving && !typing);
  // Nothing follows from a field that is out of range, so the last figures stay, faded.
  const inRange = errors.every(({ ofRule }) => ofRule);
  const stats = useRef<Stat[]>([]);
  if (inRange) stats.current = ruleset.derive(typed.sheet, house);
  const legal = useRef<Design | null>(null);
  if (errors.length === 0) legal.current = typed;

  return (
    <div class="sheet-editor" data-narrow={narrow}>
      <div>
        {children}
        <OwnConditions value={ruleset.conditions}>
          <SheetFields
            {...layout}
            shape={sheetShape}
            value={draft.value.sheet}
            path={['sheet']}
            errorPaths={errors.map(({ path }) => path)}
            spares={spares}
            onChange={change}
            onType={type}
          />
        </OwnConditions>
        {after}
      </div>
      <aside aria-label="The design" data-legal={!unsaved} data-stale={errors.length > 0}>
        {unsaved ? (
          <header>
            <b class="risk">Not saved yet</b>
            {errors.length === 0 && (
              <button type="button" class="small" onClick={() => draft.save()}>
                Save
              </button>
            )}
            <button type="button" class="small" onClick={discard}>
              Discard
            </button>
          </header>
        ) : (
          <header class="good">
            <Check size={18} /> <b>{typing || draft.edits.length > 0 ? 'Legal' : 'Legal, and saved'}</b>
          </header>
        )}
        <div role="alert">
          {reasons.map((reason) => (
            <Warning key={reason}>{reason}</Warning>
          ))}
        </div>
        {legal.current && picture?.(legal.current, isRedesigned)}
        <details open={!narrow} hidden={stats.current.length === 0}>
          <summary>What follows from it</summary>
          <dl data-stale={!inRange}>
            {stats.current.map(({ label, value, tone }) => (
              <div key={label} class="derived">
                <dt>{label}</dt>
                <dd class={tone === 'plain' ? undefined : tone}>{value}</dd>
              </div>
            ))}
          </dl>
        </details>
      </aside>
    </div>
  );
}

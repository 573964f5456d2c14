import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { branchOf, type Shape, valueAt } from '../../engine/contract/schema-errors';
import { LegsField } from '../chase/Legs';
import { ExtraField } from './ExtraField';
import { Input } from './FormInput';
import { type FieldProps, hasError, unitOf, useChange } from './field';
import { nameIn, shownFields } from './find-fields';
import { NameField } from './NameField';
import { RollTable } from './RollTable';
import { Sections } from './Sections';
import { SparePicker } from './SparePicker';

export type { FieldPath } from './field';

/** A form for any value, laid out from its schema. What records play comes last, folded away. */
export function Fields(props: FieldProps): JSX.Element {
  const { shape, value, path, root = value } = props;
  const { sections } = branchOf(shape, value);
  const fields = shownFields(shape, value);
  const designed = fields.filter(([, { inPlay }]) => !inPlay);
  const played = fields.filter(([, { inPlay }]) => inPlay);
  const draw = ([key, field]: [string, Shape]): JSX.Element => (
    <Field key={key} {...props} root={root} shape={field} value={valueAt(value, [key])} path={[...path, key]} />
  );
  const folds = played.length > 2 || played.some(([, { type }]) => type === 'object');
  return (
    <div class="fields">
      {sections ? <Sections {...props} sections={sections} fields={designed} draw={draw} /> : designed.map(draw)}
      {folds ? (
        <details class="fold in-play">
          <summary>
            In play <small>{played.map(([, { title }]) => title).join(' · ')}</small>
          </summary>
          <div class="fields">{played.map(draw)}</div>
        </details>
      ) : (
        played.map(draw)
      )}
    </div>
  );
}

export function Field(props: FieldProps): JSX.Element {
  const { type, widget, picks, inline } = branchOf(props.shape, props.value);
  if (widget === 'extra') return <ExtraField {...props} />;
  if (widget === 'table') return <RollTable {...props} Row={Fields} />;
  if (widget === 'legs') return <LegsField {...props} />;
  if (picks) return <NameField {...props} />;
  if (inline)
    return (
      <div class="inline-fields">
        <Fields {...props} />
      </div>
    );
  if (type === 'array') return <List {...props} />;
  return type === 'object' ? <Group {...props} /> : <Input {...props} />;
}

const mayBeNull = ({ anyOf }: Shape): boolean => anyOf?.some(({ type }) => type === 'null') ?? false;

function Group(props: FieldProps): JSX.Element | null {
  const { shape, value = null } = props;
  const { change, notice } = useChange(props);
  if (value === null && !shape.examples) return null;
  const toggle = (): unknown => change(value === null ? shape.examples?.[0] : null);
  return (
    <fieldset>
      <legend>
        {mayBeNull(shape) && shape.examples ? (
          <label class="check">
            <input type="checkbox" checked={value !== null} onChange={toggle} /> {shape.title}
          </label>
        ) : (
          shape.title
        )}
      </legend>
      {notice}
      {value !== null && <Fields {...props} />}
    </fieldset>
  );
}

/** An item with more fields than this is folded away under its name. */
const MAX_UNFOLDED = 6;

/** Items with no more fields than this, all of them typed in, are rows under one line of captions. */
const MAX_IN_A_ROW = 3;

function areRows({ properties = {} }: Shape): boolean {
  const fields = Object.values(properties).filter(({ title }) => title);
  const isPlain = ({ type, only }: Shape): boolean => !only && ['string', 'integer', 'number'].includes(String(type));
  return fields.length > 0 && fields.length <= MAX_IN_A_ROW && fields.every(isPlain);
}

function briefOf({ shape, value: item, root }: FieldProps): string {
  const words = shownFields(shape, item).flatMap(([key, field]) => {
    const value = valueAt(item, [key]);
    if (!shape.brief?.includes(key) || !value) return [];
    return value === true ? field.title : [field.title, value, unitOf({ shape: field, root })].join(' ').trim();
  });
  return words.join(' · ');
}

function List(props: FieldProps): JSX.Element {
  const { shape, value, path } = props;
  const { change, notice } = useChange(props);
  const items = (value ?? []) as unknown[];
  const { items: itemShape = {}, minItems = 0, maxItems = Infinity, title = '' } = shape;
  const rows = areRows(itemShape);
  const [opened, setOpened] = useState<number[]>([]);
  const unfold = (place: number, open: boolean): void =>
    setOpened((before) => [...before.filter((each) => each !== place), ...(open ? [place] : [])]);
  const add = (item: unknown): void => {
    setOpened([items.length]);
    void change([...items, item]);
  };
  const remove = (place: number): void => {
    setOpened([]);
    void change(items.toSpliced(place, 1));
  };
  return (
    <fieldset class={rows ? 'list in-rows' : 'list'}>
      <legend>{title}</legend>
      {shape.description && <p class="section-note">{shape.description}</p>}
      {[...items.entries()].map(([place, item]) => {
        const inner = { ...props, shape: itemShape, value: item, path: [...path, place] };
        const folds = maxItems > 1 && Object.keys(branchOf(itemShape, item).properties ?? {}).length > MAX_UNFOLDED;
        return (
          <div key={place} class="list-item">
            {folds ? (
              <details
                class="fold"
                data-faulty={hasError(inner)}
                open={opened.includes(place)}
                onToggle={({ currentTarget }) => unfold(place, currentTarget.open)}
              >
                <summary>
                  {nameIn(item, place)} <small>{briefOf(inner)}</small>
                </summary>
                {opened.includes(place) && <Fields {...inner} />}
              </details>
            ) : rows ? (
              <fieldset aria-label={nameIn(item, place)}>
                <Fields {...inner} />
              </fieldset>
            ) : (
              <Fields {...inner} />
            )}
            {!shape.fixed && items.length > minItems && (
              <button
                type="button"
                class="quiet square"
                aria-label={`Remove no. ${place + 1} from ${title}`}
                onClick={() => remove(place)}
              >
                <Trash2 size={16} />
              </button>
            )}
          </div>
        );
      })}
      {notice}
      {!shape.fixed && items.length < maxItems && (
        <div class="button-row adders">
          <Adder label={`Add to ${title}`} examples={itemShape.examples ?? []} onAdd={add} />
          {!rows && <SparePicker title={title} spares={props.spares?.(shape) ?? []} onAdd={add} />}
        </div>
      )}
    </fieldset>
  );
}

interface AdderProps {
  label: string;
  examples: unknown[];
  onAdd(item: unknown): void;
}

function Adder({ label, examples, onAdd }: AdderProps): JSX.Element {
  if (examples.length < 2) {
    return (
      <button type="button" class="small" onClick={() => onAdd(examples[0])}>
        <Plus size={16} /> {label}
      </button>
    );
  }
  const pick = (select: HTMLSelectElement): void => {
    onAdd(examples[Number(select.value)]);
    select.value = '';
  };
  return (
    <select class="adder" aria-label={label} onChange={({ currentTarget }) => pick(currentTarget)}>
      <option value="" hidden>
        {label}…
      </option>
      {[...examples.entries()].map(([place, example]) => (
        <option key={place} value={place}>
          {nameIn(example, place)}
        </option>
      ))}
    </select>
  );
}

import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { branchOf, type Shape, valueAt } from '../../engine/fault';
import { capitalised } from '../../engine/log';

export type FieldPath = (string | number)[];

interface Props {
  shape: Shape;
  value: unknown;
  path: FieldPath;
  /** Resolves to the reason, if the new value is refused. */
  onChange(path: FieldPath, value: unknown): Promise<string | null>;
}

/** A form for any value, laid out from its schema. */
export function Fields({ shape, value, path, onChange }: Props): JSX.Element {
  const fields = Object.entries(branchOf(shape, value).properties ?? {}).filter(([, field]) => field.title);
  return (
    <div class="fields">
      {fields.map(([key, field]) => (
        <Field key={key} shape={field} value={valueAt(value, [key])} path={[...path, key]} onChange={onChange} />
      ))}
    </div>
  );
}

function Field(props: Props): JSX.Element {
  const { type } = branchOf(props.shape, props.value);
  if (type === 'array') return <List {...props} />;
  return type === 'object' ? <Group {...props} /> : <Input {...props} />;
}

const mayBeNull = ({ anyOf }: Shape): boolean => anyOf?.some(({ type }) => type === 'null') ?? false;

function Group(props: Props): JSX.Element | null {
  const { shape, value, path, onChange } = props;
  if (value === null && !shape.examples) return null;
  const toggle = (): unknown => onChange(path, value === null ? shape.examples?.[0] : null);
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
      {value !== null && <Fields {...props} />}
    </fieldset>
  );
}

/** An item with more fields than this is folded away under its name. */
const MOST_UNFOLDED = 6;

function List({ shape, value, path, onChange }: Props): JSX.Element {
  const items = value as unknown[];
  const { items: itemShape = {}, minItems = 0, maxItems = Infinity, title } = shape;
  const folds = maxItems > 1 && Object.keys(itemShape.properties ?? {}).length > MOST_UNFOLDED;
  return (
    <fieldset>
      <legend>{title}</legend>
      {[...items.entries()].map(([place, item]) => {
        const fields = <Fields shape={itemShape} value={item} path={[...path, place]} onChange={onChange} />;
        return (
          <div key={place} class="list-item">
            {folds ? (
              <details>
                <summary>{String(valueAt(item, ['name']) ?? `No. ${place + 1}`)}</summary>
                {fields}
              </details>
            ) : (
              fields
            )}
            {items.length > minItems && (
              <button
                type="button"
                class="quiet square"
                aria-label={`Remove no. ${place + 1} from ${title}`}
                onClick={() => onChange(path, items.toSpliced(place, 1))}
              >
                <Trash2 size={16} />
              </button>
            )}
          </div>
        );
      })}
      {items.length < maxItems && (
        <button type="button" class="small" onClick={() => onChange(path, [...items, itemShape.examples?.[0]])}>
          <Plus size={16} /> Add to {title}
        </button>
      )}
    </fieldset>
  );
}

function Input({ shape: declared, value, path, onChange }: Props): JSX.Element {
  const shape = branchOf(declared, value);
  const [refusal, setRefusal] = useState<string | null>(null);
  /** What is being typed. It stays after a refusal, so that it can be put right. */
  const [typed, setTyped] = useState<string | null>(null);
  const change = async (next: unknown): Promise<void> => {
    const reason = await onChange(path, next);
    setRefusal(reason);
    if (!reason) setTyped(null);
  };

  if (shape.type === 'boolean') {
    return (
      <label class="check">
        <input
          type="checkbox"
          checked={value === true}
          onChange={({ currentTarget }) => change(currentTarget.checked)}
        />
        {shape.title}
      </label>
    );
  }
  const numeric = shape.type !== 'string';
  const commit = (text: string): unknown => {
    if (!numeric || text !== '') return change(numeric ? Number(text) : text);
    return mayBeNull(declared) ? change(null) : setRefusal(`${shape.title} needs a number.`);
  };
  const caption = <span>{shape.title}</span>;
  const help = refusal ? (
    <small role="alert">{refusal}</small>
  ) : (
    shape.description && <small>{shape.description}</small>
  );
  return shape.enum ? (
    <label class="field">
      {caption}
      <select
        aria-label={shape.title}
        value={String(value)}
        onChange={({ currentTarget }) => change(currentTarget.value)}
      >
        {shape.enum.map((option) => (
          <option key={option} value={option}>
            {shape.labels?.[option] ?? capitalised(option)}
          </option>
        ))}
      </select>
      {help}
    </label>
  ) : (
    <label class="field">
      {caption}
      <input
        {...(numeric ? { type: 'number', step: shape.type === 'integer' ? 1 : 'any' } : { type: 'text' })}
        value={typed ?? String(value ?? '')}
        aria-label={shape.title}
        aria-invalid={refusal !== null}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => commit(currentTarget.value)}
      />
      {help}
    </label>
  );
}

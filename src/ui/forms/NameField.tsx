import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { valueAt } from '../../engine/contract/schema-errors';
import { Input } from './FormInput';
import { type FieldProps, useChange } from './field';

/** No name has a line break in it. */
const OTHER = '\n';

/** Picks one of the names in a list of the same form, such as a stat. Anything else can be typed. */
export function NameField(props: FieldProps): JSX.Element {
  const { shape, root } = props;
  const value = String(props.value ?? '');
  const list = valueAt(root, [shape.picks?.from ?? '']);
  const names = [...new Set(Array.isArray(list) ? list.map((item) => String(valueAt(item, ['name']))) : [])];
  const { change, notice } = useChange(props);
  const [chosenOther, setChosenOther] = useState(false);
  const isOther = chosenOther || (value !== '' && !names.includes(value));
  const pick = (picked: string): void => {
    setChosenOther(picked === OTHER);
    if (picked !== OTHER) void change(picked);
  };
  return (
    <div class="name-field">
      <label class="field">
        <span>{shape.title}</span>
        <select
          aria-label={shape.title}
          value={isOther ? OTHER : value}
          onChange={({ currentTarget }) => pick(currentTarget.value)}
        >
          <option value="">{shape.picks?.none}</option>
          {names.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
          <option value={OTHER}>{shape.picks?.other ?? 'Another name'}…</option>
        </select>
        {notice ?? (!isOther && shape.description && <small>{shape.description}</small>)}
      </label>
      {isOther && <Input {...props} shape={{ ...shape, title: `${shape.title}, typed` }} />}
    </div>
  );
}

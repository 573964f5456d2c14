import { Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ShapeId, shapeName, type TableName } from '../../road-tiles/shapes';
import { IconButton } from '../parts/IconButton';
import { ShapeDialog } from './ShapeDialog';
import { ShapePicture } from './ShapePicture';

// What a table's rows and the pins have in common.

interface Props<Item> {
  noun: 'row' | 'pin';
  from: TableName;
  items: readonly Item[];
  most: number;
  newItem(shape: ShapeId): Item;
  remarkOn(item: Item): string;
  /** They go either side of the picture. */
  before(item: Item, index: number): ComponentChildren;
  after?(item: Item, index: number): ComponentChildren;
  onChange(items: Item[]): void;
}

/** A list of shapes. Tapping one swaps it for another. */
export function ShapeRows<Item extends { shape: ShapeId }>(props: Props<Item>): JSX.Element {
  const { noun, from, items, onChange } = props;
  const [choosing, setChoosing] = useState<number | null>(null);
  const choose = (index: number, shape: ShapeId): void => {
    const old = items[index];
    onChange(old ? items.with(index, { ...old, shape }) : [...items, props.newItem(shape)]);
  };
  return (
    <>
      <ul class="rows road-rows">
        {[...items.entries()].map(([index, item]) => (
          <li key={index}>
            {props.before(item, index)}
            <button type="button" class="chip" title="Choose another" onClick={() => setChoosing(index)}>
              <ShapePicture shape={item.shape} from={from} />
              <span>
                <b>{shapeName(item.shape, from)}</b> {props.remarkOn(item)}
              </span>
            </button>
            {props.after?.(item, index)}
            <IconButton label={`Remove ${noun} ${index + 1}`} onClick={() => onChange(items.toSpliced(index, 1))}>
              <Trash2 size={16} />
            </IconButton>
          </li>
        ))}
      </ul>
      {items.length < props.most && (
        <button type="button" class="small road-add" onClick={() => setChoosing(items.length)}>
          <Plus size={16} /> Add a {noun}
        </button>
      )}
      {choosing !== null && (
        <ShapeDialog
          title={choosing < items.length ? `Change ${noun} ${choosing + 1}` : `Add a ${noun}`}
          picks={noun}
          from={from}
          onChoose={({ shape }) => choose(choosing, shape)}
          onClose={() => setChoosing(null)}
        />
      )}
    </>
  );
}

interface CountProps {
  label: string;
  value: number;
  most: number;
  onChange(value: number): void;
}

/** A whole number from 1. Anything else is passed on as 0, for the form to name. */
export function Count({ label, value, most, onChange }: CountProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const read = (text: string): number => (/^\d{1,6}$/.test(text) ? Number(text) : 0);
  return (
    <input
      type="number"
      aria-label={label}
      aria-invalid={value < 1 || value > most}
      min={1}
      max={most}
      value={read(typed) === value ? typed : value}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(read(currentTarget.value));
      }}
    />
  );
}

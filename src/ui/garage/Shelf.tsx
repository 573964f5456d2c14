import { Copy, Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../parts/IconButton';
import { Bin } from './Bin';

interface Kept {
  id: string;
  name: string;
  /** A ready-made one can only be copied. */
  isShipped?: boolean;
}

interface Props<Item> {
  noun: 'game' | 'road';
  label: string;
  /** It follows the label in the heading. */
  about: string;
  items: readonly Item[];
  deleted: readonly Kept[];
  chipOf(item: Item, onClick: () => unknown): JSX.Element;
  onNew(): unknown;
  onEdit(item: Item): unknown;
  onCopy(item: Item): unknown;
  onExport(item: Item): unknown;
  /** Resolves to null if it is refused. */
  setDeleted(id: string, deleted: boolean): Promise<object | null>;
}

/** A list of the garage's games, or of its roads. */
export function Shelf<Item extends Kept>(props: Props<Item>): JSX.Element {
  const { noun, label, onCopy, setDeleted } = props;
  const [removed, setRemoved] = useState<string | null>(null);
  const remove = async (id: string): Promise<void> => setRemoved((await setDeleted(id, true)) && id);
  return (
    <section class="games" aria-label={label}>
      <header>
        <h3 class="caps">
          {label}: {props.about}
        </h3>
        <button type="button" class="small" data-once onClick={props.onNew}>
          New {noun}
        </button>
      </header>
      <ul class="rows designs">
        {props.items.map((item) => {
          const { id, name, isShipped } = item;
          const edit = (): unknown => (isShipped ? onCopy(item) : props.onEdit(item));
          const verb = isShipped ? 'Make your own' : 'Edit';
          return (
            <li key={id}>
              {props.chipOf(item, edit)}
              <button type="button" class="small" aria-label={`${verb} ${name}`} data-once onClick={edit}>
                {verb}
              </button>
              {!isShipped && (
                <>
                  <IconButton label={`Copy ${name}`} once onClick={() => onCopy(item)}>
                    <Copy size={18} />
                  </IconButton>
                  <IconButton label={`Export ${name}`} onClick={() => props.onExport(item)}>
                    <Download size={18} />
                  </IconButton>
                  <IconButton label={`Delete ${name}`} once onClick={() => remove(id)}>
                    <Trash2 size={18} />
                  </IconButton>
                </>
              )}
            </li>
          );
        })}
      </ul>
      <Bin
        title={`Deleted ${noun}s`}
        deleted={props.deleted}
        latest={removed}
        onRestore={(id) => setDeleted(id, false)}
      />
    </section>
  );
}

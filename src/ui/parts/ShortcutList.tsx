import type { JSX } from 'preact';
import { Dialog } from './Dialog';

interface Props {
  shortcuts: readonly (readonly [keys: string, does: string])[];
  onClose(): void;
}

export function ShortcutList({ shortcuts, onClose }: Props): JSX.Element {
  return (
    <Dialog wide title="Keyboard" onClose={onClose}>
      <dl class="shortcuts">
        {shortcuts.map(([keys, does]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

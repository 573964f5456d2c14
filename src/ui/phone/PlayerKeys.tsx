import { Keyboard } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { listenToKeys, TURN_SHORTCUTS } from '../gm/keys';
import { IconButton } from '../parts/IconButton';
import { ShortcutList } from '../parts/ShortcutList';

const SHORTCUTS = [
  ...TURN_SHORTCUTS,
  ['Ctrl+Z', 'Take back your last move or mark'],
  ['V, K, D', 'Drive, Mark, Dice'],
  ['M, S, G', 'Mark with the ruler, sight or a ping'],
  ['+, −, F', 'Zoom in; zoom out; show everyone'],
  ['Alt+Arrows', 'Pan the map'],
] as const;

/** A player's keyboard, and the button that lists its keys. */
export function PlayerKeys({ board, onDice }: { board: Board; onDice(): void }): JSX.Element {
  const [listing, setListing] = useState(false);
  useLayoutEffect(() => listenToKeys(board, { dice: onDice, shortcuts: () => setListing(true) }), [board, onDice]);
  return (
    <>
      <IconButton label="Keyboard" onClick={() => setListing(true)}>
        <Keyboard size={20} />
      </IconButton>
      {listing && <ShortcutList shortcuts={SHORTCUTS} onClose={() => setListing(false)} />}
    </>
  );
}

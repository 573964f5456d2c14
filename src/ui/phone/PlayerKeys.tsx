import { Keyboard } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { listenToKeys } from '../gm/keys';
import { IconButton } from '../parts/IconButton';
import { ShortcutList } from '../parts/ShortcutList';

const SHORTCUTS = [
  ['Arrows', 'Move the stop by a cell, or by five with Shift'],
  ['Q, E', 'Turn the ghost left or right'],
  ['[, ]', 'Make the move shorter or longer'],
  ['W, Backspace', 'Make the stop a waypoint; remove the last one'],
  ['1 to 9', 'Choose an action, a target or an answer'],
  ['Enter, Escape', 'Confirm; cancel'],
  ['Shift+Enter', 'Confirm the move and end the turn'],
  ['N', 'End the turn'],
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

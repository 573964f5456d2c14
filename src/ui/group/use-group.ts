import { useMemo } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Clip } from '../../client/group/clipboard';
import { Group } from '../../client/group/group';
import { remembered } from '../parts/remembered';

/** Gives the GM's board its means to handle several units. No other screen loads them. */
export function useGroup(board: Board): Group {
  return useMemo(() => {
    const clipboard = remembered<Clip>('clipboard');
    // The GM may have another encounter open in another tab.
    addEventListener('storage', ({ key, newValue }) => {
      if (key === 'hexroad.clipboard') clipboard.value = JSON.parse(newValue ?? 'null');
    });
    board.group = new Group(board, clipboard);
    return board.group;
  }, [board]);
}

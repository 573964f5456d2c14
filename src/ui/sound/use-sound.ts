import { useEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import { remembered } from '../parts/remembered';
import { playTable } from './play-table';
import { speaker } from './speaker';

/** For a GM who has no table screen. */
export const soundOnGmScreen = remembered<boolean>('gm-sound');

/** Plays a board's sounds while they are wanted on this screen, at the table's volume. */
export function useSound(board: Board, isWanted: boolean, turned = 0): void {
  const { volume, muted } = board.link.roomStatus.sound;
  const plays = isWanted && !muted && volume > 0;
  useEffect(() => speaker.setVolume(volume / 100), [volume]);
  useEffect(() => {
    if (!plays) return;
    // Some browsers need no tap, such as in a window that a click has just opened.
    speaker.allow();
    return speaker.allowOnTap();
  }, [plays]);
  useEffect(() => (plays ? playTable(board, speaker, turned) : undefined), [board, plays, turned]);
}

import { useMemo } from 'preact/hooks';
import { Board } from '../client/board';
import type { Session } from '../client/connection/session';
import { shareGestures } from '../client/sharing';
import { type Rulesets, rulesetOf } from '../engine/contract/ruleset';
import { feedPictures } from './prep/feed-pictures';

export interface ScreenProps {
  session: Session;
  rulesets: Rulesets;
}

/** The board of any of the three screens, for as long as the page is open. */
export function useBoard({ session, rulesets }: ScreenProps): Board {
  return useMemo(() => {
    const board = new Board(session, rulesetOf(rulesets, session.view));
    session.events.on('update', (update) => board.receive(update));
    shareGestures(board, session);
    feedPictures(session);
    return board;
  }, [session, rulesets]);
}

import { useMemo } from 'preact/hooks';
import type { Board } from '../client/board';
import type { Session } from '../client/connection/session';
import { shareGestures } from '../client/sharing';
import { type Ruleset, type Rulesets, rulesetOf } from '../engine/contract/ruleset';
import { feedPictures } from './prep/feed-pictures';

export interface ScreenProps {
  session: Session;
  rulesets: Rulesets;
}

/** The board of any of the three screens, for as long as the page is open. */
export function useBoard<B extends Board>(
  Kind: new (link: Session, ruleset: Ruleset) => B,
  { session, rulesets }: ScreenProps,
): B {
  return useMemo(() => {
    const board = new Kind(session, rulesetOf(rulesets, session.view));
    session.events.on('update', (update) => board.receive(update));
    shareGestures(board, session);
    feedPictures(session);
    return board;
  }, [Kind, session, rulesets]);
}

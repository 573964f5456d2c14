import { Hourglass, type LucideIcon, Play, Route, SkipForward } from 'lucide-preact';
import { goesByThePack } from '../../chase/pack';
import { whyNoTurnChange } from '../../engine/commands/change-turn';
import { isInTurn } from '../../engine/contract/turns';
import type { TurnChange } from '../../engine/store/turn-change';
import { forOne, type QuickItem } from './item';

type Kind = Exclude<TurnChange['kind'], 'reorder' | 'surprise' | 'initiative'>;

export const turnItems = forOne((board, { id }) => {
  const { link, ruleset, selection, follow } = board;
  const { view } = link;
  const { fight } = view;
  const item = (kind: Kind, label: string, icon: LucideIcon, more: Partial<QuickItem>): QuickItem => {
    const change = { kind, unit: id };
    const run = async (): Promise<void> => {
      const reply = await link.send({ type: 'turn', change });
      if (!('done' in reply) || link.view.fight.active !== id) return;
      board.pick('drive');
      selection.select(null);
      follow.reveal(id);
    };
    return { label, icon, refusal: whyNoTurnChange(view, ruleset, change), run, ...more };
  };
  if (!fight.on) return [];
  const inTurn = isInTurn(fight, id);
  const again = fight.done.includes(id) && !inTurn && !goesByThePack(view);
  return [
    fight.active === id
      ? item('delay', 'Delay', Hourglass, { letter: 'L' })
      : item('act-now', again ? 'Act now, as an extra turn' : 'Act now', Play, { letter: 'A' }),
    item('free-move', 'Allow a free move', Route, { letter: 'M' }),
    fight.skipping?.includes(id) && !inTurn
      ? item('unskip', 'Do not skip its next turn', SkipForward, { letter: 'K', rare: true })
      : item('skip', inTurn ? 'Skip this turn' : 'Skip its next turn', SkipForward, { letter: 'K', rare: true }),
  ];
});

import type { Placement } from '../../engine/contract/ruleset';
import type { Area } from '../../engine/store/script/area';
import type { Effect, ScriptEvent } from '../../engine/store/script/event';
import type { Goal } from '../../engine/store/script/goal';
import { type Plot, patch } from '../../world/scenery';
import type { Colour, Design } from '../../world/unit';

const idOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

/** One row of a starter's table of units. The id comes from the name, and the foes are those in coral. */
export const placed = (name: string, template: Design, colour: Colour, at: Placement['at']): Placement => ({
  id: idOf(name),
  template,
  name,
  side: colour === 'coral' ? 'foe' : 'party',
  colour,
  at,
});

/** An area that the players see. Its id comes from its name. */
export const boxArea = (name: string, plot: Plot): Area => ({
  id: idOf(name),
  name,
  outline: patch('grass', plot).outline,
  hidden: false,
});

type Outcome = Pick<Goal, 'id' | 'ending' | 'byRound'>;

/** The party wins when any of `who` reaches the area with this id, and the foe when all of them are out. */
export function escortGoals(who: Goal['who'], area: string, won: Outcome, lost: Outcome): Goal[] {
  const goal = { result: 'wins', who, all: false, secret: false } as const;
  return [
    { ...goal, ...won, side: 'party', feat: { kind: 'reaches', area } },
    { ...goal, ...lost, side: 'foe', feat: { kind: 'put-out' }, all: who.kind !== 'unit' },
  ];
}

type Revealed = Extract<Effect, { kind: 'reveal' }>['what'];

/** At the start of a round, it reveals what was hidden and tells the table. */
export const revealEvent = (id: string, round: number, text: string, ...hidden: Revealed[]): ScriptEvent => ({
  id,
  when: { kind: 'round', round },
  effects: [...hidden.map((what): Effect => ({ kind: 'reveal', what })), { kind: 'say', text }],
  repeats: false,
});

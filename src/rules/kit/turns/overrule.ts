import { goesByThePack, passAfterSkip, passToAnother } from '../../../chase/pack';
import {
  changeFight,
  finishTurn,
  giveTurn,
  isInTurn,
  isSurprised,
  type TurnHooks,
  without,
} from '../../../engine/contract/turns';
import { nameOf } from '../../../engine/store/log';
import { knowsSide, TABLE_SEAT } from '../../../engine/store/seat';
import { phraseOf } from '../../../engine/store/sides/side-words';
import { sideOf } from '../../../world/sides';
import type { Side } from '../../../world/unit';
import type { BasicSheet, Play } from '../play';
import { placesFor, withMoved } from './places';

// What each change to the turn order does. The order is settled after it.

type Table<Sheet = BasicSheet> = Play<Sheet, unknown, unknown>;

/** Whoever has the turn takes it up again next. */
export function interrupt(play: Table): void {
  const { active, interrupted = [] } = play.fight;
  if (active !== null) changeFight(play, { active: null, interrupted: [...interrupted, active] });
}

export function reorder(play: Table, unit: string, after: string | null): void {
  const { places = [], order } = play.fight;
  const ranked = order.map((id) => play.unit(id));
  changeFight(play, { places: withMoved(placesFor(places, ranked), play.unit(unit), after) });
}

/** It replaces any order that was dragged. Until a turn of this round has ended, the highest takes the turn at once. */
export function setInitiatives(play: Table, scores: readonly { unit: string; initiative: number }[]): void {
  for (const { unit, initiative } of scores)
    play.update(unit, ({ sheet }) => Object.assign(sheet.turn, { initiative }));
  const { done, active } = play.fight;
  changeFight(play, { places: undefined, active: done.length === 0 ? null : active });
}

/** It takes this round's turn early. If that is over, it has another. */
export function actNow<Sheet extends BasicSheet>(
  play: Table<Sheet>,
  id: string,
  hooks: TurnHooks,
  refresh: (sheet: Sheet) => void,
): void {
  const { fight } = play;
  const isExtra = fight.done.includes(id) && !isInTurn(fight, id) && !goesByThePack(play);
  if (isExtra) play.update(id, ({ sheet }) => refresh(sheet));
  else changeFight(play, { skipping: without(fight.skipping, id) });
  play.log({ says: [nameOf(play.unit(id)), isExtra ? ' takes an extra turn' : ' acts now'] });
  interrupt(play);
  giveTurn(play, fight.order, id, hooks);
}

/** It waits for everyone else this round. In the pack, where a round is no limit, it waits for one turn. */
export function delay(play: Table, id: string, hooks: TurnHooks): void {
  const { delayed = [], interrupted = [] } = play.fight;
  play.log({ says: [nameOf(play.unit(id)), ' delays its turn'] });
  changeFight(play, { active: null, delayed: [...delayed, id] });
  if (!goesByThePack(play)) return;
  changeFight(play, { interrupted: [id, ...interrupted] });
  if (interrupted.length === 0) passToAnother(play, id, hooks);
}

/** A turn that is under way ends where it stands. Otherwise the next one goes by when it comes. */
export function skip(play: Table, id: string, hooks: TurnHooks): void {
  const { fight } = play;
  if (!isInTurn(fight, id)) {
    changeFight(play, { skipping: [...(fight.skipping ?? []), id] });
    return;
  }
  hooks.skipTurn(id);
  finishTurn(play, id);
  if (goesByThePack(play) && play.fight.active === null && !play.fight.interrupted) passAfterSkip(play, id, hooks);
}

export function surprise(play: Table, side: Side): void {
  const isKnown = knowsSide(TABLE_SEAT, play.units(), side);
  play.log({ says: [`A surprise round: only ${isKnown ? phraseOf(sideOf(play, side)) : 'someone unseen'} may act`] });
  changeFight(play, { surprise: side });
  const { fight } = play;
  const mayAct = (id: string): boolean => !isSurprised(fight, play.unit(id));
  changeFight(play, {
    active: fight.active !== null && mayAct(fight.active) ? fight.active : null,
    interrupted: fight.interrupted?.filter(mayAct),
    delayed: fight.delayed?.filter(mayAct),
  });
}

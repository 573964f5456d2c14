import * as kit from '../kit';
import { rollPlain } from './dice';
import type { House } from './house';
import { canAct, freshTurn, howHurt, MAX_INITIATIVE, type Sheet } from './sheet';
import type { Task, Unit, View } from './task';

/** Why whoever is in a seat cannot act now. The driver's is 0. */
export function whyNotAct(view: View, unit: Unit, seat: number): string | undefined {
  const ended = unit.sheet.turn.done.includes(kit.ownerOf(unit.sheet, seat) ?? '');
  return kit.firstOf(!canAct(unit) && 'Out of the fight', kit.whyNotItsTurn(view, unit), ended && 'Turn ended');
}

export const stillToAct = ({ crew, turn }: Sheet): Sheet['crew'] =>
  crew.filter(({ owner }) => !turn.done.includes(owner ?? ''));

function refresh(sheet: Sheet): void {
  sheet.turn = { ...freshTurn(), initiative: sheet.turn.initiative };
}

export const TURNS: kit.TurnRules<Sheet, House, Task> = {
  tidy: (play) =>
    kit.updateAll(play, ({ sheet }) => {
      if (!play.fight.on) sheet.turn = freshTurn();
      for (const track of sheet.tracks) track.lost = Math.min(track.lost, track.max);
      if (sheet.kind === 'vehicle') sheet.speed = howHurt(sheet) < 1 ? Math.min(sheet.speed, sheet.topSpeed) : 0;
    }),
  hasFinished: ({ sheet }) => stillToAct(sheet).length === 0,
  // Ruling: with no dice all are level, so the party goes first until the GM types or drags an order.
  initiative(play, unit) {
    if (!play.house.initiative) return 0;
    const sum = rollPlain(play, unit, 'initiative', play.house.initiative);
    const says = [kit.nameOf(unit), ' rolls initiative'];
    play.log('refused' in sum ? { says, gmVerdict: { text: sum.refused, tone: 'risk' } } : { says, sums: [sum] });
    return 'refused' in sum ? 0 : Math.max(-MAX_INITIATIVE, Math.min(MAX_INITIATIVE, sum.total.value));
  },
  takesTyped: true,
  refresh,
  beginRound: (play) => kit.updateAll(play, ({ sheet }) => refresh(sheet)),
  finish(play, id, owner) {
    if (owner === null || owner === kit.ownerOf(play.unit(id).sheet, 0)) play.queue({ kind: 'coast', unit: id });
    if (owner !== null) play.update(id, ({ sheet }) => sheet.turn.done.push(owner));
  },
};

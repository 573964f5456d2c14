import * as kit from '../kit';
import { rollPlain } from './dice';
import type { House } from './house';
import { canAct, freshTurn, type Sheet } from './sheet';
import type { Task, View } from './task';

/** Why whoever is in a seat cannot act now. The driver's is 0. */
export function whyNotAct(view: View, unit: kit.Unit<Sheet>, seat: number): string | undefined {
  const ended = unit.sheet.turn.done.includes(kit.ownerOf(unit.sheet, seat) ?? '');
  return kit.firstOf(!canAct(unit) && 'Out of the fight', kit.whyNotItsTurn(view, unit), ended && 'Turn ended');
}

export const stillToAct = ({ crew, turn }: Sheet): Sheet['crew'] =>
  crew.filter(({ owner }) => !turn.done.includes(owner ?? ''));

const refresh = (sheet: Sheet): void => void Object.assign(sheet, { turn: freshTurn(sheet.turn.initiative) });

export const TURNS: kit.TurnRules<Sheet, House, Task> = {
  tidy(play) {
    for (const { id } of play.units())
      play.update(id, (unit) => {
        const { sheet } = unit;
        if (!play.fight.on) sheet.turn = freshTurn();
        for (const track of sheet.tracks) track.lost = Math.min(track.lost, track.max);
        if (sheet.kind === 'vehicle') sheet.speed = canAct(unit) ? Math.min(sheet.speed, sheet.topSpeed) : 0;
      });
  },
  hasFinished: ({ sheet }) => stillToAct(sheet).length === 0,
  // Ruling: with no dice all are level, so the party goes first until the GM types or drags an order.
  initiative(play, unit) {
    const sum = play.house.initiative && rollPlain(play, unit, 'initiative', play.house.initiative);
    const says = [kit.nameOf(unit), ' rolls initiative'];
    if (sum)
      play.log('refused' in sum ? { says, gmVerdict: { text: sum.refused, tone: 'risk' } } : { says, sums: [sum] });
    return sum && 'total' in sum ? Math.max(-9999, Math.min(9999, sum.total.value)) : 0;
  },
  takesTyped: true,
  refresh,
  beginRound(play) {
    for (const { id } of play.units()) play.update(id, ({ sheet }) => refresh(sheet));
  },
  finish(play, id, owner) {
    if (owner === null || owner === kit.ownerOf(play.unit(id).sheet, 0)) play.queue({ kind: 'coast', unit: id });
    if (owner !== null) play.update(id, ({ sheet }) => sheet.turn.done.push(owner));
  },
};

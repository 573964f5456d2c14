import { isInPlay, ownerOf, rollForInitiative, type TurnRules, type Unit } from '../kit';
import { bonusOf } from './bands';
import { reloadIdly } from './crew/reload';
import { modifiersOn, spendModifiersOn } from './d100';
import { hasFire } from './harm/fire';
import { changePeople } from './harm/people';
import { changeHarm } from './harm/vehicle';
import { canAct, isOut } from './public-sheet';
import type { Sheet, Turn } from './sheet';
import type { HouseRules } from './sheet/house';
import { holderOf, isWreck, livingOf } from './sheet/numbers';
import { isAble, isDown } from './sheet/person';
import type { BandPlay, Task } from './task';
import { refresh, tidy } from './tidy';

const commanderAgility = (sheet: Sheet): number =>
  sheet.crew[holderOf(sheet, 'commander') ?? livingOf(sheet)[0] ?? 0]?.characteristics.agility ?? 0;

export function changeTurn(play: BandPlay, id: string, change: Partial<Turn>): void {
  play.update(id, ({ sheet }) => Object.assign(sheet.turn, change));
}

export const TURNS: TurnRules<Sheet, HouseRules, Task> = {
  tidy(play) {
    for (const unit of play.units()) tidy(play, unit);
  },
  // The last of a shared crew to act may have fallen or got out, and so cannot end the turn.
  hasFinished: (unit) => canAct(unit) && unit.sheet.crew.every((person) => isDown(person) || person.turn.done),
  initiative: rollInitiative,
  order: (_, units) => units.toSorted(byInitiativeThenAgility).map(({ id }) => id),
  refresh,
  beginRound,
  beginTurn,
  finish,
  lastTasks: (unit) => [{ kind: 'coast', unit }],
  endTurn,
};

const byInitiativeThenAgility = ({ sheet: a }: Unit<Sheet>, { sheet: b }: Unit<Sheet>): number =>
  (b.turn.initiative ?? 0) - (a.turn.initiative ?? 0) || commanderAgility(b) - commanderAgility(a);

function rollInitiative(play: BandPlay, unit: Unit<Sheet>): number {
  const commander = holderOf(unit.sheet, 'commander') ?? livingOf(unit.sheet)[0];
  const bonuses = [
    { label: 'agility', value: bonusOf(commanderAgility(unit.sheet)) },
    ...modifiersOn(unit.sheet, 'initiative', commander),
  ];
  const owner = ownerOf(unit.sheet, commander);
  const rolled = rollForInitiative(play, unit, { owner }, 10, bonuses);
  spendModifiersOn(play, unit.id, 'initiative', commander);
  return Math.min(200, Math.max(-200, rolled));
}

const unitsInPlay = (play: BandPlay): Unit<Sheet>[] => play.units().filter(isInPlay);

/** Fires belong to the round that has ended, so they burn before anything is counted down. */
function beginRound(play: BandPlay): void {
  for (const { id, sheet } of unitsInPlay(play))
    if (play.fight.round > 1 && hasFire(sheet)) play.queue({ kind: 'burn', unit: id });
  play.queue({ kind: 'open-round' });
}

function countDownStun({ crew }: Sheet): void {
  for (const { state } of crew) state.stunned = Math.max(0, state.stunned - 1);
}

/** Everyone's actions come back, and whatever has nobody aboard moves. */
export function openRound(play: BandPlay): void {
  for (const { id } of play.units()) {
    play.update(id, ({ sheet }) => {
      refresh(sheet);
      if (sheet.kind === 'figure') return;
      // A wreck has no turns to count by.
      if (isWreck(sheet)) countDownStun(sheet);
      for (const part of [sheet.harm, ...sheet.hardpoints]) part.jolted = Math.max(0, part.jolted - 1);
      sheet.harm.shaken = Math.max(0, sheet.harm.shaken - 1);
    });
  }
  for (const unit of unitsInPlay(play)) {
    if (unit.sheet.kind === 'figure' || isOut(unit) || livingOf(unit.sheet).length > 0) continue;
    if (unit.sheet.harm.control === 'careering') changeHarm(play, unit.id, { control: 'kept' });
    runWild(play, unit.id);
    play.queue({ kind: 'coast', unit: unit.id });
  }
}

/** Queues a fall or a skid, which comes before anyone aboard may act. Gives whether there was one. */
function runWild(play: BandPlay, id: string): boolean {
  const { sheet } = play.unit(id);
  const kind =
    sheet.kind === 'vehicle' && (sheet.harm.falling ? 'pull-out' : sheet.harm.control === 'lost' && 'career');
  if (kind) play.queue({ kind, unit: id });
  return kind !== false;
}

function beginTurn(play: BandPlay, id: string): void {
  changeTurn(play, id, { halted: false });
  if (runWild(play, id)) play.queue({ kind: 'settle' });
}

/** Who is done when one player (or with null, everyone) ends their turn. An unmoved vehicle coasts when its Operator's ends. */
export function endingBy(sheet: Sheet, owner: string | null): { members: number[]; coasts: boolean; last: boolean } {
  const members = [...sheet.crew.keys()].filter((member) => owner === null || ownerOf(sheet, member) === owner);
  const last = sheet.crew.every((person, member) => members.includes(member) || person.turn.done || !isAble(person));
  return { members, last, coasts: last || members.includes(holderOf(sheet, 'operator') ?? -1) };
}

function finish(play: BandPlay, id: string, owner: string | null): void {
  const { members, coasts, last } = endingBy(play.unit(id).sheet, owner);
  reloadIdly(play, id, members);
  changePeople(play, id, members, ({ turn }) => Object.assign(turn, { done: true }));
  // The kit ends the turn of a whole unit. One player's part ends it when nobody else aboard is able to act.
  if (owner === null) return;
  if (coasts) play.queue({ kind: 'coast', unit: id });
  if (last) play.queue({ kind: 'end-turn', unit: id });
}

function endTurn(play: BandPlay, id: string): void {
  play.update(id, ({ sheet }) => {
    sheet.turn.floorIt = 'none';
    countDownStun(sheet);
    if (sheet.kind === 'vehicle' && sheet.harm.control === 'careering') sheet.harm.control = 'kept';
  });
}

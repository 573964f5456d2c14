import { belongsToPlayers } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { fightAmong } from '../store/fight-among';
import type { Fight } from '../store/records';
import type { Reader } from '../store/state';
import type { TurnChange } from '../store/turn-change';
import type { Play } from './play';

/** What a ruleset does when the turn moves on. After `beginRound` or `skipTurn`, it must settle the turn order again. */
export interface TurnHooks {
  beginRound(): void;
  beginTurn(unit: string): void;
  skipTurn(unit: string): void;
}

/** How a ruleset lets its turn order be overruled. */
export interface TurnOrderRules {
  /** Why nobody can be given a new place, where the rules work the order out for themselves. */
  whyFixed(view: Reader): string | undefined;
  /** The GM may type everyone's initiative at once. */
  takesTyped?: boolean;
  whyNoFreeMove(view: Reader, unit: Unit): string | undefined;
  /** Carries out a change that the engine has checked. */
  change(play: Play, change: TurnChange): void;
}

export function changeFight(play: Play, change: Partial<Fight>): void {
  play.put(
    'fight',
    fightAmong({ ...play.fight, ...change }, () => true),
  );
}

export const without = (ids: readonly string[] | undefined, unit: string | null): string[] =>
  (ids ?? []).filter((id) => id !== unit);

/** Its turn has begun, and it will go on with what it had left. */
export const isResuming = ({ interrupted, delayed }: Fight, unit: string): boolean =>
  !!(interrupted?.includes(unit) || delayed?.includes(unit));

/** Its turn has begun and is not over, whether or not it is the one acting now. */
export const isInTurn = (fight: Fight, unit: string): boolean =>
  isResuming(fight, unit) || (fight.active === unit && !fight.freeMove);

export const isSurprised = ({ surprise, round }: Fight, { side }: Unit): boolean =>
  surprise !== undefined && round <= 1 && side !== surprise;

/** Those whose turns are still to come this round, next first, where each has one turn in the order. */
export function turnsToCome({ order, done, active, interrupted = [], delayed = [] }: Fight): string[] {
  const waiting = order.filter((id) => id !== active && !done.includes(id) && !delayed.includes(id));
  return [...new Set([...interrupted.toReversed(), ...waiting, ...without(delayed, active)])];
}

export function beginRound(play: Play, order: string[], hooks: TurnHooks): void {
  changeFight(play, { round: play.fight.round + 1, order, done: [], active: null });
  hooks.beginRound();
}

export function giveTurn(play: Play, order: string[], unit: string | null, hooks: TurnHooks): void {
  const { fight } = play;
  const isNew = unit !== null && unit !== fight.active;
  changeFight(play, { order, active: unit, ...(isNew && { interrupted: without(fight.interrupted, unit) }) });
  if (isNew && !isResuming(fight, unit)) hooks.beginTurn(unit);
}

/** The first of `waiting` who is to have a turn. The turns of those before it, skipped or surprised, go by. */
export function firstToAct(play: Play, waiting: readonly string[], hooks: TurnHooks): string | undefined {
  for (const id of waiting) {
    const { fight } = play;
    const skips = fight.skipping?.includes(id);
    if (isResuming(fight, id) || !(skips || isSurprised(fight, play.unit(id)))) return id;
    changeFight(play, { done: [...fight.done, id], skipping: without(fight.skipping, id) });
    if (skips) hooks.skipTurn(id);
  }
  return undefined;
}

/** Keeps the turn with whoever has it, or else gives it to the first in `order` who has not had one this round. */
export function takeTurns(play: Play, order: string[], hooks: TurnHooks): void {
  const { round, active } = play.fight;
  const waiting = round === 0 ? [] : turnsToCome({ ...play.fight, order });
  const next = active !== null && order.includes(active) ? active : firstToAct(play, waiting, hooks);
  if (order.length > 0 && (round === 0 || next === undefined)) beginRound(play, order, hooks);
  else giveTurn(play, order, next ?? null, hooks);
}

export function finishTurn(play: Play, unit: string): void {
  const { done, active, interrupted, delayed } = play.fight;
  changeFight(play, {
    done: [...done, unit],
    active: active === unit ? null : active,
    interrupted: without(interrupted, unit),
    delayed: without(delayed, unit),
  });
}

/** Highest initiative first. Ruling: the party wins ties. */
export function byInitiative<Each extends Unit<{ turn: { initiative: number | null } }>>(
  units: readonly Each[],
): Each[] {
  const score = ({ sheet }: Each): number => sheet.turn.initiative ?? 0;
  const tieBreak = (unit: Each): number => Number(belongsToPlayers(unit));
  return units.toSorted((a, b) => score(b) - score(a) || tieBreak(b) - tieBreak(a));
}

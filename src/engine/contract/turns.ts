import { belongsToPlayers } from '../../world/sides';
import type { Unit } from '../../world/unit';
import type { Play } from './play';

/** What a ruleset does when the turn moves on. After `beginRound`, it must settle the turn order again. */
export interface TurnHooks {
  beginRound(): void;
  beginTurn(unit: string): void;
}

export function beginRound(play: Play, order: string[], hooks: TurnHooks): void {
  play.put('fight', { ...play.fight, round: play.fight.round + 1, order, done: [], active: null });
  hooks.beginRound();
}

export function giveTurn(play: Play, order: string[], unit: string | null, hooks: TurnHooks): void {
  const { active } = play.fight;
  play.put('fight', { ...play.fight, order, active: unit });
  if (unit !== null && unit !== active) hooks.beginTurn(unit);
}

/** Keeps the turn with whoever has it, or else gives it to the first in `order` who has not had one this round. */
export function takeTurns(play: Play, order: string[], hooks: TurnHooks): void {
  const { round, done, active } = play.fight;
  const next = active !== null && order.includes(active) ? active : order.find((id) => !done.includes(id));
  if (order.length > 0 && (round === 0 || next === undefined)) beginRound(play, order, hooks);
  else giveTurn(play, order, next ?? null, hooks);
}

export function finishTurn(play: Play, unit: string): void {
  play.put('fight', { ...play.fight, done: [...play.fight.done, unit], active: null });
}

/** Highest initiative first. Ruling: the party wins ties. */
export function byInitiative<Each extends Unit<{ turn: { initiative: number | null } }>>(
  units: readonly Each[],
): Each[] {
  const score = ({ sheet }: Each): number => sheet.turn.initiative ?? 0;
  const tieBreak = (unit: Each): number => Number(belongsToPlayers(unit));
  return units.toSorted((a, b) => score(b) - score(a) || tieBreak(b) - tieBreak(a));
}

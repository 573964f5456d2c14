import type { Ruleset } from '../engine/contract/ruleset';
import { seededStreams } from '../engine/store/dice';
import { ONLY, type Put } from '../engine/store/records';
import { State } from '../engine/store/state';
import { isRollingRoad } from '../world/scene';
import { areEnemies } from '../world/sides';
import type { Unit } from '../world/unit';
import { Game, MAX_ROUNDS } from './game';

export const MAX_RUNS = 100_000;

export interface Loss extends Pick<Unit, 'name' | 'side'> {
  /** The runs in which it was wrecked or fell. */
  lost: number;
  /** The runs in which it left the map, or was left behind. */
  gone: number;
}

/** `hexroad simulate --json` prints this, so its keys are in the manual. */
export interface Results {
  runs: number;
  /** The runs that ended by the rules, and not at the limit of rounds. */
  finished: number;
  wins: { party: number; foe: number };
  /** Finished, with neither side left. */
  draws: number;
  meanRounds: number;
  fewestRounds: number;
  mostRounds: number;
  losses: Loss[];
}

/** Why there is nothing to try, or null if there is. */
export function whyNotSimulate(records: readonly Put[]): string | null {
  const units = records.flatMap((put) => (put.kind === 'unit' && put.after?.present ? put.after : []));
  const view = new State(records.filter(({ kind }) => kind === 'sides'));
  const party = units.filter(({ side }) => side === 'party');
  const isOpposed = party.some((unit) => units.some((other) => areEnemies(view, unit, other)));
  const onRoad = records.some((put) => put.kind === 'scene' && put.after && isRollingRoad(put.after));
  if (party.length === 0) return 'There is no party on the map.';
  return isOpposed || onRoad ? null : 'There are no foes on the map.';
}

/** One run. It plays on from where things stand, but a fight in which nobody has had a turn begins afresh. */
export function gameOf(ruleset: Ruleset, records: readonly Put[], seed: number, run: number): Game {
  // Runs of neighbouring seeds must not overlap, so the seed is spread over all 32 bits first.
  const dice = seededStreams((Math.imul(seed, 0x9e3779b1) + run) | 0);
  const game = new Game(ruleset, [
    ...records.filter(({ kind }) => kind !== 'log'),
    { kind: 'dice', id: ONLY, after: dice },
  ]);
  const { state } = game.table;
  const { on, round, done } = state.fight;
  if (on && round <= 1 && done.length === 0 && !state.get('prompt')) game.run({ type: 'fight', on: false });
  if (!state.fight.on && !state.get('prompt')) game.run({ type: 'fight', on: true });
  return game;
}

/** Gives the results so far after each run. */
export function* simulate(ruleset: Ruleset, records: readonly Put[], runs: number, seed: number): Generator<Results> {
  const units = records
    .flatMap((put) => (put.kind === 'unit' && put.after?.present ? put.after : []))
    .sort((a, b) => b.side.localeCompare(a.side, 'en') || a.id.localeCompare(b.id, 'en'));
  const losses = units.map(({ name, side }) => ({ name, side, lost: 0, gone: 0 }));
  const wins = { party: 0, foe: 0, neutral: 0 };
  const rounds = { total: 0, min: Infinity, max: 0 };
  for (let run = 1; run <= runs; run++) {
    const game = gameOf(ruleset, records, seed, run);
    while (!game.isOver) game.step();
    const { state } = game.table;
    const length = Math.min(MAX_ROUNDS, state.fight.round);
    if (game.ending) wins[game.ending.winner as keyof typeof wins]++;
    Object.assign(rounds, {
      total: rounds.total + length,
      min: Math.min(rounds.min, length),
      max: Math.max(rounds.max, length),
    });
    for (const [place, loss] of losses.entries()) {
      const unit = state.get('unit', units[place]?.id);
      if (unit && !ruleset.canAct(unit)) loss.lost++;
      else if (unit && !unit.present) loss.gone++;
    }
    yield {
      runs: run,
      finished: wins.party + wins.foe + wins.neutral,
      wins: { party: wins.party, foe: wins.foe },
      draws: wins.neutral,
      meanRounds: Math.round((100 * rounds.total) / run) / 100,
      fewestRounds: rounds.min,
      mostRounds: rounds.max,
      losses: losses.map((loss) => ({ ...loss })),
    };
  }
}

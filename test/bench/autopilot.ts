import { Game } from '../../src/autopilot/game';
import { Pilot } from '../../src/autopilot/pilot';
import { openStarter } from '../../src/engine/commands/setup/open';
import { seededStreams } from '../../src/engine/store/dice';
import { speedBands } from '../../src/rules/speed-bands';
import { squareFlood } from './planner';
import { RUNS } from './timing';

/** Turns from games of Crossroads, each as the tables that the autopilot was shown during it. */
function turns() {
  const found = [];
  for (let seed = 1; found.length <= RUNS; seed++) {
    const game = new Game(speedBands, openStarter(speedBands, speedBands.starters[0].build(), seededStreams(seed)));
    const { state } = game.table;
    let last = '';
    while (!game.isOver && state.fight.round <= 3) {
      const { round, active } = state.fight;
      const unit = state.get('unit', active ?? '');
      // Vehicles cost far more than people on foot, so only they are timed.
      if (unit?.sheet.kind === 'vehicle') {
        if (last !== `${round} ${active}`) found.push([]);
        last = `${round} ${active}`;
        found.at(-1).push({ state: new Game(speedBands, state.dump()).table.state, unit });
      }
      game.step();
    }
  }
  return found;
}

export function autopilotRows() {
  const all = turns();
  const run = (turn) => {
    const pilot = new Pilot(speedBands);
    for (const { state, unit } of turn)
      if (!pilot.next(state, unit, { kind: 'attack' })) throw new Error('No decision.');
  };
  return [{ name: 'autopilot', target: 30, ours: { prepare: () => all.shift(), run }, baseline: squareFlood() }];
}

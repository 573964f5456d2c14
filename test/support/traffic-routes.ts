import { openStarter } from '../../src/engine/commands/setup/open';
import { runTraffic } from '../../src/engine/commands/traffic/drive';
import { Play } from '../../src/engine/contract/play';
import { putAtRest } from '../../src/engine/space/resting';
import { seededStreams } from '../../src/engine/store/dice';
import { State } from '../../src/engine/store/state';
import { wrap } from '../../src/geometry/angle';
import { chanceOf, pick } from '../../src/geometry/chance';
import { between } from '../../src/geometry/point';
import { withBlockage, withExtras } from '../../src/road-tiles/extras';
import { layoutOf } from '../../src/road-tiles/lands';
import { withScenery } from '../../src/road-tiles/lands/scenery';
import { centreOf, HEXES, neighbourOf, ONWARD, tileId } from '../../src/road-tiles/lattice';
import { PIECES } from '../../src/road-tiles/pieces/piece';
import { candidatesFor, candidatesOf, needsAnotherRoll, tableFor } from '../../src/road-tiles/tables';
import { roadChase } from '../../src/rules/road-chase';
import { busyRoad } from './traffic';

export const TILES = 4;

/** A rider is put at each border in turn. Gives the table after each new tile, and after the round that follows. */
export function* statesAlong(land, seed) {
  const chance = chanceOf(seed);
  const pitch = pick(chance, [10, 14, 20, 20, 25]);
  const opening = busyRoad({ pitch, scenery: seed, legs: [{ land, tiles: TILES }] });
  const state = new State(openStarter(roadChase, opening, seededStreams(seed)));
  const after = (change) => {
    const play = new Play(state, [], {}, () => []);
    change(play);
    state.apply(play.changes());
    return state;
  };
  let last = state.get('tile', tileId({ q: 0, r: 0 }));
  for (let round = 2; round < 2 + TILES; round++) {
    const road = pick(
      chance,
      last.roads.filter(({ end }) => end === 1),
    );
    const heading = road ? wrap(road.heading + road.turn, 6) : ONWARD;
    const at = neighbourOf(last.at, heading);
    if (state.get('tile', tileId(at))) return;
    const [table, rolls] = [tableFor(last, heading), []];
    while (needsAnotherRoll(table, rolls)) rolls.push(pick(chance, [1, 2, 3, 4, 5, 6]));
    const site = { at, heading, pitch, guided: true };
    const options =
      chance() < 0.2 ? candidatesOf(site, table, [pick(chance, PIECES)]) : candidatesFor(site, table, rolls);
    const rolled = pick(chance, options).tile;
    const extras = [0, 1].map((shift) => ({ kind: pick(chance, ['rubble', 'ramp', null]), shift }));
    const { tile } = withExtras(chance() < 0.15 ? withBlockage(rolled, pitch) : rolled, pitch, extras);
    const border = between(centreOf(last.at, pitch), centreOf(at, pitch), 0.5 - 1 / pitch);
    const pose = { ...HEXES.centre(HEXES.cellAt(border)), heading: HEXES.directions[heading].degrees, altitude: 0 };
    last = withScenery(state.scene, tile, layoutOf);
    yield after((play) => {
      putAtRest(play, { ...play.unit('rider-1'), pose });
      play.put('tile', last, tileId(at));
      runTraffic(play, { kind: 'traffic', tile: { at, unit: 'rider-1' } }, roadChase);
    });
    yield after((play) => {
      play.put('fight', { ...play.fight, round });
      runTraffic(play, { kind: 'traffic' }, roadChase);
    });
  }
}

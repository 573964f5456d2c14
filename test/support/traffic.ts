import { chaseOpening, startingGrid } from '../../src/chase/setup';
import { surroundingsOf } from '../../src/engine/space/move';
import { roadOf } from '../../src/engine/space/scenery';
import { stanceOf } from '../../src/geometry/pose';
import { standsOn } from '../../src/movement/contact';
import { HEXES } from '../../src/road-tiles/lattice';
import { roadChase } from '../../src/rules/road-chase';
import { templateOf } from '../../src/rules/road-chase/templates';
import { isPassing } from '../../src/world/traffic';

export const carsIn = (view) => view.units().filter(isPassing);

/** Scouts at Speed 2, in heavy traffic. `scenery` is the scene's seed. */
export function busyRoad({ riders = 1, pursuers = 0, scenery = 0, ...route } = {}) {
  const entrants = (count, name) =>
    Array.from({ length: count }, (_, index) => ({ name: `${name} ${index + 1}`, template: 'scout' }));
  const setup = {
    ...{ direction: 'south', length: 2000, pitch: 20, guided: true, seed: null, traffic: 'heavy', ...route },
    riders: entrants(riders, 'Rider'),
    pursuers: entrants(pursuers, 'Pursuer'),
  };
  const underWay = (id) => {
    const template = templateOf(id);
    template.sheet.vehicle.speed = 2;
    return template;
  };
  const opening = chaseOpening('Busy road', setup, startingGrid(setup, underWay));
  return { ...opening, scene: { ...opening.scene, seed: scenery } };
}

/** In words, each vehicle that can be driven and stands on something, or off the road. */
export function misplacedIn(view, ruleset = roadChase) {
  return carsIn(view).flatMap((car) => {
    const at = stanceOf(HEXES, car.pose);
    const under = standsOn(surroundingsOf(view, car), at);
    if (under) return `${car.id} is on ${under.id}`;
    return roadOf(view).isRoad(at) || !ruleset.canAct(car) || car.wear ? [] : `${car.id} is off the road`;
  });
}

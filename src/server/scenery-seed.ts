import { randomInt } from 'node:crypto';
import type { Opening } from '../engine/contract/ruleset';

/**
 * A road runs through new scenery each time, unless it names its own or the GM has typed a seed to get the same road
 * again. Players are sent this seed, so it never comes from that of the dice.
 */
export const withNewScenery = (opening: Opening): Opening =>
  opening.scene.route && opening.scene.seed === 0 && opening.seed === undefined
    ? { ...opening, scene: { ...opening.scene, seed: randomInt(1, 1e6) } }
    : opening;

import type { Scene } from '../../world/scene';

// How those who go on to the next encounter stood as they left the last.

export interface Standing {
  id: string;
  /** In cells. For the party and its friends, how far behind their first. For an enemy, how far from the party. */
  gap: number;
  /** In cells a turn. */
  speed: number;
  isEnemy: boolean;
  /** The fog covered it. */
  unseen: boolean;
}

export interface Convoy {
  /** Whose cells those are. */
  from: Scene;
  /** The party and its friends in their order, and then its enemies, the nearest first. */
  standings: Standing[];
}

import type { Phrase, Solid, Verdict } from '../../kit';
import { damageSolid, distance, isRubble, METRES_A_CELL, putSolid } from '../../kit';
import { type Collision, cellsPushed } from '../collision';
import { type Rolled, soakSum } from '../damage';
import type { BandPlay, Drive } from '../task';
import { isMovable, propOffPath, pushedProp } from './shove';

/**
 * Deals a collision's damage to scenery, and gives whether the way is then clear. Nothing smaller than the rammer
 * holds it: what cannot be shoved off its path is driven through.
 */
export function strikeSolid(
  play: BandPlay,
  drive: Drive,
  solid: Solid,
  collision: Collision,
  rolled: Rolled,
  says: Phrase,
): boolean {
  const { degrees, hitsBack } = collision;
  const { scale } = play.scene;
  const arithmetic = soakSum(rolled, solid.material, false);
  const damaged = damageSolid(play, solid, arithmetic.total.value);
  const log = (verdict: Verdict): void => play.log({ says, verdict, sums: [arithmetic] });
  const left = damaged.material.integrity - damaged.material.damage;

  if (isMovable(damaged) && !isRubble(damaged)) {
    const pushed = pushedProp(play, damaged, degrees, cellsPushed(arithmetic.total.value, METRES_A_CELL[scale], 1));
    const moved = hitsBack ? pushed : propOffPath(play, pushed, degrees, play.unit(drive.unit), drive.steps);
    if (moved) {
      putSolid(play, moved);
      const cells = distance(damaged.centre, pushed.centre);
      const how = cells > 0 ? `Pushed ${Number(cells.toFixed(2))} ${scale}` : hitsBack ? 'Holds' : 'Shoved aside';
      log({ text: `${how}, ${left} left`, tone: 'plain' });
      return !hitsBack;
    }
  }
  const holds = hitsBack && left > 0;
  if (!holds) damageSolid(play, damaged, left);
  log(holds ? { text: `Holds, ${left} left`, tone: 'plain' } : { text: 'Smashed', tone: 'harm' });
  return !holds;
}

import { nameOf } from '../../engine/log';
import { surroundingsOf } from '../../engine/move';
import { direction } from '../../geometry/grid';
import { stanceOf } from '../../geometry/pose';
import { standsOn } from '../../movement/contact';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { harmRider } from './damage';
import { canAct, looksOf } from './outward';
import type { Mounted, Sheet } from './sheet';
import { HEXES_A_BAND, type RoadPlay } from './task';
import { facingWorth } from './worth';

/** What Speed adds to a collision's critical. */
export const collisionBonus = (speed: number): number => (speed >= 5 ? 40 : speed >= 3 ? 20 : 0);

/** A solid collision: a critical for each vehicle, 1 off the Speed, and a new facing. */
export function collide(play: RoadPlay, id: string, target: string | null, into: string): void {
  const before = play.unit<Mounted>(id);
  if (!before.sheet.vehicle) return;
  const { speed } = before.sheet.vehicle;
  const slower = Math.min(speed, Math.max(1, speed - 1));
  play.update<Mounted>(id, ({ sheet }) => {
    sheet.vehicle.speed = slower;
  });
  play.log({ says: [nameOf(before), ` crashes ${into}`], verdict: { text: `Speed ${slower}`, tone: 'harm' } });

  const critical = { kind: 'critical', bonus: collisionBonus(speed), cause: 'the collision', byAttack: false } as const;
  play.queue({ ...critical, unit: id });
  const struck = target === null ? undefined : play.get('unit', target);
  if (struck && looksOf(struck).vehicle) play.queue({ ...critical, unit: struck.id });
  // Ruling: someone on foot takes a point for each hex of the vehicle's mandatory move.
  else if (struck)
    harmRider(play, struck.id, [{ label: 'speed', value: speed * HEXES_A_BAND }], [nameOf(struck), ' is run over']);
  play.queue({ kind: 'face', unit: id });
}

const FACINGS = ['Straight on', 'Right', 'Hard right', 'About turn', 'Hard left', 'Left'];

export function takeAnyFacing(play: RoadPlay, id: string): void {
  const unit = play.unit<Sheet>(id);
  if (!unit.sheet.vehicle?.speed || !canAct(unit)) return;
  const grid = gridOf(play.scene);
  const stance = stanceOf(grid, unit.pose);
  const { facing } = stance;
  const around = surroundingsOf(play, unit);
  const options = [4, 5, 0, 1, 2, 3]
    .filter((by) => by === 0 || !standsOn(around, { ...stance, facing: facing + by }))
    .map((by) => {
      const { degrees } = direction(grid, facing + by);
      const turned = { ...unit, pose: { ...unit.pose, heading: degrees } } as Unit<Mounted>;
      return { id: `${by}`, label: FACINGS[by] as string, note: '', degrees, worth: facingWorth(play, turned) };
    });
  const title = `${unit.name}, take any facing`;
  const by = Number(play.choose({ key: 'facing', unit: id, title, detail: 'The crash has ended the move.', options }));
  const pose = { ...unit.pose, heading: direction(grid, facing + by).degrees };
  play.put('unit', { ...unit, pose }, id);
  if (by !== 0) play.show({ kind: 'move', unit: id, poses: [unit.pose, pose], shoved: true });
}

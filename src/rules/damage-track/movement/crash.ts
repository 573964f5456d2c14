import type { Solid, Step, Unit } from '../../kit';
import {
  clearLane,
  contactOf,
  damageSolid,
  type Facing,
  isRubble,
  isUnit,
  nameOf,
  revealStruck,
  showImpact,
  sideStruck,
  struckAtOnce,
  totalOf,
} from '../../kit';
import { ownerOf } from '../crew';
import { rollTest } from '../d20';
import { isOut } from '../public-sheet';
import type { Sheet, Vehicle } from '../sheet';
import type { SeenUnit, TaskOf, TrackPlay } from '../task';
import { type Collision, collisionOf, dodgeTest, HARDEST_CRASH, scenerySoak } from './collision';
import { passabilityOf } from './motion';

const CRASHING = { post: 'driver', from: 'the collision' } as const;

/** The first of these steps touches something, unless the GM has since moved it. */
export function crash(play: TrackPlay, journey: TaskOf<'travel'>): void {
  const { unit: id, steps } = journey;
  const mover = play.unit(id, 'vehicle');
  const target = struckAtOnce(play, mover, steps, passabilityOf(play, mover));
  if (!target || target === 'terrain') {
    play.queue({ ...journey, kind: 'travel' });
    return;
  }
  revealStruck(play, target.id, id);
  const collision = collisionOf(mover, target);
  const how = collision.harmless ? ' nudges ' : ' crashes into ';
  const speed = collision.harmless ? [] : [`, closing at ${collision.closing} km/h`];
  play.log({ says: [nameOf(mover), how, nameOf(target), ...speed] });
  if (!collision.harmless) showImpact(play, mover, target, collision.closing / HARDEST_CRASH);
  const { own } = contactOf(play.scene, mover, target, steps[0] as Step, [0, 0]);

  const goesOn = isUnit(target)
    ? strikeUnit(play, mover, target, collision, steps, own)
    : strikeScenery(play, mover, target, collision, own);
  if (goesOn) play.queue({ ...journey, kind: 'travel' });
  else play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet, { speed: collision.speedLeft }));
}

/** These give whether the way is now clear. */
function strikeUnit(
  play: TrackPlay,
  mover: SeenUnit,
  target: Unit<Sheet>,
  collision: Collision,
  steps: Step[],
  own: Facing,
): boolean {
  const facing = sideStruck(play, target, mover);
  const cleared = collision.shoves && clearLane(play, mover.id, steps, target.id);
  if (collision.harmless) return cleared;
  if (cleared && target.sheet.kind === 'figure' && !isOut(target)) {
    const { passed, shown } = rollTest(play, target, 'dodge', dodgeTest(target.sheet), ['Clear', 'Run down']);
    play.log({ says: [nameOf(target), ' dives aside'], ...shown });
    if (passed) return true;
  }
  play.queue(
    { kind: 'hit', unit: target.id, by: mover.id, ...CRASHING, blow: collision.blow, ...(facing && { facing }) },
    { kind: 'hit', unit: mover.id, by: mover.id, ...CRASHING, blow: collision.returned(), facing: own },
  );
  return cleared;
}

/** Scenery keeps its own points of damage: it takes whatever the roll has over its armour and toughness. */
function strikeScenery(
  play: TrackPlay,
  mover: Unit<Vehicle>,
  solid: Solid,
  collision: Collision,
  own: Facing,
): boolean {
  if (collision.harmless) return false;
  const [face = 1] = play.roll({
    key: 'scenery',
    unit: mover.id,
    owner: ownerOf(mover.sheet, 'driver'),
    title: `Damage to ${solid.name}`,
    detail: `${totalOf(collision.blow.terms)} is added.`,
    dice: [20],
  });
  const terms = [{ label: 'd20', value: face }, ...collision.blow.terms, { label: 'soak', value: -scenerySoak(solid) }];

  const dealt = Math.max(0, totalOf(terms));
  const broken = isRubble(damageSolid(play, solid, dealt));
  const verdict = { text: broken ? 'Gives way' : 'Stands', tone: broken ? 'good' : 'plain' } as const;
  const sums = [{ terms, total: { label: 'damage', value: dealt } }];
  play.log({ says: [{ name: solid.name }, ` is struck by ${CRASHING.from}`], verdict, sums }, mover);
  play.queue({ kind: 'hit', unit: mover.id, by: mover.id, ...CRASHING, blow: collision.returned(broken), facing: own });
  return broken;
}

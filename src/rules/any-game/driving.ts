import * as kit from '../kit';
import type { Sheet } from './sheet';
import type { ActionOf, Play, TaskOf, View } from './task';

export function footprint(sheet: Sheet, scene: kit.Scene): kit.Unit['footprint'] {
  if (sheet.kind === 'figure') return { length: 0.8, width: 0.8, height: 1.8 };
  const [length, width] = [kit.inCells(scene, sheet.length, sheet.unit), kit.inCells(scene, sheet.width, sheet.unit)];
  return { length, width, height: 2 };
}

export const speedOf = ({ scene }: View, { sheet }: kit.Unit<Sheet>): number =>
  sheet.kind === 'vehicle' ? Math.round(kit.inCells(scene, sheet.speed, sheet.unit)) : 0;

/** `waiting` is why the driver cannot act now. */
export function moveOffers({ scene }: View, { sheet }: kit.Unit<Sheet>, waiting?: string): kit.Offer[] {
  const max = Math.min(
    60,
    Math.floor(kit.inCells(scene, sheet.kind === 'figure' ? sheet.move : sheet.topSpeed, sheet.unit)),
  );
  const gaits = [{ id: 'go', label: 'Go', min: 0, max, automaton: kit.walkingAutomaton(kit.gridOf(scene)) }];
  const input: kit.MoveInput = { kind: 'move', gaits, rams: false, passing: [], passability: kit.PLAIN_PASSABILITY };
  const refusal = kit.firstOf(waiting, sheet.turn.moved && 'Already moved');
  return [
    {
      id: 'move',
      label: 'Move',
      note: '',
      icon: 'steer',
      slot: 'action',
      input,
      refusal,
      owner: kit.ownerOf(sheet, 0),
    },
  ];
}

export function move(play: Play, { unit, steps }: ActionOf<'move'>): void {
  play.update(unit, ({ sheet }) => Object.assign(sheet.turn, { moved: true }));
  play.queue({ kind: 'travel', unit, steps });
}

export function travel(play: Play, { unit, steps }: TaskOf<'travel'>): void {
  const [now, later] = kit.nextLeg(play, unit, steps, { steered: true, speed: speedOf(play, play.unit(unit)) });
  const { driven, halt } = kit.trace(play, play.unit(unit), now, kit.PLAIN_PASSABILITY);
  kit.moveAlong(play, unit, driven);
  if (halt?.why === 'contact') kit.revealStruck(play, halt.obstacle, unit);
  else if (halt?.why === 'water') kit.stopAtWater(play, unit, halt.water, false);
  else if (!halt && later.length > 0) play.queue({ kind: 'travel', unit, steps: later });
}

export const DRIVING_VERBS: kit.Handlers<Play, Exclude<kit.Verb, { kind: 'damage' | 'heal' }> & { unit: string }> = {
  'set-speed': (play, { unit, cells }) =>
    play.update(unit, 'vehicle', ({ sheet }) => {
      sheet.speed = Math.min(sheet.topSpeed, kit.fromCells(play.scene, cells, sheet.unit));
    }),
  'test-control': (play, { unit, cause }) => play.log({ says: [kit.nameOf(play.unit(unit)), ` meets ${cause}`] }),
  'lose-control': (play, { unit, cause }) => play.log({ says: [kit.nameOf(play.unit(unit)), ` skids on ${cause}`] }),
};

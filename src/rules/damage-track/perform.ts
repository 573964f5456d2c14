import { splitId } from '../../engine/contract/offer';
import type { Choice } from '../../engine/store/choice';
import { nameOf } from '../../engine/store/log';
import { addModifier } from '../kit/modifiers';
import { attack } from './attack';
import { crash } from './crash';
import { callTest, dealDamage } from './gm-actions';
import { landHit } from './harm';
import { modifierSchema, type Vehicle } from './sheet';
import { bandsOf, speedAfter } from './speed';
import { checkSystems } from './systems';
import type { Task, TrackPlay } from './task';
import { coast, corner, move, travel } from './travel';
import { endTurn, finish, settle } from './turns';

const FORMS = {
  'call-test': callTest,
  'add-modifier': (play: TrackPlay, id: string, values: unknown) => addModifier(play, id, modifierSchema.parse(values)),
  'deal-damage': dealDamage,
};

export function perform(play: TrackPlay, id: string, offer: string, choice: Choice): void {
  const [name, detail] = splitId(offer);
  if (choice.kind === 'form') FORMS[offer as keyof typeof FORMS](play, id, choice.values);
  else if (choice.kind === 'move') move(play, id, choice);
  else if (choice.kind === 'target') attack(play, id, choice.target);
  else if (name === 'speed') setStartingSpeed(play, id, detail);
  else finish(play, id, detail || null);
  // The GM's calls may come in the middle of anything, and must not move the turn on.
  if (choice.kind !== 'form') play.queue({ kind: 'settle' });
}

/** The middle of the band. */
function setStartingSpeed(play: TrackPlay, id: string, wanted: string | undefined): void {
  const unit = play.update<Vehicle>(id, ({ sheet }) => {
    const { min = 0, max = 0 } = bandsOf(play.scene, sheet).find((band) => band.id === wanted) ?? {};
    sheet.speed = speedAfter(play.scene, sheet, Math.min(max, Math.round((min + max) / 2)));
    sheet.reversing = false;
  });
  play.log({ says: [nameOf(unit), ` is set to ${unit.sheet.speed} km/h`] });
}

const TASKS: { [Kind in Task['kind']]: (play: TrackPlay, task: Task & { kind: Kind }) => void } = {
  settle,
  corner,
  travel,
  crash,
  hit: landHit,
  'check-systems': (play, { unit, losesOn }) => checkSystems(play, unit, losesOn),
  coast: (play, { unit }) => coast(play, unit),
  'end-turn': (play, { unit }) => endTurn(play, unit),
};

export function run(play: TrackPlay, task: Task): void {
  (TASKS[task.kind] as (play: TrackPlay, task: Task) => void)(play, task);
}

import {
  type AttackMode,
  attackWith,
  firstOf,
  type Offer,
  ownerOf,
  personAt,
  plural,
  type Target,
  type Unit,
} from '../../kit';
import { spend, whyNotAct, whyNotSpend } from '../crew/actions';
import { chanceOf } from '../d100';
import type { SeenUnit } from '../public-sheet';
import { enemiesOf, publicSheetOf } from '../public-sheet';
import type { Sheet } from '../sheet';
import { holderOf } from '../sheet/numbers';
import type { Weapon } from '../sheet/weapon';
import type { ActionOf, BandPlay, Mode, TableView } from '../task';
import { shotWorth } from '../worth';
import { attackTest, isCalled, type Line, lineBetween, MODES, modesOf, usesOf, whyNotFire } from './aim';
import { arcOf, mountFor } from './arcs';
import { areaOf, worthWithArea } from './area';
import { type Arm, armsOf, armWith, labelOf, slavedTo, strikesArea } from './arms';

/** A called shot takes the action that might have steered or reloaded. */
const CALLED_WORTH = 0.5;
const SLAVED_WORTH = 1.1;

function whyNotUse(sheet: Sheet, arm: Arm, mode: Mode): string | undefined {
  return firstOf(
    whyNotSpend(sheet, arm.member, MODES[mode].halfActions, 'attack'),
    arm.hardpoint?.fired && 'Already fired',
    whyNotFire(sheet, arm, mode),
  );
}

/** A half action's Aim, if that leaves time for the shot and is not needed to reload after it. */
function aimFor(sheet: Sheet, { member, weapon, hardpoint }: Arm, mode: Mode): AttackMode['preparation'] {
  const { turn, state } = personAt(sheet, member);
  const hasLoader = hardpoint !== null && (holderOf(sheet, 'loader') ?? member) !== member;
  if (turn.halfActions <= MODES[mode].halfActions || state.aim > 0 || (weapon.loaded === 1 && !hasLoader))
    return undefined;
  return { offer: `${member} aim-1`, forgoesMove: sheet.kind === 'figure' || holderOf(sheet, 'operator') === member };
}

export function describeShot(
  target: SeenUnit,
  { facing, sight }: Line,
  chance: number,
  at: Mode | 'crew' = 'standard',
): string {
  const { armour, drive } = publicSheetOf(target);
  const plate = at === 'turret' ? `turret ${armour.front}` : `${facing} ${armour[facing]}`;
  const struck = at === 'crew' ? [] : [drive === 'on foot' ? `armour ${armour.front}` : plate];
  return [`${chance}%`, ...struck, ...(sight.sight === 'cover' ? ['cover'] : [])].join(' · ');
}

const ammunitionOf = ({ loaded, clip }: Weapon): string | undefined =>
  clip > 0 ? `${loaded} of ${plural(clip, 'round')}` : undefined;

export const readySlaved = (sheet: Sheet, arm: Arm): Arm[] =>
  slavedTo(sheet, arm).filter(({ hardpoint }) => !hardpoint?.fired);

/** A slaved weapon that cannot fire in its main gun's mode fires a single shot. */
export const modeFor = ({ weapon }: Arm, mode: Mode): Mode => (modesOf(weapon).includes(mode) ? mode : 'standard');

export function attackOffer(view: TableView, unit: Unit<Sheet>): Offer {
  const { sheet } = unit;
  const unable = whyNotAct(view, unit);
  const arms = armsOf(sheet);
  const lines = (unable ? [] : enemiesOf(view, unit)).map((enemy) => ({ enemy, line: lineBetween(view, unit, enemy) }));
  const uses = arms.flatMap((arm) => usesOf(sheet, arm));
  const attackModes = uses.map(
    ({ arm, mode, withSlaved, id }): AttackMode => ({
      id,
      group: labelOf(sheet, arm),
      label: MODES[mode].label + (withSlaved ? ' + slaved' : ''),
      owner: ownerOf(sheet, arm.member),
      arc: arcOf(view, unit, mountFor(sheet, arm)),
      ammunition: ammunitionOf(arm.weapon),
      preparation: aimFor(sheet, arm, mode),
      refusal: whyNotUse(sheet, arm, mode),
    }),
  );

  let best = 0;
  const targets = uses.flatMap(({ arm, mode, id, withSlaved }, index) =>
    lines.flatMap(({ enemy, line }) => {
      const people = isCalled(mode) || strikesArea(arm.weapon) ? [] : publicSheetOf(enemy).exposed;
      return [undefined, ...people].map((person): Target => {
        const target = {
          id: `${id} ${person?.member ?? '-'} ${enemy.id}`,
          args: { arm: arm.id, mode, withSlaved, member: person?.member },
          attackMode: id,
          unit: enemy.id,
          label: person ? `${enemy.name}: ${person.name}` : enemy.name,
        };
        const refusal = attackModes[index]?.refusal;
        const test = refusal
          ? { refused: refusal }
          : attackTest(view, unit, arm, enemy, line, { mode, member: person?.member });
        if ('refused' in test) return { ...target, note: '', refusal: test.refused };
        const chance = chanceOf(test);
        best = Math.max(best, chance);
        const joining = (withSlaved ? readySlaved(sheet, arm) : []).filter(
          (each) => !('refused' in attackTest(view, unit, each, enemy, line, { mode: modeFor(each, mode) })),
        );
        const weapons = [arm, ...joining].map(({ weapon }) => weapon);
        const worth =
          shotWorth(arm.weapon, mode, chance, enemy, person ? 'crew' : line.facing) *
          (withSlaved ? SLAVED_WORTH : isCalled(mode) ? CALLED_WORTH : 1);
        const facing = person || publicSheetOf(enemy).drive === 'on foot' ? {} : { facing: line.facing };
        return {
          ...target,
          ...facing,
          note: describeShot(enemy, line, chance, person ? 'crew' : mode),
          terms: test.terms,
          area: areaOf(view, weapons, unit, enemy),
          worth: worthWithArea(view, weapons, unit, enemy, { mode, chance, worth }),
        };
      });
    }),
  );
  const offer = attackWith(attackModes, targets);
  const note = targets.some(({ refusal }) => !refusal) ? `Up to ${best}%` : 'No target';
  return { ...offer, note, refusal: firstOf(arms.length > 0 && unable, offer.refusal) };
}

export function attack(play: BandPlay, action: ActionOf<'attack'>): void {
  const { unit, mode, withSlaved, target, member } = action;
  const { sheet } = play.unit(unit);
  const arm = armWith(sheet, action.arm);
  if (!arm) return;
  const { aim } = personAt(sheet, arm.member).state;
  spend(play, unit, arm.member, MODES[mode].halfActions, 'attack');
  for (const each of [arm, ...(withSlaved ? readySlaved(sheet, arm) : [])]) {
    markFired(play, unit, each);
    play.queue({ kind: 'shoot', shot: { unit, arm: each.id, mode: modeFor(each, mode), target, member, aim } });
  }
}

export function markFired(play: BandPlay, id: string, { hardpoint, index }: Arm): void {
  if (hardpoint)
    play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet.hardpoints[index] ?? {}, { fired: true }));
}

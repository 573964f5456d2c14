import { nameOf, ownerOf, personAt, queueExtra, type Unit } from '../../kit';
import { chanceOf, dodgeTest, personalDodge, type Result, reportOf, riskControl, rollTest, type Test } from '../d100';
import { changePeople } from '../harm/people';
import { isOut } from '../public-sheet';
import type { Sheet, Vehicle } from '../sheet';
import { hasMotiveSystems, holderOf } from '../sheet/numbers';
import { isAble } from '../sheet/person';
import type { BandPlay, TableView, TaskOf } from '../task';

/** The test to get out of the way, if there is a Reaction to make it with. `member` dodges for themselves. */
export function evasionOf(view: TableView, unit: Unit<Sheet>, member?: number): Test | null {
  const { sheet } = unit;
  const who = member ?? holderOf(sheet, 'operator');
  if (who === undefined || isOut(unit) || !isAble(personAt(sheet, who)) || !personAt(sheet, who).turn.reaction)
    return null;
  if (sheet.kind === 'vehicle' && member === undefined && !canJink(sheet)) return null;
  const test = member === undefined ? dodgeTest(sheet, view.house) : personalDodge(sheet, member);
  return chanceOf(test) > 0 ? test : null;
}

function canJink(vehicle: Vehicle): boolean {
  const { harm, motion, drive } = vehicle;
  const isInControl = harm.control === 'kept' && harm.fallen === 'no' && !harm.falling && hasMotiveSystems(vehicle);
  return isInControl && (motion.band !== 'stationary' || drive === 'walker');
}

export const evasionName = ({ roll }: Test): string => (roll === 'jink' ? 'Jink' : 'Dodge');

/** To follow the unit's name, where it is one of a vehicle's people who dodges. */
const dodgerIn = ({ sheet }: Unit<Sheet>, { roll, member }: Test): string =>
  sheet.kind === 'vehicle' && roll !== 'jink' ? `’s ${personAt(sheet, member).name}` : '';

/** Spends the Reaction and rolls it. */
export function rollEvasion(play: BandPlay, unit: Unit<Sheet>, test: Test): Result {
  const result = rollTest(play, unit, evasionName(test), test);
  changePeople(play, unit.id, [test.member], ({ turn }) => {
    turn.reaction = false;
  });
  const does = test.roll === 'jink' ? ' jinks' : `${dodgerIn(unit, test)} dodges`;
  play.log({ says: [nameOf(unit), does], ...reportOf(result) }, unit);
  return result;
}

/** A Jink is offered once an attack, and only after a hit. Each degree of success cancels one. */
export function evade(play: BandPlay, { hit, count }: TaskOf<'evade'>): void {
  const target = play.unit(hit.target);
  const test = evasionOf(play, target, typeof hit.on === 'number' && target.sheet.crew[hit.on] ? hit.on : undefined);
  const evades =
    test &&
    play.choose({
      key: 'evade',
      unit: target.id,
      owner: ownerOf(target.sheet, test.member),
      title: `${target.name}${dodgerIn(target, test)}, react`,
      detail: `${count > 1 ? `${count} hits` : 'A hit'} from ${hit.name}.`,
      options: [
        { id: 'dodge', label: evasionName(test), note: `${chanceOf(test)}%; each degree cancels a hit` },
        { id: 'none', label: count > 1 ? 'Take the hits' : 'Take the hit', note: 'Keeps its reaction' },
      ],
      decline: 'none',
    }) === 'dodge';
  const result = evades ? rollEvasion(play, target, test) : null;
  const landed = count - (result?.passed ? result.degrees : 0);
  for (let left = landed; left > 0; left--) play.queue({ kind: 'hit', hit });
  if (landed > 0) queueExtra(play, target.id, hit.onHit);
  if (result && test?.roll === 'jink') riskControl(play, target.id, result);
}

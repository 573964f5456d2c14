import type { Icon, Offer, Reader, Unit } from '../../kit';
import { firstOf, nameOf, ownerOf, personAt, showsNumbers } from '../../kit';
import { lineBetween } from '../attack/aim';
import { metresBetween } from '../attack/arcs';
import { type Arm, armsOf } from '../attack/arms';
import { chanceOf } from '../d100';
import { douse, douseTest } from '../harm/fire';
import { changePeople } from '../harm/people';
import { changeHarm } from '../harm/vehicle';
import { enemiesOf, isUnderWay } from '../public-sheet';
import type { Sheet, Vehicle } from '../sheet';
import { holderOf, isWreck, livingOf } from '../sheet/numbers';
import type { Person } from '../sheet/person';
import type { BandPlay } from '../task';
import { worthOfLeaving } from '../worth';
import { costNote, type Subtype, spend, whyNotAct, whyNotSpend } from './actions';
import { board, leave, mayBeBoarded, whyNotBoard, whyNotLeave } from './boarding';
import { takePost, titleOf, type Vacancy, vacanciesFor } from './posts';
import { halfActionsToReload, reload, reloadableBy } from './reload';

/** Something that one person can do, apart from moving and attacking. Only those that make sense now are listed. */
interface Deed {
  id: string;
  label: string;
  icon: Icon;
  halfActions: number;
  subtype?: Subtype;
  note?: string;
  refusal?: string;
  worth?: number;
  /** It may be done for nothing outside a fight, and perhaps in a wreck. */
  free?: 'outside a fight' | 'in a wreck too';
  paysItself?: boolean;
  run(play: BandPlay): void;
}

/** Whether a weapon is loaded, with an enemy in sight and within its normal range. */
function hasUseFor(view: Reader, unit: Unit, { weapon }: Arm): boolean {
  const inReach = (enemy: Unit): boolean =>
    metresBetween(view, unit, enemy) <= 2 * weapon.range && lineBetween(view, unit, enemy).sight.sight !== 'blocked';
  return (
    (weapon.clip === 0 || weapon.loaded > 0) && view.fight.active === unit.id && enemiesOf(view, unit).some(inReach)
  );
}

function deedsOf(view: Reader, unit: Unit<Sheet>, member: number): Deed[] {
  const { id, sheet } = unit;
  const person = personAt(sheet, member);
  const own = armsOf(sheet).filter((arm) => arm.member === member);
  const change =
    (does: string, how: (person: Person) => unknown) =>
    (play: BandPlay): void => {
      changePeople(play, id, [member], how);
      play.log({
        says: [nameOf(unit), sheet.kind === 'figure' ? ` ${does}` : `: ${person.name} ${does}`],
        secret: !showsNumbers(unit),
      });
    };
  const aim = (halfActions: number): Deed => {
    const run = change(`aims, for +${10 * halfActions}`, ({ state }) =>
      Object.assign(state, { aim: 10 * halfActions }),
    );
    return {
      id: `aim-${halfActions}`,
      label: `Aim +${10 * halfActions}`,
      icon: 'attack',
      halfActions,
      subtype: 'concentration',
      run,
    };
  };
  const take = (vehicle: Vehicle, vacancy: Vacancy): Deed => {
    const { post, hardpoint } = vacancy;
    const gun = vehicle.hardpoints[hardpoint ?? -1];
    const needed = post === 'operator' || (post === 'gunner' && !person.posts.operator);
    return {
      id: `take-${post}${hardpoint ?? ''}`,
      label: `Be ${titleOf(vacancy)}`,
      icon: 'mount',
      halfActions: 1,
      note: gun?.name,
      worth: needed && holderOf(sheet, post) === undefined ? 0.8 : 0,
      free: 'outside a fight',
      run: (play) => {
        play.update(id, 'vehicle', (each) => takePost(each.sheet, member, vacancy));
        change(`takes over as ${titleOf(vacancy)}${gun ? ` of the ${gun.weapon.name}` : ''}`, () => {})(play);
      },
    };
  };

  const deeds: (Deed | false)[] = [
    ...(own.length > 0 && view.fight.on ? [aim(1), aim(2)] : []),
    ...reloadableBy(sheet, member).map((arm): Deed => {
      const note = arm.weapon.name + (view.fight.on ? `, ${halfActionsToReload(arm)} half` : '');
      return {
        id: `reload-${arm.hardpoint ? 'mount' : 'own'}${arm.index}`,
        label: 'Reload',
        icon: 'repair',
        halfActions: 1,
        note,
        // A crew reloads with its spare actions. Someone on foot would spend them on walking.
        worth: sheet.kind === 'figure' && arm.weapon.loaded === 0 ? 0.3 : 0,
        free: 'outside a fight',
        paysItself: true,
        run: (play) => reload(play, id, member, arm),
      };
    }),
    view.fight.on &&
      !person.state.braced &&
      own.some(({ weapon, hardpoint }) => !hardpoint && weapon.class === 'heavy') && {
        id: 'brace',
        label: 'Brace',
        icon: 'brace',
        halfActions: 1,
        worth: own.some((arm) => arm.weapon.class === 'heavy' && hasUseFor(view, unit, arm)) ? 0.5 : 0,
        run: change('braces', ({ state }) => Object.assign(state, { braced: true })),
      },
    (person.state.onFire || (sheet.kind === 'vehicle' && sheet.harm.burning > 0)) && {
      id: 'douse',
      label: 'Put out fire',
      icon: 'douse',
      halfActions: 2,
      note: view.fight.on ? `Full action, ${chanceOf(douseTest(sheet, member))}%` : undefined,
      free: 'outside a fight',
      worth: person.posts.operator && !sheet.turn.moved && isUnderWay(unit) ? 0 : 0.1,
      run: (play) => douse(play, id, member),
    },
  ];
  if (sheet.kind === 'figure') return [...deeds, ...boardings(view, unit)].filter((deed) => deed !== false);

  deeds.push(
    sheet.harm.leak && {
      id: 'seal',
      label: 'Seal the leak',
      icon: 'repair',
      halfActions: 2,
      worth: 0.01,
      free: 'outside a fight',
      run: (play) => {
        changeHarm(play, id, { leak: false });
        change('seals the leak', () => {})(play);
      },
    },
    ...(isWreck(sheet) ? [] : vacanciesFor(sheet, member)).map((vacancy) => take(sheet, vacancy)),
    {
      id: 'leave',
      label: 'Get out',
      icon: 'walk',
      halfActions: 1,
      free: 'in a wreck too',
      refusal: whyNotLeave(view, { ...unit, sheet }),
      worth: worthOfLeaving(view, unit),
      run: (play) => leave(play, id, member),
    },
  );
  return deeds.filter((deed) => deed !== false);
}

function boardings(view: Reader, figure: Unit<Sheet>): Deed[] {
  return view
    .all('unit')
    .filter((vehicle) => mayBeBoarded(figure, vehicle))
    .map((vehicle) => ({
      id: `board-${vehicle.id}`,
      label: 'Board',
      icon: 'mount',
      halfActions: 1,
      note: vehicle.name,
      free: 'outside a fight',
      refusal: whyNotBoard(view, figure, vehicle),
      run: (play) => board(play, figure.id, vehicle.id),
    }));
}

const isFree = (view: Reader, { sheet }: Unit<Sheet>, { free }: Deed): boolean =>
  view.fight.on ? free === 'in a wreck too' && sheet.kind === 'vehicle' && isWreck(sheet) : free !== undefined;

export function deedOffers(view: Reader, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  return livingOf(sheet).flatMap((member) =>
    deedsOf(view, unit, member).map((deed): Offer => {
      const free = isFree(view, unit, deed);
      const { id, label, icon, halfActions, subtype, note = free ? 'Free' : costNote(halfActions) } = deed;
      const unable = free
        ? personAt(sheet, member).state.stunned > 0 && 'Stunned'
        : firstOf(whyNotAct(view, unit), whyNotSpend(sheet, member, halfActions, subtype));
      const place =
        sheet.kind === 'figure' ? ({ slot: 'action' } as const) : ({ slot: 'crew', member: `${member}` } as const);
      return {
        id: `${member} ${id}`,
        label,
        note,
        icon,
        ...place,
        owner: ownerOf(sheet, member),
        input: { kind: 'none' },
        refusal: firstOf(unable, deed.refusal),
        worth: deed.worth,
      };
    }),
  );
}

export function doDeed(play: BandPlay, id: string, offer: string): void {
  const unit = play.unit(id);
  const member = Number.parseInt(offer, 10);
  const deed = unit.sheet.crew[member] && deedsOf(play, unit, member).find((each) => `${member} ${each.id}` === offer);
  if (!deed) return;
  if (deed.refusal) {
    play.log({
      says: [nameOf(unit), ` cannot ${deed.label.toLowerCase()}`],
      verdict: { text: deed.refusal, tone: 'plain' },
    });
    return;
  }
  if (!deed.paysItself && !isFree(play, unit, deed)) spend(play, id, member, deed.halfActions, deed.subtype);
  deed.run(play);
}

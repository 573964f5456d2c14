import { nameOf } from '../../../engine/log';
import { firstOf, type Icon, type Offer } from '../../../engine/offer';
import { ownerOf, personAt } from '../../../engine/places';
import { showsNumbers } from '../../../engine/seat';
import type { Reader } from '../../../engine/state';
import type { Unit } from '../../../world/unit';
import { lineBetween } from '../attack/aim';
import { metresBetween } from '../attack/arcs';
import { type Arm, armsOf } from '../attack/arms';
import { chanceOf } from '../d100';
import { douse, douseTest } from '../harm/fire';
import { changePeople } from '../harm/people';
import { changeHarm } from '../harm/vehicle';
import { enemiesOf, isUnderWay } from '../outward';
import type { Sheet } from '../sheet';
import { holderOf, isWreck, livingOf } from '../sheet/numbers';
import { isAble, type Person } from '../sheet/person';
import type { BandPlay } from '../task';
import { costNote, type Subtype, spend, whyNotAct, whyNotSpend } from './actions';
import { board, leave, mayBeBoarded, whyNotBoard, whyNotLeave } from './boarding';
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
  /** It pays for itself, or may be done outside a turn. */
  pays?: 'itself' | 'if it can';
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
  const takePost = (post: 'operator' | 'gunner', label: string): Deed => {
    const run = (play: BandPlay): void => {
      if (post === 'operator')
        changePeople(play, id, [...sheet.crew.keys()], ({ posts }) => Object.assign(posts, { operator: false }));
      change(`takes over as ${label}`, ({ posts }) =>
        Object.assign(posts, { operator: false, assistant: false, gunner: false, loader: false, [post]: true }),
      )(play);
    };
    return {
      id: `take-${post}`,
      label: `Be ${label}`,
      icon: 'mount',
      halfActions: 1,
      worth: holderOf(sheet, post) === undefined ? 0.8 : 0,
      pays: 'if it can',
      run,
    };
  };

  const deeds: (Deed | false)[] = [
    ...(own.length > 0 ? [aim(1), aim(2)] : []),
    ...reloadableBy(sheet, member).map((arm): Deed => {
      const note = `${arm.weapon.name}, ${halfActionsToReload(arm)} half`;
      return {
        id: `reload-${arm.hardpoint ? 'mount' : 'own'}${arm.index}`,
        label: 'Reload',
        icon: 'repair',
        halfActions: 1,
        note,
        // A crew reloads with its spare actions. Someone on foot would spend them on walking.
        worth: sheet.kind === 'figure' && arm.weapon.loaded === 0 ? 0.3 : 0,
        pays: 'itself',
        run: (play) => reload(play, id, member, arm),
      };
    }),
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
      note: `Full action, ${chanceOf(douseTest(sheet, member))}%`,
      worth: person.posts.operator && !sheet.turn.moved && isUnderWay(unit) ? 0 : 0.1,
      run: (play) => douse(play, id, member),
    },
  ];
  if (sheet.kind === 'figure') return [...deeds, ...boardings(view, unit)].filter((deed) => deed !== false);

  const operator = holderOf(sheet, 'operator');
  const gunners = livingOf(sheet).filter((each) => personAt(sheet, each).posts.gunner).length;
  deeds.push(
    sheet.harm.leak && {
      id: 'seal',
      label: 'Seal the leak',
      icon: 'repair',
      halfActions: 2,
      worth: 0.01,
      run: (play) => {
        changeHarm(play, id, { leak: false });
        change('seals the leak', () => {})(play);
      },
    },
    operator !== member &&
      (operator === undefined || !isAble(personAt(sheet, operator))) &&
      takePost('operator', 'Operator'),
    !person.posts.gunner && !person.posts.operator && gunners < sheet.hardpoints.length && takePost('gunner', 'Gunner'),
    {
      id: 'leave',
      label: 'Get out',
      icon: 'walk',
      halfActions: 1,
      pays: 'if it can',
      refusal: whyNotLeave(view, { ...unit, sheet }),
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
      pays: 'if it can',
      refusal: whyNotBoard(view, figure, vehicle),
      run: (play) => board(play, figure.id, vehicle.id),
    }));
}

/** Outside a fight, and out of a wreck, people come, go and change posts freely. */
const isFree = (view: Reader, { sheet }: Unit<Sheet>, { pays }: Deed): boolean =>
  pays === 'if it can' && (!view.fight.on || (sheet.kind === 'vehicle' && isWreck(sheet)));

export function deedOffers(view: Reader, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  return livingOf(sheet).flatMap((member) =>
    deedsOf(view, unit, member).map((deed): Offer => {
      const { id, label, icon, halfActions, subtype, note = costNote(halfActions) } = deed;
      const unable = isFree(view, unit, deed)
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
  const unit = play.unit<Sheet>(id);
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
  if (deed.pays !== 'itself' && !isFree(play, unit, deed)) spend(play, id, member, deed.halfActions, deed.subtype);
  deed.run(play);
}

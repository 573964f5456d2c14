import { firstOf, type Icon, nameOf, type Offer, ownerOf, personAt, showsNumbers, type Unit } from '../../kit';
import { lineBetween } from '../attack/aim';
import { metresBetween } from '../attack/arcs';
import { type Arm, armsOf } from '../attack/arms';
import { chanceOf } from '../d100';
import { douse, douseTest } from '../harm/fire';
import { changePeople } from '../harm/people';
import { changeHarm } from '../harm/vehicle';
import type { SeenUnit } from '../public-sheet';
import { enemiesOf, isUnderWay } from '../public-sheet';
import type { Sheet, Vehicle } from '../sheet';
import { holderOf, isWreck, livingOf } from '../sheet/numbers';
import type { Person } from '../sheet/person';
import type { ActionOf, BandPlay, TableView } from '../task';
import { worthOfLeaving } from '../worth';
import { costNote, type Subtype, spend, whyNotAct, whyNotSpend } from './actions';
import { board, leave, mayBeBoarded, whyNotBoard, whyNotLeave } from './boarding';
import { takePost, titleOf, type Vacancy, vacanciesFor } from './posts';
import { halfActionsToReload, reload, reloadableBy } from './reload';

/** Something that one person can do, apart from moving and attacking. Only those that make sense now are listed. */
interface CrewAction {
  id: string;
  /** The vehicle to be boarded. */
  target?: string;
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
function hasUseFor(view: TableView, unit: SeenUnit, { weapon }: Arm): boolean {
  const inReach = (enemy: SeenUnit): boolean =>
    metresBetween(view, unit, enemy) <= 2 * weapon.range && lineBetween(view, unit, enemy).sight.sight !== 'blocked';
  return (
    (weapon.clip === 0 || weapon.loaded > 0) && view.fight.active === unit.id && enemiesOf(view, unit).some(inReach)
  );
}

function crewActionsOf(view: TableView, unit: Unit<Sheet>, member: number): CrewAction[] {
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
  const aim = (halfActions: number): CrewAction => {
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
  const take = (vehicle: Vehicle, vacancy: Vacancy): CrewAction => {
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

  const actions: (CrewAction | false)[] = [
    ...(own.length > 0 && view.fight.on ? [aim(1), aim(2)] : []),
    ...reloadableBy(sheet, member).map((arm): CrewAction => {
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
  if (sheet.kind === 'figure') return [...actions, ...boardings(view, unit)].filter((action) => action !== false);

  actions.push(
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
  return actions.filter((action) => action !== false);
}

function boardings(view: TableView, figure: Unit<Sheet>): CrewAction[] {
  return view
    .all('unit')
    .filter((vehicle) => mayBeBoarded(figure, vehicle))
    .map((vehicle) => ({
      id: 'board',
      target: vehicle.id,
      label: 'Board',
      icon: 'mount',
      halfActions: 1,
      note: vehicle.name,
      free: 'outside a fight',
      refusal: whyNotBoard(view, figure, vehicle),
      run: (play) => board(play, figure.id, vehicle.id),
    }));
}

const isFree = (view: TableView, { sheet }: Unit<Sheet>, { free }: CrewAction): boolean =>
  view.fight.on ? free === 'in a wreck too' && sheet.kind === 'vehicle' && isWreck(sheet) : free !== undefined;

export function crewOffers(view: TableView, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  return livingOf(sheet).flatMap((member) =>
    crewActionsOf(view, unit, member).map((action): Offer => {
      const free = isFree(view, unit, action);
      const { id, target, label, icon, halfActions, subtype, note = free ? 'Free' : costNote(halfActions) } = action;
      const unable = free
        ? personAt(sheet, member).state.stunned > 0 && 'Stunned'
        : firstOf(whyNotAct(view, unit), whyNotSpend(sheet, member, halfActions, subtype));
      const slot =
        sheet.kind === 'figure' ? ({ slot: 'action' } as const) : ({ slot: 'crew', member: `${member}` } as const);
      return {
        id: target ? `${member} ${id}-${target}` : `${member} ${id}`,
        action: { kind: 'crew', member, does: id, target },
        label,
        note,
        icon,
        ...slot,
        owner: ownerOf(sheet, member),
        input: { kind: 'none' },
        refusal: firstOf(unable, action.refusal),
        worth: action.worth,
      };
    }),
  );
}

export function doCrewAction(play: BandPlay, { unit: id, member, does, target }: ActionOf<'crew'>): void {
  const unit = play.unit(id);
  const action =
    unit.sheet.crew[member] &&
    crewActionsOf(play, unit, member).find((each) => each.id === does && each.target === target);
  if (!action) return;
  if (action.refusal) {
    play.log({
      says: [nameOf(unit), ` cannot ${action.label.toLowerCase()}`],
      verdict: { text: action.refusal, tone: 'plain' },
    });
    return;
  }
  if (!action.paysItself && !isFree(play, unit, action)) spend(play, id, member, action.halfActions, action.subtype);
  action.run(play);
}

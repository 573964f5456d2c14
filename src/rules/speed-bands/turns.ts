import type { ChaseRules, Unit } from '../kit';
import { isInPlay, nextTurn, ownerOf, endTurn as passOn, personAt, rollForInitiative } from '../kit';
import { attackTest, lineBetween } from './attack/aim';
import { strikesOnlyEnemies } from './attack/area';
import { armsOf } from './attack/arms';
import { bonusOf } from './bands';
import { reloadIdly } from './crew/reload';
import { modifiersOn, spendModifiersOn } from './d100';
import { hasFire } from './harm/fire';
import { changePeople } from './harm/people';
import { changeHarm } from './harm/vehicle';
import { footprint, isImmobile, setGear } from './motion';
import { canAct, isOut, isUnderWay, publicSheetOf } from './public-sheet';
import { checkTerrain } from './road';
import type { Sheet, Turn } from './sheet';
import { holderOf, isWreck, livingOf } from './sheet/numbers';
import { isAble } from './sheet/person';
import type { BandPlay } from './task';
import { templateOf } from './templates';
import { refresh, tidy } from './tidy';

const commanderAgility = (sheet: Sheet): number =>
  sheet.crew[holderOf(sheet, 'commander') ?? livingOf(sheet)[0] ?? 0]?.characteristics.agility ?? 0;

export function changeTurn(play: BandPlay, id: string, change: Partial<Turn>): void {
  play.update(id, ({ sheet }) => Object.assign(sheet.turn, change));
}

/** Foes on foot cannot keep up with a chase, so they fire from the roadside. */
const isRoadside = (unit: Unit): boolean => unit.side !== 'party' && publicSheetOf(unit).drive === 'on foot';

export const isStranded = ({ sheet }: Unit<Sheet>): boolean => sheet.kind === 'figure' || isImmobile(sheet);

export function chaseRules(play: BandPlay): ChaseRules {
  return {
    footprint,
    canAct,
    isRoadside,
    isStranded,
    roadsideEnemy: templateOf('rifleman'),
    beginRound: () => beginRound(play),
    beginTurn: (id) => beginTurn(play, id),
    checkTerrain: (unit: Unit<Sheet>, enemies) => checkTerrain(play, unit, enemies),
    fireAt(shooter: Unit<Sheet>, passer) {
      const line = lineBetween(play, shooter, passer);
      const arm = armsOf(shooter.sheet).find(
        (each) =>
          !('refused' in attackTest(play, shooter, each, passer, line, { mode: 'standard' })) &&
          strikesOnlyEnemies(play, each.weapon, shooter, passer),
      );
      const passing = { unit: passer.id, pose: passer.pose };
      if (arm)
        play.queue({
          kind: 'shoot',
          shot: { unit: shooter.id, arm: arm.id, mode: 'standard', target: passer.id, passing },
        });
      return arm !== undefined;
    },
    matchSpeed(id, { sheet: like }: Unit<Sheet>) {
      play.update(id, ({ sheet }) => {
        if (sheet.kind === 'vehicle' && like.kind === 'vehicle') setGear(sheet, like.motion.band);
      });
    },
  };
}

/** Sorts out the turn order, and moves on to the next turn if nobody has it. */
export function settle(play: BandPlay): void {
  for (const unit of play.units()) tidy(play, unit);
  if (!play.fight.on) return;

  // The last of a shared crew to act may have fallen or got out, and so cannot end the turn.
  const active = play.units().find(({ id }) => id === play.fight.active);
  if (active && canAct(active) && livingOf(active.sheet).every((member) => personAt(active.sheet, member).turn.done)) {
    play.queue({ kind: 'coast', unit: active.id }, { kind: 'end-turn', unit: active.id }, { kind: 'settle' });
    return;
  }
  const takesTurns = (unit: Unit): boolean => isInPlay(unit) && canAct(unit) && !(play.scene.route && isRoadside(unit));
  const newcomers = play.units().filter((unit) => takesTurns(unit) && unit.sheet.turn.initiative === null);
  for (const unit of newcomers) rollInitiative(play, unit);
  const order = play
    .units()
    .filter(takesTurns)
    .sort(
      ({ sheet: a }, { sheet: b }) =>
        (b.turn.initiative ?? 0) - (a.turn.initiative ?? 0) || commanderAgility(b) - commanderAgility(a),
    );
  nextTurn(
    play,
    order.map(({ id }) => id),
    chaseRules(play) as never,
    chaseRules(play),
    newcomers.map(({ id }) => id),
  );
}

function rollInitiative(play: BandPlay, unit: Unit<Sheet>): void {
  const commander = holderOf(unit.sheet, 'commander') ?? livingOf(unit.sheet)[0];
  const bonuses = [
    { label: 'agility', value: bonusOf(commanderAgility(unit.sheet)) },
    ...modifiersOn(unit.sheet, 'initiative', commander),
  ];
  const owner = ownerOf(unit.sheet, commander);
  const rolled = rollForInitiative(play, unit, { owner }, 10, bonuses);
  spendModifiersOn(play, unit.id, 'initiative', commander);
  changeTurn(play, unit.id, { initiative: Math.min(200, Math.max(-200, rolled)) });
}

const inPlay = (play: BandPlay): Unit<Sheet>[] => play.units().filter(isInPlay);

/** Fires belong to the round that has ended, so they burn before anything is counted down. */
function beginRound(play: BandPlay): void {
  for (const { id, sheet } of inPlay(play))
    if (play.fight.round > 1 && hasFire(sheet)) play.queue({ kind: 'burn', unit: id });
  play.queue({ kind: 'open-round' });
}

function countDownStun({ crew }: Sheet): void {
  for (const { state } of crew) state.stunned = Math.max(0, state.stunned - 1);
}

/** Everyone's actions come back, and whatever has nobody aboard moves. */
export function openRound(play: BandPlay): void {
  for (const { id } of play.units()) {
    play.update(id, ({ sheet }) => {
      refresh(sheet);
      if (sheet.kind === 'figure') return;
      // A wreck has no turns to count by.
      if (isWreck(sheet)) countDownStun(sheet);
      for (const part of [sheet.harm, ...sheet.hardpoints]) part.jolted = Math.max(0, part.jolted - 1);
      sheet.harm.shaken = Math.max(0, sheet.harm.shaken - 1);
    });
  }
  for (const unit of inPlay(play)) {
    if (unit.sheet.kind === 'figure' || isOut(unit) || livingOf(unit.sheet).length > 0) continue;
    if (unit.sheet.harm.control === 'careering') changeHarm(play, unit.id, { control: 'kept' });
    runWild(play, unit.id);
    play.queue({ kind: 'coast', unit: unit.id });
  }
  play.queue({ kind: 'settle' });
}

/** What happens before anyone aboard may act. Gives whether there was anything. */
function runWild(play: BandPlay, id: string): boolean {
  const { sheet } = play.unit(id);
  const kind =
    sheet.kind === 'vehicle' && (sheet.harm.falling ? 'pull-out' : sheet.harm.control === 'lost' && 'career');
  if (kind) play.queue({ kind, unit: id });
  return kind !== false;
}

function beginTurn(play: BandPlay, id: string): void {
  // In a chase a vehicle may act twice in one round, and moves each time.
  play.update(id, ({ sheet }) => (play.scene.route ? refresh(sheet) : Object.assign(sheet.turn, { halted: false })));
  if (runWild(play, id)) play.queue({ kind: 'settle' });
}

/** What comes of one player, or with null everyone, ending their turn. An unmoved vehicle coasts when its Operator's ends. */
export function endingBy(sheet: Sheet, owner: string | null): { members: number[]; coasts: boolean; last: boolean } {
  const members = [...sheet.crew.keys()].filter((member) => owner === null || ownerOf(sheet, member) === owner);
  const last = sheet.crew.every((person, member) => members.includes(member) || person.turn.done || !isAble(person));
  return { members, last, coasts: last || members.includes(holderOf(sheet, 'operator') ?? -1) };
}

export function finish(play: BandPlay, id: string, owner: string | null): void {
  const { members, coasts, last } = endingBy(play.unit(id).sheet, owner);
  reloadIdly(play, id, members);
  changePeople(play, id, members, ({ turn }) => Object.assign(turn, { done: true }));
  if (coasts) play.queue({ kind: 'coast', unit: id });
  if (last) play.queue({ kind: 'end-turn', unit: id });
}

export function endTurn(play: BandPlay, id: string): void {
  play.update(id, ({ sheet }) => {
    sheet.turn.floorIt = 'none';
    countDownStun(sheet);
    if (sheet.kind === 'vehicle' && sheet.harm.control === 'careering') sheet.harm.control = 'kept';
  });
  passOn(play, id, isUnderWay(play.unit(id)));
}

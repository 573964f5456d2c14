import type { Offer, Target, Unit } from '../kit';
import {
  bearing,
  capitalised,
  directionNear,
  firstOf,
  gridOf,
  moveAlong,
  nameOf,
  PLAIN_PASSABILITY,
  percent,
  revealStruck,
  sheetIfKnown,
  trace,
} from '../kit';
import { type Operator, pilotOf, spend, TACTICAL, whyNotPay } from './crew';
import { useUp } from './equipment';
import { priced, targetOffer, whyNotAct } from './offering';
import { chanceAgainst, diceIn, poolOf, type Rolled, rollTest, USUAL_DICE } from './pool';
import { enemiesOf, isOut, isWithinReach, publicSheetOf } from './public-sheet';
import type { Sheet, Status } from './sheet';
import { working } from './sheet/design';
import type { Kind } from './sheet/parts';
import { hasLimbs, isCapital } from './sheet/types';
import { type ActionOf, HOLD_IDS, type SeenUnit, type SegmentPlay, type TableView } from './task';

// Grapple, toss, trip and takedown. Ruling: each is an opposed Melee test, which the defender wins on a tie.

interface Hold {
  /** The equipment that a vehicle needs for it. */
  needs: Kind;
  gives: Partial<Pick<Status, 'prone' | 'held'>>;
  result: string;
  worth: number;
}

// biome-ignore format: a table
const HOLDS: Record<ActionOf<'hold'>['hold'], Hold> = {
  grapple:  { needs: 'arms',  gives: { held: true },              result: 'Held',           worth: 0.03 },
  toss:     { needs: 'arms',  gives: {},                          result: 'Thrown',         worth: 0 },
  trip:     { needs: 'drive', gives: { prone: true },             result: 'Prone',          worth: 0.04 },
  takedown: { needs: 'arms',  gives: { prone: true, held: true }, result: 'Prone and held', worth: 0.06 },
};

/** Null for a unit that fails every grapple test. */
function diceToResist(view: TableView, unit: SeenUnit): number | null {
  if (!hasLimbs(publicSheetOf(unit).type) || isOut(unit)) return null;
  const sheet = sheetIfKnown(unit);
  return sheet ? diceIn(poolOf(view.house, sheet, pilotOf(sheet)?.member ?? 0, 'melee')) : USUAL_DICE;
}

export function oddsAgainst(view: TableView, unit: Unit<Sheet>, other: SeenUnit): { chance: number; note: string } {
  const theirs = diceToResist(view, other);
  if (theirs === null) return { chance: 1, note: 'It cannot resist' };
  const chance = chanceAgainst(view.house, diceToResist(view, unit) ?? 1, theirs);
  return { chance, note: sheetIfKnown(other) ? `${percent(chance)}% to win` : 'Opposed, at unknown odds' };
}

export function winsOpposed(
  play: SegmentPlay,
  unit: Unit<Sheet>,
  other: Unit<Sheet>,
  attempt: string,
  result: string,
): boolean {
  const roll = ({ id, sheet }: Unit<Sheet>, title: string): Rolled =>
    rollTest(play, {
      unit: id,
      member: pilotOf(sheet)?.member ?? 0,
      skill: 'melee',
      title,
      against: 'Most successes wins.',
    });
  const rolls = diceToResist(play, other) === null ? [] : [roll(unit, attempt), roll(other, `resist the ${attempt}`)];
  const won = (rolls[0]?.successes ?? 1) > (rolls[1]?.successes ?? 0);
  play.log({
    says: [
      nameOf(unit),
      ` tries a ${attempt} against `,
      nameOf(other),
      rolls.length === 0 ? ', which cannot resist' : '',
    ],
    verdict: won ? { text: result, tone: 'good' } : { text: 'Resisted', tone: 'plain' },
    sums: rolls.flatMap(({ sums }) => sums),
  });
  return won;
}

function whyNotOn(view: TableView, unit: Unit<Sheet>, enemy: SeenUnit, { gives }: Hold): string | undefined {
  const { type, state } = publicSheetOf(enemy);
  return firstOf(
    !isWithinReach(view, unit, enemy) && 'Out of reach',
    (isCapital(type) || (unit.sheet.kind === 'figure' && type !== 'figure')) && 'Too large',
    gives.prone && !hasLimbs(type) && 'It has no legs',
    gives.held ? state.held && 'Already held' : gives.prone && state.prone && 'Already prone',
  );
}

export function holdOffer(view: TableView, unit: Unit<Sheet>, pilot: Operator | undefined): Offer {
  const { sheet } = unit;
  const enemies = whyNotAct(view, unit) ? [] : enemiesOf(view, unit);
  const attackModes = HOLD_IDS.map((id) => {
    const { needs } = HOLDS[id];
    const limbs = working(sheet, needs);
    const refusal = firstOf(
      sheet.state.prone && 'Prone',
      sheet.kind === 'vehicle' && limbs.length === 0 && `Needs ${needs === 'arms' ? 'arms' : 'legs'}`,
      sheet.kind === 'vehicle' && limbs.every(({ used }) => used) && 'Used this turn',
      pilot && whyNotPay(pilot, TACTICAL),
    );
    return { id, group: capitalised(id), label: capitalised(id), refusal };
  });
  const targets = attackModes.flatMap(({ id, refusal: unable }) =>
    enemies.map((enemy): Target => {
      const hold = HOLDS[id];
      const target = { id: `${id} ${enemy.id}`, args: { hold: id }, attackMode: id, unit: enemy.id, label: enemy.name };
      const refusal = unable ?? whyNotOn(view, unit, enemy, hold);
      if (refusal) return { ...target, note: '', refusal };
      const { chance, note } = oddsAgainst(view, unit, enemy);
      return { ...target, note: `${note} · ${hold.result.toLowerCase()}`, worth: chance * hold.worth };
    }),
  );
  const offer = { id: 'hold', label: 'Grapple', icon: 'melee', note: 'Or toss, trip, takedown' } as const;
  return targetOffer(view, unit, offer, attackModes, targets, '');
}

export function takeHold(play: SegmentPlay, { unit: id, hold, target: victim }: ActionOf<'hold'>): void {
  const { needs, gives, result } = HOLDS[hold];
  const target = play.unit(victim);
  spend(play, id, TACTICAL);
  const unit = play.update(id, ({ sheet }) => useUp(sheet, needs));
  revealStruck(play, target.id, id);
  if (!winsOpposed(play, unit, target, hold, result)) return;
  play.update(target.id, ({ sheet }) => Object.assign(sheet.state, gives));
  if (gives.held) play.update(id, ({ sheet }) => Object.assign(sheet.state, { holding: target.id }));
  if (hold === 'toss') toss(play, unit, target);
}

function toss(play: SegmentPlay, unit: SeenUnit, target: SeenUnit): void {
  const grid = gridOf(play.scene);
  const ways = grid.directions.length;
  const away = directionNear(grid, bearing(unit.pose, target.pose)) - directionNear(grid, target.pose.heading);
  const { driven } = trace(play, target, [{ kind: 'drift', toward: away % ways }], PLAIN_PASSABILITY);
  if (driven.length === 0) play.log({ says: [nameOf(target), ' has no room to be thrown'] });
  moveAlong(play, target.id, driven, true);
}

export const holderOf = (play: SegmentPlay, id: string): Unit<Sheet> | undefined =>
  play.units().find(({ sheet }) => sheet.state.holding === id);

export function breakFreeOffer(view: TableView, unit: Unit<Sheet>, pilot: Operator | undefined): Offer {
  const offer = { id: 'break-free', label: 'Break free', icon: 'evade', note: 'Opposed Melee', worth: 0.03 } as const;
  return priced(view, unit, pilot, TACTICAL, offer, !hasLimbs(publicSheetOf(unit).type) && 'Fails every grapple test');
}

export function standUp(play: SegmentPlay, { unit: id }: ActionOf<'stand'>): void {
  spend(play, id, TACTICAL);
  const unit = play.update(id, ({ sheet }) => Object.assign(sheet.state, { prone: false }));
  play.log({ says: [nameOf(unit), ' stands up'] });
}

export function breakFree(play: SegmentPlay, { unit: id }: ActionOf<'break-free'>): void {
  spend(play, id, TACTICAL);
  const holder = holderOf(play, id);
  if (!holder || winsOpposed(play, play.unit(id), holder, 'break', 'Free'))
    play.update(id, ({ sheet }) => Object.assign(sheet.state, { held: false }));
}

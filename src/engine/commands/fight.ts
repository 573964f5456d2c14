import { fightOrChase, isRollingRoad } from '../../world/scene';
import { hasSide, isCombatant, isNeutral, type Sides, sideOf, sidesAmong } from '../../world/sides';
import { isTraffic, type Side, type Unit } from '../../world/unit';
import { writeLog } from '../contract/play';
import type { Ruleset } from '../contract/ruleset';
import { escapeOf, goalsInPlay, unopposedEnding } from '../goals/clear-field';
import { endingByGoals } from '../goals/decided';
import { endingAtExit } from '../goals/exit';
import { resetGoals } from '../goals/note';
import { hasEnemies, unitsInTheField } from '../goals/standing';
import { unitsInSight } from '../space/destination';
import { nameOf, type Verdict } from '../store/log';
import type { Ending } from '../store/records';
import { NO_FIGHT } from '../store/records';
import { refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import { areEnemiesToCome } from '../store/script/to-come';
import { showsNumbers } from '../store/seat';
import { phraseOf, sideDoes } from '../store/sides/side-words';
import type { Reader, Transaction } from '../store/state';
import { capitalised, plural } from '../store/words';
import type { CommandOf } from './command';
import { deedsSoFar } from './harm/tally';
import type { Handled, Sender } from './sender';

function victoryOf(holders: Sides): string {
  const [last, others] = [holders.at(-1), holders.slice(0, -1).map(phraseOf).join(', ')];
  if (!last) return 'Nobody holds the field';
  return `${capitalised(others ? `${others} and ${phraseOf(last)} hold` : sideDoes(last, 'hold'))} the field`;
}

/** Those who take part, but for the sides that hold the field. */
const othersThan = (view: Reader, holders: readonly Side[], units: readonly Unit[]): Unit[] =>
  units.filter((unit) => !holders.includes(unit.side) && isCombatant(view, unit, units));

/** "The party wins". */
export const whoWins = (view: Reader, side: Side): string =>
  isNeutral({ side }) ? 'Nobody wins' : capitalised(sideDoes(sideOf(view, side), 'win'));

function endingInTheField(view: Reader, ruleset: Ruleset, units: readonly Unit[]): Ending | null {
  const able = units.filter((unit) => unit.present && ruleset.canAct(unit));
  if (isRollingRoad(view.scene) && ruleset.roads) return ruleset.roads.endingOf(view, able);
  // A hidden unit takes no turns, so waiting for it would be for ever. The GM is reminded of it instead.
  const shown = able.filter(({ hidden }) => !hidden);
  if (hasEnemies(view, shown)) return null;
  const holders = sidesAmong(view, shown);
  const ids = holders.map(({ id }) => id);
  const [winner = 'neutral'] = ids;
  const lurking = othersThan(view, [winner, ...ids], able).filter(({ hidden }) => hidden).length;
  const text = victoryOf(holders) + (lurking > 0 ? `, with ${plural(lurking, 'unit')} still hidden` : '');
  return escapeOf(view, ruleset, units) ?? { winner, text, why: 'field' };
}

/** There is one once a goal has decided it, a chase has ended, or there is no enemy to fight and no goal to play for. */
export function endingOf(view: Reader, ruleset: Ruleset): Ending | null {
  const decided = endingByGoals(view, ruleset) ?? endingAtExit(view, ruleset);
  if (decided) return decided;
  const ending = endingInTheField(view, ruleset, view.all('unit'));
  if (!ending || isRollingRoad(view.scene) || !view.fight.on) return ending;
  if (areEnemiesToCome(view, ruleset.canAct)) return null;
  const field = unitsInTheField(view, ruleset);
  const goals = goalsInPlay(view, ruleset, field);
  return goals.length > 0 ? unopposedEnding(view, ruleset, goals, field) : ending;
}

/** The ending, but a win that the GM played on from is not lost by the winners' leaving or falling afterwards. */
export function resultOf(view: Reader, ruleset: Ruleset): Ending | null {
  const [{ playedOn }, ending] = [view.fight, endingOf(view, ruleset)];
  const isNews = ending?.goal !== undefined || ending?.why === 'exit';
  const stands = playedOn && playedOn !== 'neutral' && ending?.winner === 'neutral' && !isNews;
  return stands ? { winner: playedOn, text: victoryOf([sideOf(view, playedOn)]), why: 'field' } : ending;
}

export const outcomeOf = (view: Reader, ruleset: Ruleset): string | null => resultOf(view, ruleset)?.text ?? null;

/**
 * What the table is told, unless the GM words it. Where no goal has decided it, unseen units count for nothing, or it would
 * give them away, and a side has won only if another is seen to have lost.
 */
export function endingToTell(view: Reader, ruleset: Ruleset): Ending | null {
  const result = resultOf(view, ruleset);
  if (result?.goal !== undefined) return result;
  const seen = unitsInSight(view);
  const stands = result?.why === 'field' && endingOf(view, ruleset)?.winner !== result.winner;
  const ending = stands ? result : endingInTheField(view, ruleset, seen);
  if (isRollingRoad(view.scene)) return ending;
  const standing = sidesAmong(
    view,
    seen.filter((unit) => unit.present && ruleset.canAct(unit)),
  );
  const hasLoser = ending && othersThan(view, [ending.winner, ...standing.map(({ id }) => id)], seen).length > 0;
  // To call it for the side that is left would be untrue while a goal that the players know of is still open.
  const isOpen = goalsInPlay(view, ruleset, unitsInTheField(view, ruleset)).some(({ goal }) => !goal.secret);
  return hasLoser && !isOpen ? ending : null;
}

/** How a unit has come through. */
export function fateOf(view: Reader, ruleset: Ruleset, unit: Unit): string {
  const { condition } = ruleset.card(view, unit);
  return ruleset.roads?.fateOf(view, unit, condition) ?? (unit.present ? condition : 'Off the map');
}

export function setFight(transaction: Transaction, { ruleset }: Sender, { on, ending }: CommandOf<'fight'>): Handled {
  if (transaction.fight.on === on) return refuse(on ? 'The fight has already begun.' : 'There is no fight to end.');
  if (transaction.get('prompt')) return refuse('The table is waiting for an answer.');
  if (on && ending) return refuse('Only a fight that ends has an ending.');
  if (ending && !hasSide(transaction, ending.winner)) return refuse('There is no such side.');
  const told = on ? null : (ending ?? endingToTell(transaction, ruleset));
  const victor = told && whoWins(transaction, told.winner);
  const outcome =
    told && victor
      ? {
          outcome: told.text || victor,
          victor,
          lasted: transaction.fight.round,
          deeds: deedsSoFar(transaction, ruleset),
        }
      : undefined;
  const truth = on || ending ? null : outcomeOf(transaction, ruleset);
  if (on) writeLog(transaction, { says: ['The fight begins'] });
  else writeSummary(transaction, ruleset, outcome?.outcome, truth);
  transaction.put('fight', { ...NO_FIGHT, on, ...outcome });
  if (on) transaction.put('pack', null);
  if (on) transaction.put('fired', null);
  if (on) resetGoals(transaction, ruleset);
  if (on) transaction.put('game', { ...transaction.game, fights: (transaction.game.fights ?? 0) + 1 });
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: on ? 'Start the fight' : 'End the fight' };
}

/** Whether a side is beaten can depend on hidden units, so the GM may be told another `outcome`. */
function writeSummary(
  transaction: Transaction,
  ruleset: Ruleset,
  inSight: string | undefined,
  outcome: string | null,
): void {
  for (const unit of transaction.all('unit').filter((each) => !isTraffic(each))) {
    const outward = showsNumbers(unit) ? unit : { ...unit, sheet: ruleset.publicSheet(unit.sheet) };
    const verdictOn = (known: Unit): Verdict => ({ text: fateOf(transaction, ruleset, known), tone: 'plain' });
    writeLog(transaction, { says: [nameOf(unit)], verdict: verdictOn(outward), gmVerdict: verdictOn(unit) });
  }
  writeLog(transaction, {
    says: [`The ${fightOrChase(transaction.scene)} ends after ${plural(transaction.fight.round, 'round')}`],
    ...(inSight && { verdict: { text: inSight, tone: 'plain' } }),
    ...(outcome && { gmVerdict: { text: outcome, tone: 'plain' } }),
  });
}

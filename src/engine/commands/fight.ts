import { fightOrChase, isRollingRoad } from '../../world/scene';
import { areEnemies, isCombatant, isNeutral, sideOf } from '../../world/sides';
import type { Side, Unit } from '../../world/unit';
import { writeLog } from '../contract/play';
import type { Ruleset } from '../contract/ruleset';
import { unitsInSight } from '../space/destination';
import { nameOf, type Verdict } from '../store/log';
import type { Ending } from '../store/records';
import { NO_FIGHT } from '../store/records';
import { refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import { showsNumbers } from '../store/seat';
import { sideDoes } from '../store/side-words';
import type { Reader, Transaction } from '../store/state';
import { capitalised, plural } from '../store/words';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

const victoryOf = (view: Reader, side: Side): string =>
  isNeutral({ side }) ? 'Nobody holds the field' : `${capitalised(sideDoes(sideOf(view, side), 'hold'))} the field`;

/** There is one once no two enemies can still act, or a chase has ended. */
export function endingOf(view: Reader, ruleset: Ruleset, units = view.all('unit')): Ending | null {
  const able = units.filter((unit) => unit.present && ruleset.canAct(unit));
  if (isRollingRoad(view.scene) && ruleset.roads) return ruleset.roads.endingOf(view, able);
  // A hidden unit takes no turns, so waiting for it would be for ever. The GM is reminded of it instead.
  const shown = able.filter(({ hidden }) => !hidden);
  if (shown.some((unit) => shown.some((other) => areEnemies(view, unit, other)))) return null;
  const winner = shown.find((unit) => !isNeutral(unit))?.side ?? 'neutral';
  const lurking = able.filter((unit) => unit.hidden && unit.side !== winner && isCombatant(view, unit, able)).length;
  const text = victoryOf(view, winner) + (lurking > 0 ? `, with ${plural(lurking, 'unit')} still hidden` : '');
  return { winner, text, why: 'field' };
}

/** The ending, but a win that the GM played on from is not lost by the winners' leaving or falling afterwards. */
export function resultOf(view: Reader, ruleset: Ruleset, units = view.all('unit')): Ending | null {
  const { playedOn } = view.fight;
  const stands = playedOn && playedOn !== 'neutral' && endingOf(view, ruleset)?.winner === 'neutral';
  return stands ? { winner: playedOn, text: victoryOf(view, playedOn), why: 'field' } : endingOf(view, ruleset, units);
}

export const outcomeOf = (view: Reader, ruleset: Ruleset): string | null => resultOf(view, ruleset)?.text ?? null;

/** How a unit has come through. */
export function fateOf(view: Reader, ruleset: Ruleset, unit: Unit): string {
  const { condition } = ruleset.card(view, unit);
  return ruleset.roads?.fateOf(view, unit, condition) ?? (unit.present ? condition : 'Off the map');
}

export function setFight(transaction: Transaction, { ruleset }: Sender, { on }: CommandOf<'fight'>): Handled {
  if (transaction.fight.on === on) return refuse(on ? 'The fight has already begun.' : 'There is no fight to end.');
  if (transaction.get('prompt')) return refuse('The table is waiting for an answer.');
  const outcome = on ? undefined : outcomeInSight(transaction, ruleset);
  if (on) writeLog(transaction, { says: ['The fight begins'] });
  else writeSummary(transaction, ruleset, outcome);
  transaction.put('fight', { ...NO_FIGHT, on, ...(outcome && { outcome }) });
  if (on) transaction.put('pack', null);
  if (on) transaction.put('fired', null);
  if (on) transaction.put('game', { ...transaction.game, fights: (transaction.game.fights ?? 0) + 1 });
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: on ? 'Start the fight' : 'End the fight' };
}

/** Unseen units count for nothing, or it would give them away. A side has won only if another is seen to have lost. */
function outcomeInSight(view: Reader, ruleset: Ruleset): string | undefined {
  const seen = unitsInSight(view);
  const ending = resultOf(view, ruleset, seen);
  const hasLoser = seen.some((unit) => unit.side !== ending?.winner && isCombatant(view, unit, seen));
  return isRollingRoad(view.scene) || hasLoser ? ending?.text : undefined;
}

function writeSummary(transaction: Transaction, ruleset: Ruleset, inSight: string | undefined): void {
  for (const unit of transaction.all('unit')) {
    const outward = showsNumbers(unit) ? unit : { ...unit, sheet: ruleset.publicSheet(unit.sheet) };
    const verdictOn = (known: Unit): Verdict => ({ text: fateOf(transaction, ruleset, known), tone: 'plain' });
    writeLog(transaction, { says: [nameOf(unit)], verdict: verdictOn(outward), gmVerdict: verdictOn(unit) });
  }
  // Whether a side is beaten can depend on hidden units.
  const outcome = outcomeOf(transaction, ruleset);
  writeLog(transaction, {
    says: [`The ${fightOrChase(transaction.scene)} ends after ${plural(transaction.fight.round, 'round')}`],
    ...(inSight && { verdict: { text: inSight, tone: 'plain' } }),
    ...(outcome && { gmVerdict: { text: outcome, tone: 'plain' } }),
  });
}

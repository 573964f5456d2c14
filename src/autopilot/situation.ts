import type { Offer } from '../engine/contract/offer';
import type { Blows, Ruleset } from '../engine/contract/ruleset';
import { aimsOf } from '../engine/store/script/aims';
import { autopilotFor } from '../engine/store/seat';
import type { Reader } from '../engine/store/state';
import { viewOf } from '../engine/visibility/projection';
import { distance } from '../geometry/point';
import { isRollingRoad } from '../world/scene';
import { areEnemies, areFriends } from '../world/sides';
import type { Order, Unit } from '../world/unit';
import { type Intent, Intents } from './intent';
import type { Tactic } from './tactic';

/** One unit's turn, as its side knows it. */
export interface Situation extends Intent {
  view: Reader;
  ruleset: Ruleset;
  unit: Unit;
  offers: Offer[];
  /** Whom it is after, the best quarry first. */
  enemies: Unit[];
}

/**
 * A hit worth less than this counts as harmless. The threshold rises in a long fight, where the
 * estimates have proved too hopeful.
 */
const MIN_HARM = { atFirst: 0.01, fromRound: 10, perRound: 0.01, max: 0.1 };

function leastHarm({ fight }: Reader): number {
  const { atFirst, fromRound, perRound, max } = MIN_HARM;
  return Math.min(max, atFirst + perRound * Math.max(0, fight.round - fromRound));
}

/** Whether or not it can be taken now. */
const isAttack = ({ input }: Offer): boolean =>
  input.kind === 'target' ? input.attackModes.length > 0 : input.kind === 'move' && input.rams;

/** The tactic's target, and then the nearest. Anyone at all can be pursued. */
function enemiesOf(view: Reader, ruleset: Ruleset, unit: Unit, { kind, target }: Tactic): Unit[] {
  const away = ({ id, pose }: Unit): number => (id === target ? -1 : distance(pose, unit.pose));
  const isQuarry = (other: Unit): boolean =>
    areEnemies(view, unit, other) || (kind === 'pursue' && other.id === target);
  return view
    .all('unit')
    .filter((other) => other.id !== unit.id && other.present && isQuarry(other) && ruleset.canAct(other))
    .sort((a, b) => away(a) - away(b));
}

/** One that can harm nobody gets away, unless a goal needs it on the map. */
function asHarmless(situation: Situation): Situation {
  const { wards, survivors } = aimsOf(situation.view);
  return { ...situation, tactic: { kind: [...wards, ...survivors].includes(situation.unit.id) ? 'evade' : 'flee' } };
}

/** Attack goes for those that its weapons can harm. With none, it rams those that it can, and failing that, it flees. */
function asAttacker(situation: Situation): Situation {
  const { view, ruleset, unit, tactic, offers, enemies } = situation;
  if (enemies.length === 0) return offers.some(isAttack) ? situation : asHarmless(situation);
  const blows = enemies.map((enemy) => ruleset.bestBlows(view, unit, enemy));
  const harmedBy = (way: keyof Blows): Unit[] =>
    enemies.filter(({ id }, index) => (blows[index] as Blows)[way] > (id === tactic.target ? 0 : leastHarm(view)));
  const [shot, rammed] = [harmedBy('weapon'), harmedBy('ram')];
  if (shot.length > 0) return { ...situation, enemies: [...new Set([...shot, ...enemies])] };
  if (rammed.length > 0) return { ...situation, tactic: { ...tactic, kind: 'ram' }, enemies: rammed };
  return asHarmless(situation);
}

export function situationOf(state: Reader, ruleset: Ruleset, id: string, order: Order): Situation {
  const view = viewOf({ seat: autopilotFor((state.get('unit', id) as Unit).side), ruleset, state });
  const unit = view.get('unit', id) as Unit;
  const intent = new Intents(view, ruleset, unit).of(order);
  const { tactic } = intent;
  const enemies = enemiesOf(view, ruleset, unit, tactic);
  const situation = { ...intent, view, ruleset, unit, offers: ruleset.offers(view, unit), enemies };
  // On a road it has a race to run, whatever harm it can do.
  return tactic.kind === 'attack' && !tactic.holdsFire && !isRollingRoad(view.scene)
    ? asAttacker(situation)
    : situation;
}

/** Whether any of these is a unit that it must not hurt: itself, a friend or a neutral. Wrecks do not count. */
export const includesBystander = ({ view, ruleset, unit }: Situation, ids: readonly string[]): boolean =>
  ids.some((id) => {
    const other = view.get('unit', id);
    return other !== undefined && (id === unit.id || !areEnemies(view, unit, other)) && ruleset.canAct(other);
  });

/** Whether running into this unit would be careless: it is the ward, or of a side that is neither its own nor hostile. */
export function isToBeSpared(situation: Situation, id: string): boolean {
  const { view, unit, ward, enemies } = situation;
  const other = view.get('unit', id);
  if (!other || enemies.includes(other)) return false;
  return id === ward?.id || (!areFriends(unit, other) && includesBystander(situation, [id]));
}

import type { Ruleset } from '../engine/contract/ruleset';
import { areasAhead } from '../engine/space/patrol';
import { sightLine } from '../engine/space/sight';
import { aimsOf } from '../engine/store/script/aims';
import type { Objective } from '../engine/store/script/briefing';
import type { Reader } from '../engine/store/state';
import { distance, type Point } from '../geometry/point';
import { encloses, heartOf, type Ring } from '../geometry/ring';
import { isRollingRoad } from '../world/scene';
import { areEnemies, areFriends, belongsToPlayers, isNeutral } from '../world/sides';
import type { Order, Unit } from '../world/unit';
import type { Tactic } from './tactic';

// From an order and a side's goals to what a unit does this turn.

export interface Intent {
  tactic: Tactic;
  /** Where it is making for, if its tactic is to go. */
  objective?: Objective;
  /** The unit that it protects, and keeps out of the way of. */
  ward?: Unit;
}

/** In cells. A patrol notices an enemy that is `near`, and one in its sight as far off as `seen`. */
const ALERT = { near: 12, seen: 40 };
/** In cells. An enemy this near to a goal's unit is worth leaving its side for. */
const THREATENING = 30;

export class Intents {
  private readonly able: Unit[];
  private readonly enemies: Unit[];

  constructor(
    private readonly view: Reader,
    private readonly ruleset: Ruleset,
    private readonly unit: Unit,
  ) {
    this.able = view.all('unit').filter((other) => other.id !== unit.id && other.present && ruleset.canAct(other));
    this.enemies = this.able.filter((other) => areEnemies(view, unit, other));
  }

  of(order: Order): Intent {
    const intent = this.apartFromFire(order);
    return order.holdsFire ? { ...intent, tactic: { ...intent.tactic, holdsFire: true } } : intent;
  }

  private apartFromFire(order: Order): Intent {
    const { kind, target } = order;
    const named = this.able.find(({ id }) => id === target);
    if (kind === 'traffic') return { tactic: { kind: 'hold', holdsFire: true } };
    if (kind === 'attack' && !named) return this.playingTheGoal();
    if (kind === 'escort') return named ? this.escorting(named) : this.withoutOrder();
    if (kind === 'patrol') return this.patrolling(order);
    if (kind !== 'go') return { tactic: { kind, target } };
    const [area] = areasAhead(this.view, order);
    return area ? this.goingTo({ kind: 'area', outline: area.outline, stay: true }) : { tactic: { kind: 'hold' } };
  }

  private withoutOrder(): Intent {
    return isNeutral(this.unit) && this.enemies.length === 0 ? { tactic: { kind: 'hold' } } : this.playingTheGoal();
  }

  private goingTo(objective: Objective): Intent {
    const { view, ruleset, unit } = this;
    if (objective.kind === 'edge' || !objective.stay) return { tactic: { kind: 'go' }, objective };
    const intruder = nearestTo(unit.pose, this.enemiesIn(objective.outline));
    const isSettled = encloses(objective.outline, unit.pose) && !intruder && !ruleset.card(view, unit).underWay;
    return isSettled ? { tactic: { kind: 'hold' } } : { tactic: { kind: 'go', target: intruder?.id }, objective };
  }

  private escorting(ward: Unit): Intent {
    return { tactic: { kind: 'escort', target: nearestTo(ward.pose, this.enemies)?.id }, ward };
  }

  private patrolling(order: Order): Intent {
    const { view, unit } = this;
    const isNoticed = (enemy: Unit): boolean => {
      const away = distance(enemy.pose, unit.pose);
      return away <= ALERT.near || (away <= ALERT.seen && sightLine(view, unit, enemy).sight !== 'blocked');
    };
    const noticed = !order.holdsFire && nearestTo(unit.pose, this.enemies.filter(isNoticed));
    if (noticed) return { tactic: { kind: 'attack', target: noticed.id } };
    const beat = areasAhead(view, order).map(({ outline }) => outline);
    const ahead = beat.filter((outline) => !encloses(outline, unit.pose));
    const outline = ahead[0] ?? beat[0];
    if (!outline) return { tactic: { kind: 'patrol' } };
    const next = beat[(beat.indexOf(outline) + 1) % beat.length] as Ring;
    return this.goingTo({ kind: 'area', outline, stay: next === outline, ...(next !== outline && { next }) });
  }

  private playingTheGoal(): Intent {
    const { view, unit } = this;
    const { objectives, targets, wards, survivors, contested } = aimsOf(view);
    const objective = objectives[unit.id];
    if (objective) return this.goingTo(objective);
    // One that must not be lost leaves the fighting to others, if there are any.
    const hasGuards = this.able.some((other) => areFriends(unit, other) && !wards.includes(other.id));
    if (wards.includes(unit.id) && (hasGuards || survivors.includes(unit.id))) return { tactic: { kind: 'evade' } };

    const area = contested.find((outline) => this.enemiesIn(outline).length > 0) ?? contested[0];
    if (area && this.isAmongNearestTo(area)) return this.goingTo({ kind: 'area', outline: area, stay: true });
    const ward = nearestTo(unit.pose, wards.includes(unit.id) ? [] : this.among(wards));
    const quarry = nearestTo(
      unit.pose,
      this.enemies.filter(({ id }) => targets.includes(id)),
    );
    if (quarry) return { tactic: { kind: 'attack', target: quarry.id }, ...(ward && { ward }) };
    // Whoever is being chased fires as it goes, and does not turn to fight.
    const isChased = isRollingRoad(view.scene) && belongsToPlayers(unit) !== (view.scene.route?.partyPursues ?? false);
    if (!ward) return { tactic: { kind: isChased ? 'race' : 'attack' } };
    const threat = nearestTo(ward.pose, this.enemies);
    // A ward that is going nowhere is best served by winning the fight.
    const leaves = !objectives[ward.id] || isRollingRoad(view.scene);
    return leaves || (threat && distance(threat.pose, ward.pose) <= THREATENING)
      ? { tactic: { kind: 'attack', target: threat?.id }, ward }
      : this.escorting(ward);
  }

  /** It takes only one to spoil a hold, so the nearer half of a side goes in, and the rest fight as usual. */
  private isAmongNearestTo(area: Ring): boolean {
    const heart = heartOf(area);
    const friends = this.able.filter((other) => areFriends(this.unit, other));
    const nearer = friends.filter(({ pose }) => distance(pose, heart) < distance(this.unit.pose, heart));
    return nearer.length <= friends.length / 2;
  }

  private among(ids: readonly string[]): Unit[] {
    return this.able.filter(({ id }) => ids.includes(id));
  }

  private enemiesIn(area: Ring): Unit[] {
    return this.enemies.filter(({ pose }) => encloses(area, pose));
  }
}

const nearestTo = (point: Point, units: readonly Unit[]): Unit | undefined =>
  units.toSorted((a, b) => distance(a.pose, point) - distance(b.pose, point))[0];

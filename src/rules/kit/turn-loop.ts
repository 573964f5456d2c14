import { endTurn as endTurnInPack, nextTurn } from '../../chase/pack';
import type { AllChaseRules, ChaseRules, UnitRules } from '../../chase/rules';
import type { Offer } from '../../engine/contract/offer';
import { byInitiative, changeFight, type TurnHooks, without } from '../../engine/contract/turns';
import { isInPlay } from '../../engine/space/units';
import { nameOf } from '../../engine/store/log';
import type { Reader } from '../../engine/store/state';
import type { TurnChange } from '../../engine/store/turn-change';
import { isRollingRoad } from '../../world/scene';
import type { Civilian } from '../../world/traffic';
import { type Design, isTraffic, type Unit } from '../../world/unit';
import type { BasicSheet, KitTask, Play } from './play';
import { FreeMoves } from './turns/free-move';
import { rollInitiatives } from './turns/initiative';
import { actNow, delay, interrupt, reorder, setInitiatives, skip, surprise } from './turns/overrule';
import { placesFor } from './turns/places';

/** What a ruleset adds to the turn loop, in the order that it is called. */
export interface TurnRules<Sheet, House, Task> {
  /** Keeps the sheets true to themselves, whatever the GM or a hit has done to them. It runs outside a fight too. */
  tidy(play: Play<Sheet, House, Task>): void;
  /** What the active unit must do before its turn can go on, such as a test that was waiting for its move. */
  dueTasks?(unit: Unit<Sheet>): Task[];
  /** Whether everyone aboard the active unit has finished, so that its turn ends by itself. */
  hasFinished?(unit: Unit<Sheet>): boolean;
  /** Without it, a unit takes turns while it can act. */
  takesTurns?(unit: Unit<Sheet>): boolean;
  /** Rolls and logs it, for a unit that has none yet. */
  initiative(play: Play<Sheet, House, Task>, unit: Unit<Sheet>): number;
  /** The GM may type everyone's initiative at once. The first turn of a round may then begin a second time. */
  takesTyped?: boolean;
  /** Their ids. Without it, the highest initiative goes first. */
  order?(play: Play<Sheet, House, Task>, units: Unit<Sheet>[]): string[];
  /** Why the GM cannot give a unit a new place, where `order` is more than a ranking by initiative. */
  fixedOrder?: string;
  /** Gives back all that a turn spends and leaves the unit ready to move, for an extra turn or a free move. */
  refresh(sheet: Sheet): void;
  beginRound?(play: Play<Sheet, House, Task>): void;
  beginTurn?(play: Play<Sheet, House, Task>, unit: string): void;
  /** End turn was pressed: by the player `owner` for their part of a shared crew, or with null, for the whole unit. */
  finish?(play: Play<Sheet, House, Task>, unit: string, owner: string | null): void;
  /** What must still happen once everyone has finished, such as a coast. */
  lastTasks?(unit: string): Task[];
  /** A turn that was `skipped` has had no `finish` or `lastTasks`, and perhaps no `beginTurn`. */
  endTurn?(play: Play<Sheet, House, Task>, unit: string, skipped: boolean): void;
}

export interface RoadRules<Sheet, House, Task> {
  /** It can still act, but has no vehicle that goes. A chase is lost once all its riders are stranded. */
  isStranded(unit: Unit<Sheet>): boolean;
  isUnderWay(unit: Unit<Sheet>): boolean;
  /** A plain, unarmed vehicle with its driver, for the road's traffic. */
  civilian(view: Reader<Sheet, House>, kind: Civilian): Design;
  /** In hexes a round, if not the usual 4. */
  trafficSpeed?: number;
  /** The least speed at which a ramp throws a vehicle 3 cells, such as "Speed 2". Left out if it always does. */
  clearsAGapAt?: string;
  chaseRules(play: Play<Sheet, House, Task>): ChaseRules;
}

const PACK_ORDER = 'On the road, whoever is rearmost acts next';

/** Rounds and turns, under any rules. */
export class TurnLoop<Sheet extends BasicSheet, House, Task> {
  readonly freeMoves: FreeMoves<Sheet, House, Task>;

  constructor(
    private readonly turns: TurnRules<Sheet, House, Task>,
    private readonly units: Pick<UnitRules, 'canAct' | 'footprint'>,
    offers: (view: Reader<Sheet, House>, unit: Unit<Sheet>) => Offer[],
    private readonly road?: RoadRules<Sheet, House, Task>,
  ) {
    this.freeMoves = new FreeMoves(turns.refresh, offers);
  }

  /** There are none for a ruleset that cannot be played on the rolling road. */
  chaseRules(play: Play<Sheet, House, Task>): AllChaseRules | undefined {
    const { canAct, footprint } = this.units;
    return this.road && { ...this.road.chaseRules(play), canAct, footprint, isStranded: this.road.isStranded };
  }

  /** Sorts out the sheets and the turn order, and moves on to the next turn if nobody has it. */
  settle(play: Play<Sheet, House, Task>): void {
    const { turns } = this;
    turns.tidy(play);
    if (!play.fight.on) return;
    // Ruling: one who lies in wait on the road is no latecomer, and comes last in the first round.
    for (const { id, hidden, sheet } of isRollingRoad(play.scene) ? play.units() : [])
      if (hidden && sheet.turn.initiative === null)
        play.update(id, ({ sheet }) => Object.assign(sheet.turn, { initiative: -1 }));
    const active = play.fight.freeMove ? undefined : play.get('unit', play.fight.active ?? '');
    const due: (Task | KitTask)[] = (active && turns.dueTasks?.(active)) ?? [];
    if (active && due.length === 0 && turns.hasFinished?.(active)) due.push(...this.endingOf(active.id));
    if (due.length > 0) {
      play.queue(...due, { kind: 'settle' });
      return;
    }

    const chase = this.chaseRules(play);
    const takesTurns = (unit: Unit<Sheet>): boolean =>
      isInPlay(unit) &&
      !isTraffic(unit) &&
      (turns.takesTurns ?? this.units.canAct)(unit) &&
      !(isRollingRoad(play.scene) && chase?.isRoadside(unit));
    const newcomers = play.units().filter((unit) => takesTurns(unit) && unit.sheet.turn.initiative === null);
    rollInitiatives(play, newcomers, (unit) => turns.initiative(play, unit));
    const order = this.orderOf(play, play.units().filter(takesTurns));
    const isIn = (id: string): boolean => order.includes(id);
    const { freeMove, interrupted, delayed } = play.fight;
    if (freeMove && !isIn(freeMove.unit)) this.freeMoves.end(play);
    changeFight(play, { interrupted: interrupted?.filter(isIn), delayed: delayed?.filter(isIn) });
    nextTurn(play, order, this.hooksFor(play), chase, idsOf(newcomers));
  }

  whyFixed({ scene }: Reader): string | undefined {
    const why = isRollingRoad(scene) ? PACK_ORDER : this.turns.fixedOrder;
    return why && `${why}. Act now overrides that once`;
  }

  change(play: Play<Sheet, House, Task>, change: TurnChange): void {
    const hooks = this.hooksFor(play);
    if (change.kind === 'reorder') reorder(play, change.unit, change.after);
    else if (change.kind === 'initiative') setInitiatives(play, change.scores);
    else if (change.kind === 'surprise') surprise(play, change.side);
    else if (change.kind === 'act-now') actNow(play, change.unit, hooks, this.turns.refresh);
    else if (change.kind === 'delay') delay(play, change.unit, hooks);
    else if (change.kind === 'skip') skip(play, change.unit, hooks);
    else if (change.kind === 'unskip') changeFight(play, { skipping: without(play.fight.skipping, change.unit) });
    else {
      interrupt(play);
      this.freeMoves.begin(play, change.unit);
    }
    play.queue({ kind: 'settle' });
  }

  finish(play: Play<Sheet, House, Task>, unit: string, owner: string | null): void {
    this.turns.finish?.(play, unit, owner);
    if (owner === null) play.queue(...this.endingOf(unit));
  }

  endTurn(play: Play<Sheet, House, Task>, unit: string): void {
    if (play.fight.active !== unit) return;
    this.turns.endTurn?.(play, unit, false);
    endTurnInPack(play, unit, this.road?.isUnderWay(play.unit(unit)) ?? false);
  }

  private orderOf(play: Play<Sheet, House, Task>, units: Unit<Sheet>[]): string[] {
    const order = this.turns.order?.(play, units) ?? idsOf(byInitiative(units));
    const { places } = play.fight;
    if (!places) return order;
    const ranked = order.map((id) => play.unit(id));
    return placesFor(places, ranked).flatMap(({ unit }) => (order.includes(unit) ? unit : []));
  }

  private endingOf(unit: string): (Task | KitTask)[] {
    return [...(this.turns.lastTasks?.(unit) ?? []), { kind: 'end-turn', unit }];
  }

  private hooksFor(play: Play<Sheet, House, Task>): TurnHooks {
    return {
      beginRound: () => {
        this.turns.beginRound?.(play);
        play.queue({ kind: 'settle' });
      },
      beginTurn: (unit) => {
        // In a chase a vehicle may act twice in one round, and moves each time.
        if (isRollingRoad(play.scene)) play.update(unit, ({ sheet }) => this.turns.refresh(sheet));
        this.turns.beginTurn?.(play, unit);
      },
      skipTurn: (unit) => {
        play.log({ says: [nameOf(play.unit(unit)), ' skips a turn'] });
        this.turns.endTurn?.(play, unit, true);
        play.queue({ kind: 'settle' });
      },
    };
  }
}

const idsOf = (units: readonly Unit[]): string[] => units.map(({ id }) => id);

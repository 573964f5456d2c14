import { endTurn as endTurnInPack, nextTurn } from '../../chase/pack';
import type { AllChaseRules, ChaseRules, UnitRules } from '../../chase/rules';
import { byInitiative, type TurnHooks } from '../../engine/contract/turns';
import { isInPlay } from '../../engine/space/units';
import { isRollingRoad } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { BasicSheet, KitTask, Play } from './play';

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
  /** Their ids. Without it, the highest initiative goes first. */
  order?(play: Play<Sheet, House, Task>, units: Unit<Sheet>[]): string[];
  beginRound?(play: Play<Sheet, House, Task>): void;
  beginTurn?(play: Play<Sheet, House, Task>, unit: string): void;
  /** End turn was pressed: by the player `owner` for their part of a shared crew, or with null, for the whole unit. */
  finish?(play: Play<Sheet, House, Task>, unit: string, owner: string | null): void;
  /** What must still happen once everyone has finished, such as a coast. */
  lastTasks?(unit: string): Task[];
  endTurn?(play: Play<Sheet, House, Task>, unit: string): void;
}

export interface RoadRules<Sheet, House, Task> {
  /** It can still act, but has no vehicle that goes. A chase is lost once all its riders are stranded. */
  isStranded(unit: Unit<Sheet>): boolean;
  isUnderWay(unit: Unit<Sheet>): boolean;
  chaseRules(play: Play<Sheet, House, Task>): ChaseRules;
}

/** Rounds and turns, under any rules. */
export class TurnLoop<Sheet extends BasicSheet, House, Task> {
  constructor(
    private readonly turns: TurnRules<Sheet, House, Task>,
    private readonly units: Pick<UnitRules, 'canAct' | 'footprint'>,
    private readonly road?: RoadRules<Sheet, House, Task>,
  ) {}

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
    const active = play.get('unit', play.fight.active ?? '');
    const due: (Task | KitTask)[] = (active && turns.dueTasks?.(active)) ?? [];
    if (active && due.length === 0 && turns.hasFinished?.(active)) due.push(...this.endingOf(active.id));
    if (due.length > 0) {
      play.queue(...due, { kind: 'settle' });
      return;
    }

    const chase = this.chaseRules(play);
    const takesTurns = (unit: Unit<Sheet>): boolean =>
      isInPlay(unit) &&
      (turns.takesTurns ?? this.units.canAct)(unit) &&
      !(isRollingRoad(play.scene) && chase?.isRoadside(unit));
    const newcomers = play.units().filter((unit) => takesTurns(unit) && unit.sheet.turn.initiative === null);
    for (const unit of newcomers) {
      const initiative = turns.initiative(play, unit);
      play.update(unit.id, ({ sheet }) => Object.assign(sheet.turn, { initiative }));
    }
    const units = play.units().filter(takesTurns);
    const order = turns.order?.(play, units) ?? idsOf(byInitiative(units));
    nextTurn(play, order, this.hooksFor(play), chase, idsOf(newcomers));
  }

  finish(play: Play<Sheet, House, Task>, unit: string, owner: string | null): void {
    this.turns.finish?.(play, unit, owner);
    if (owner === null) play.queue(...this.endingOf(unit));
  }

  endTurn(play: Play<Sheet, House, Task>, unit: string): void {
    if (play.fight.active !== unit) return;
    this.turns.endTurn?.(play, unit);
    endTurnInPack(play, unit, this.road?.isUnderWay(play.unit(unit)) ?? false);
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
      beginTurn: (unit) => this.turns.beginTurn?.(play, unit),
    };
  }
}

const idsOf = (units: readonly Unit[]): string[] => units.map(({ id }) => id);

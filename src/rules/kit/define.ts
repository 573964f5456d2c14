import { z } from 'zod';
import { runChaseTask } from '../../chase/new-tile';
import { roadsFor } from '../../chase/roads';
import { fireInPassing, shotsAlong } from '../../chase/roadside';
import type { Loadout, MovePreview, Stat, UnitCard } from '../../engine/contract/card';
import { actionSchemaOf } from '../../engine/contract/job-schema';
import type { AttackMode, Offer } from '../../engine/contract/offer';
import type { Blows, Ruleset, Template } from '../../engine/contract/ruleset';
import { isRunningDark } from '../../engine/space/light';
import type { DestinationChoice, MoveChoice } from '../../engine/store/choice';
import type { GameEvent } from '../../engine/store/game-event';
import type { SightOptions } from '../../engine/store/records';
import { type CrewSlot, showsNumbers } from '../../engine/store/seat';
import type { Reader } from '../../engine/store/state';
import type { TurnChange } from '../../engine/store/turn-change';
import type { RulesVerb, Verb } from '../../engine/store/verb';
import type { Point } from '../../geometry/point';
import type { HazardScale } from '../../world/hazard';
import type { Measure } from '../../world/measure';
import type { Scene } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { isWanted } from './actions';
import { countDown, countDownsAfter, dropEnded, withoutTimed } from './conditions/expiry';
import { clearCondition, giveCondition, sufferExtra } from './conditions/give';
import type { ConditionRules } from './conditions/own';
import { conditionsFor, withConditions, withConditionsInSight } from './conditions/show';
import { doorActionSchema, doorOffers, useDoor } from './doors';
import { shotTasks } from './driving/leg';
import { asLastOnTheRoad } from './driving/offers';
import { explode } from './explosions';
import { brake, type ControlRules } from './hazards/control';
import { drop, dropActionSchema, dropOffers, showDrops, smokeTasksAfter, thinSmoke } from './hazards/drops';
import { type Geared, type GearIn, tidyUnits } from './hazards/gear';
import { type HazardRules, withHazards, withHazardWarning } from './hazards/preview';
import { withRails, withRailsWarning } from './hazards/rails';
import { type BasicSheet, type KitTask, kitTaskSchema, type Play, sheetIfKnown, type View } from './play';
import { attackSpot, type SceneryRules, spotActionSchema, targetAt } from './scenery';
import { type RoadRules, TurnLoop, type TurnRules } from './turn-loop';
import { offersForFreeMove } from './turns/free-move';

interface Tagged {
  kind: string;
}

/** A function for each kind of task, action or verb. */
export type Handlers<Table, Job extends Tagged> = {
  [Kind in Job['kind']]: (play: Table, job: Extract<Job, { kind: Kind }>) => void;
};

type Description =
  'id' | 'title' | 'starters' | 'templates' | 'games' | 'grids' | 'scales' | 'zoned' | 'cellName' | 'speedUnit';

/** A rule system, as its author writes it. `Ruleset` says what the members that they share are for. */
export interface Rules<Sheet, PublicSheet, House, Task extends Tagged, Action extends Tagged>
  extends Pick<Ruleset, Description> {
  sheetSchema: z.ZodType<Sheet>;
  houseSchema: z.ZodType<House>;
  defaultHouse: House;
  templatesFor?: (house: House) => Template[];
  usualMap?: (house: House) => { grid: Scene['grid']; measure: Measure };
  houseOn?: (scene: Scene) => House;
  derive?(sheet: Sheet, house: House): Stat[];
  footprint: (sheet: Sheet, scene: Scene) => Unit['footprint'];
  /** Whether it passes over hazards even at altitude 0. */
  hovers?: (sheet: Sheet) => boolean;
  /** The part of a sheet that has `GEAR_FIELDS`, if that is not the sheet itself. */
  gearIn?: GearIn<Sheet>;
  hazardScale?: HazardScale;
  sightOptions?: (view: View<Sheet, PublicSheet, House>) => SightOptions;
  publicSheet: (sheet: Sheet) => PublicSheet;
  canAct: (unit: Unit<Sheet | PublicSheet>) => boolean;
  isImmobilised?: (unit: Unit<Sheet | PublicSheet>) => boolean;
  bestBlows: (view: View<Sheet, PublicSheet, House>, unit: Unit<Sheet>, enemy: Unit<Sheet | PublicSheet>) => Blows;
  leftToTheTable?: (view: View<Sheet, PublicSheet, House>) => string | undefined;
  howHurt: (sheet: Sheet | PublicSheet) => number;
  speedOf: (view: View<Sheet, PublicSheet, House>, unit: Unit<Sheet>) => number;
  afterJourney?: (sheet: Sheet) => Sheet;
  crew?: {
    crewSlotsOf(unit: Unit<Sheet>): CrewSlot[];
    seated(unit: Unit<Sheet>, holderOf: (slot: string) => string | null): Sheet;
  };

  card: (view: View<Sheet, PublicSheet, House>, unit: Unit<Sheet | PublicSheet>) => UnitCard;
  /** The weapons and people that the kit adds to the card of a unit whose numbers the players see. */
  loadout?: (view: View<Sheet, PublicSheet, House>, sheet: Sheet) => Loadout;
  /** It is asked only about a unit whose whole sheet the view holds. */
  offers: (view: View<Sheet, PublicSheet, House>, unit: Unit<Sheet>, wanted?: string) => Offer[];
  previewMove(
    view: View<Sheet, PublicSheet, House>,
    unit: Unit<Sheet>,
    offer: Offer,
    move: MoveChoice | DestinationChoice,
    attackMode: string | null,
  ): MovePreview;

  /** What offers lead to, apart from End turn. The turn order is settled after each, unless it came from a form. */
  actionSchema: z.ZodType<Action>;
  actions: Handlers<Play<Sheet, House, Task>, Action>;
  /** What actions, verbs and other tasks queue. */
  taskSchema: z.ZodType<Task>;
  tasks: Handlers<Play<Sheet, House, Task>, Task>;
  verbs: Handlers<Play<Sheet, House, Task>, RulesVerb & { unit: string }>;
  /** Without this, the card gives no odds for oil and ice. */
  control?: ControlRules<View<Sheet, PublicSheet, House>, Sheet>;
  /** Without this, a condition is only ever the GM's own word. */
  conditions?: ConditionRules<Sheet>;
  turns: TurnRules<Sheet, House, Task>;
  /** With this, scenery can be attacked, fuel explodes and figures open doors. */
  scenery?: SceneryRules<View<Sheet, PublicSheet, House>, Play<Sheet, House, Task>, Sheet>;
  /** With this, it can be played on the rolling road. */
  road?: RoadRules<Sheet, House, Task>;
}

const endTurnSchema = actionSchemaOf({ 'end-turn': { owner: z.string().optional() } });

const NO_CONDITIONS = { modifierHelp: 'Added to its tests', own: [] };

const SMALL_NUMBERS: HazardScale = {
  blast: { dice: 2, sides: 6, bonus: 0 },
  graze: { dice: 1, sides: 4, bonus: 0 },
  harder: -1,
};

const withLightsOff = (card: UnitCard): UnitCard => ({
  ...card,
  marks: [...card.marks, { badge: 'dark', text: 'Lights off' }],
  tags: [...card.tags, { text: 'Lights off', tone: 'plain' }],
});

function dispatch<Table, Job extends Tagged>(handlers: Handlers<Table, Job>, play: Table, job: Job): void {
  handlers[job.kind as Job['kind']](play, job as Extract<Job, { kind: Job['kind'] }>);
}

export function defineRuleset<
  Sheet extends BasicSheet,
  PublicSheet extends { kind: 'public' },
  House,
  Task extends Tagged,
  Action extends Tagged,
>(rules: Rules<Sheet, PublicSheet, House, Task, Action>): Ruleset {
  type Table = Play<Sheet, House, Task>;
  const {
    actions,
    tasks,
    verbs,
    turns,
    road,
    loadout,
    scenery,
    hovers,
    control,
    conditions = NO_CONDITIONS,
    ...shared
  } = rules;
  const { gearIn = (sheet) => sheet as Geared } = rules;
  const loop = new TurnLoop(turns, rules, rules.offers, road);
  const onRoad = (play: Table, task: Extract<KitTask, { kind: 'roll-tile' | 'lay-tile' }>): void => {
    const chase = loop.chaseRules(play);
    if (chase) runChaseTask(play, task, chase);
  };
  const settle = (play: Table): void => {
    dropEnded(play, conditions);
    tidyUnits(play, gearIn, hovers);
    showDrops(play);
    loop.settle(play);
  };
  const kitTasks: Handlers<Table, KitTask> = {
    settle,
    'count-down': (play, task) => countDown(play, conditions, task),
    extra: (play, { unit, extra }) => sufferExtra(play, conditions, unit, extra),
    'after-free-move': (play) => loop.freeMoves.afterMove(play),
    'end-turn': (play, { unit }) => loop.endTurn(play, unit),
    explode: (play, { fuel }) => scenery && explode(play, fuel, scenery.explosion),
    'thin-smoke': (play, { clears }) => thinSmoke(play, clears),
    verb: (play, { unit, verb }) => ruleset.apply(play, unit, verb),
    'roadside-shot': (play, { unit, shooter, pose }) =>
      road && fireInPassing(play, shooter, unit, pose, road.chaseRules(play)),
    gauntlet(play, { unit, poses }) {
      if (road) play.queue(...shotTasks(unit, shotsAlong(play, play.unit(unit), poses, road.chaseRules(play))));
    },
    'roll-tile': onRoad,
    'lay-tile': onRoad,
  };
  const allTasks = { ...tasks, ...kitTasks } as Handlers<Table, Task | KitTask>;
  const allVerbs: Handlers<Table, Verb & { unit: string }> = {
    ...verbs,
    'set-condition': (play, { unit, condition }) => giveCondition(play, conditions, unit, condition),
    'clear-condition': (play, verb) => clearCondition(play, conditions, verb.unit, verb),
  };

  const doorsFor = (view: View<Sheet, PublicSheet, House>, unit: Unit<Sheet>, wanted?: string): Offer[] =>
    isWanted(wanted, 'door') && scenery?.isOnFoot(unit.sheet) && rules.canAct(unit) ? doorOffers(view, unit) : [];

  const dropsFor = (view: Reader, unit: Unit<Sheet>, wanted?: string): Offer[] =>
    isWanted(wanted, 'drop') && rules.canAct(unit) ? dropOffers(view, unit, gearIn(unit.sheet) ?? {}) : [];

  const actAndBrake = (play: Table, action: Action & { unit: string }): void => {
    const before = play.get('unit', action.unit);
    dispatch(actions, play, action);
    const after = play.get('unit', action.unit);
    const moves = 'steps' in action;
    // Neither a form nor a starting speed is driving.
    const drives = moves || (play.fight.on && !('values' in action));
    if (drives && before && after && control?.brakes?.(before.sheet, after.sheet)) brake(play, after.id, moves);
  };

  const act = (play: Table, action: Action): void => {
    if (action.kind === 'door') useDoor(play, doorActionSchema.parse(action));
    else if (action.kind === 'attack-spot' && scenery)
      attackSpot(scenery, play, spotActionSchema.parse(action), rules.sightOptions?.(play));
    else if (action.kind === 'drop') drop(play, gearIn, dropActionSchema.parse(action));
    else actAndBrake(play, action as Action & { unit: string });
  };

  const ruleset = {
    derive: () => [],
    hazardScale: SMALL_NUMBERS,
    ...shared,
    ...(road && { roads: roadsFor({ ...shared, ...road }) }),
    isOnFoot: scenery?.isOnFoot,
    conditions: conditionsFor(conditions),
    publicSheet: (sheet: Sheet) => withConditionsInSight(conditions, sheet, rules.publicSheet(sheet)),
    card(view: View<Sheet, PublicSheet, House>, unit: Unit<Sheet | PublicSheet>): UnitCard {
      const sheet = showsNumbers(unit) && sheetIfKnown(unit);
      const plain = withConditions(conditions, unit as Unit<Sheet>, rules.card(view, unit));
      const card = isRunningDark(view, forHazards.ruleset, unit) ? withLightsOff(plain) : plain;
      return sheet && loadout ? { ...card, loadout: loadout(view, sheet as Sheet) } : card;
    },
    isBurning(view: View<Sheet, PublicSheet, House>, unit: Unit<Sheet | PublicSheet>): boolean {
      if (unit.wear?.alight !== undefined) return true;
      const whole = sheetIfKnown(unit);
      const seen: Unit = whole ? { ...unit, sheet: forHazards.ruleset.publicSheet(whole) } : unit;
      return forHazards.ruleset.card(view, seen).marks.some(({ badge }) => badge === 'fire');
    },
    afterJourney: (sheet: Sheet) => withoutTimed(conditions, rules.afterJourney?.(sheet) ?? sheet),
    actionSchema: z.union([rules.actionSchema, spotActionSchema, doorActionSchema, dropActionSchema, endTurnSchema]),
    taskSchema: z.union([rules.taskSchema, kitTaskSchema]),
    scenery: scenery && {
      offer: scenery.offer,
      targetAt: (view: View<Sheet, PublicSheet, House>, unit: Unit, mode: AttackMode, at: Point) =>
        targetAt(scenery, view, unit, mode, at, rules.sightOptions?.(view)),
    },
    offers(view: View<Sheet, PublicSheet, House>, unit: Unit<Sheet>, wanted?: string): Offer[] {
      if (!sheetIfKnown(unit)) return [];
      const own = rules
        .offers(view, unit, wanted)
        .map((offer) => asLastOnTheRoad(view, offer))
        .map((offer) => withRailsWarning(view, unit, withHazardWarning(view, forHazards, unit, offer)));
      const offers = [...own, ...doorsFor(view, unit, wanted), ...dropsFor(view, unit, wanted)];
      return view.fight.freeMove?.unit === unit.id ? offersForFreeMove(offers) : offers;
    },
    previewMove: (...[view, unit, offer, move, attackMode]: Parameters<typeof rules.previewMove>): MovePreview =>
      withRails(
        view,
        unit,
        move,
        withHazards(view, forHazards, unit, offer, move, rules.previewMove(view, unit, offer, move, attackMode)),
      ),
    perform(play: Table, action: Action): void {
      const ending = endTurnSchema.safeParse(action).data;
      const { freeMove } = play.fight;
      if (!ending) act(play, action);
      else if (freeMove) loop.freeMoves.end(play);
      else loop.finish(play, ending.unit, ending.owner ?? null);
      // The GM's forms may be sent in the middle of anything, and must not move the turn on.
      if ('values' in action) return;
      if (freeMove && 'unit' in action && action.unit === freeMove.unit) play.queue({ kind: 'after-free-move' });
      play.queue({ kind: 'settle' });
    },
    run: (play: Table, task: Task | KitTask) => dispatch(allTasks, play, task),
    apply: (play: Table, unit: string, verb: Verb) => dispatch(allVerbs, play, { ...verb, unit }),
    settle,
    tasksAfter: (view: Reader<Sheet>, event: GameEvent) => [
      ...countDownsAfter(view, event),
      ...smokeTasksAfter(view, event),
    ],
    turnOrder: {
      takesTyped: turns.takesTyped,
      whyFixed: (view: Reader) => loop.whyFixed(view),
      whyNoFreeMove: (view: Reader<Sheet, House>, unit: Unit<Sheet>) => loop.freeMoves.whyNot(view, unit),
      change: (play: Table, change: TurnChange) => loop.change(play, change),
    },
  } satisfies Partial<Record<keyof Ruleset, unknown>>;
  // The engine holds sheets as `unknown`, and only ever hands a ruleset its own.
  const forHazards: HazardRules = {
    ruleset: ruleset as unknown as Ruleset,
    control: control as HazardRules['control'],
  };
  return forHazards.ruleset;
}

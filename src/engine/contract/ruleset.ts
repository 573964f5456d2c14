import type { z } from 'zod';
import type { GridKind } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import type { RoadDesign } from '../../road-tiles/road-rules';
import type { Tile } from '../../road-tiles/tile';
import { type Distances, distancesOn } from '../../world/distances';
import type { Feature } from '../../world/feature';
import type { FogMode } from '../../world/fog';
import type { HazardScale } from '../../world/hazard';
import type { Measure } from '../../world/measure';
import type { Scale, Scene } from '../../world/scene';
import type { Sides } from '../../world/sides';
import type { Colour, Design, Order, Side, Unit } from '../../world/unit';
import type { DestinationChoice, MoveChoice } from '../store/choice';
import type { GameEvent } from '../store/game-event';
import type { Action } from '../store/job';
import type { NamedGame } from '../store/named-game';
import type { Area } from '../store/script/area';
import type { Exit } from '../store/script/onward';
import type { Script } from '../store/script/script';
import type { CrewSlot } from '../store/seat';
import type { Reader } from '../store/state';
import type { Verb } from '../store/verb';
import type { VisibilityRules } from '../visibility/rules';
import type { MovePreview, Stat, UnitCard } from './card';
import type { Conditions } from './conditions';
import type { AttackMode, Offer, Target } from './offer';
import type { Play } from './play';
import type { Roads } from './roads';
import type { TurnOrderRules } from './turns';

/** A ready-made unit. */
export interface Template extends Design {
  id: string;
  description: string;
}

/** A ready-made game. */
export interface ShippedGame<House = unknown> extends NamedGame<House> {
  id: string;
  description: string;
}

export interface Placement {
  id: string;
  template: Design;
  name: string;
  side: Side;
  colour: Colour;
  /** Snapped to the grid. */
  at: { x: number; y: number; heading: number };
  hidden?: boolean;
  /** What the autopilot does with it. A starter's foes attack, unless this says otherwise. */
  order?: Order;
}

export interface Opening {
  scene: Scene;
  features: Feature[];
  tiles?: Tile[];
  /** Without it, a chase has the usual tables. */
  roadRules?: RoadDesign;
  units: Placement[];
  sides?: Sides;
  areas?: Area[];
  script?: Script;
  /** Without it, there is no fog. */
  fog?: FogMode;
  /** In cells, under fog by sight. */
  sightRange?: number;
  /** The seed of the dice, if the GM gave one. */
  seed?: number;
  /** Without one, the table has the ruleset's usual house rules. */
  game?: NamedGame;
  /** The encounter that it leads on to, which waits backstage. A fixed map also needs the `exit` that leads there. */
  next?: Opening;
  exit?: Exit;
}

export interface Starter {
  id: string;
  title: string;
  blurb: string;
  /** It comes first on the home page. */
  leads?: true;
  /** A form for the GM to fill in first. `build` is then given its values, already checked. */
  setup?: { schema: z.ZodType; initial: unknown };
  build(values?: unknown): Opening;
}

/** What one hit would be worth, with a unit's best weapon and by ramming. Each is 0 where it could never land one. */
export interface Blows {
  weapon: number;
  ram: number;
}

/**
 * A rule system. Functions that take a `view` are pure and see only what one seat knows: the browser runs them to
 * draw its screen, and the server runs them again on the same view to check a command.
 */
export interface Ruleset extends VisibilityRules {
  id: string;
  title: string;
  starters: Starter[];
  templates: Template[];
  /** With this, the screens offer to save and take up games of these rules. */
  games?: ShippedGame[];
  /** The same units as these house rules would have them, where those say what a new unit starts with. */
  templatesFor?(house: unknown): Template[];
  /** The titles in these schemas label the GM's forms. */
  sheetSchema: z.ZodType;
  houseSchema: z.ZodType;
  defaultHouse: unknown;
  /** What follows from a sheet, shown beside its form. Each field is in range, but together they may break a rule. */
  derive(sheet: unknown, house: unknown): Stat[];

  /** The kinds of grid that it can be played on. */
  grids: readonly GridKind[];
  /** The scales of a fixed map that it can be played on, with the usual one first. */
  scales: readonly Scale[];
  /** With this, a cell may be any length, and the scene has a `measure`. It gives what a new map starts with. */
  usualMap?(house: unknown): { grid: GridKind; measure: Measure };
  /** The house rules of a table that begins with this scene and no game, where they depend on its grid and measure. */
  houseOn?(scene: Scene): unknown;
  /** With this, it can also be played on the rolling road. */
  roads?: Roads;
  /** It counts in zones, so the screens draw those in place of the grid. */
  zoned?: boolean;
  /** What distances are counted in, such as "dm" or "hexes". Rules with a `usualMap` need none. */
  cellName?(scene: Scene): string;
  footprint(sheet: unknown, scene: Scene): Unit['footprint'];
  /** What the usual numbers of hazards are worked out from. */
  hazardScale: HazardScale;
  /** From 0 for unharmed to 1 for destroyed. Of a public sheet, it is only as exact as anyone could tell by looking. */
  howHurt(sheet: unknown): number;
  /** Of a whole sheet. Without this, a unit is on foot if it is drawn as a figure. */
  isOnFoot?(sheet: unknown): boolean;
  /** In cells a turn, or in zones where the rules count in those. */
  speedOf(view: Reader, unit: Unit): number;
  /**
   * What the GM gives a speed in, how many cells a turn one of those is, and any `short` name to write after a number.
   * Without it or a `usualMap`, all arrive in a start area at rest.
   */
  speedUnit?(scene: Scene): SpeedUnit;
  /** The sheet without what wears off between encounters, beyond what the end of a fight clears. */
  afterJourney?(sheet: unknown): unknown;
  /** What a unit could do to an enemy from wherever suits it, whatever it has spent of this turn. */
  bestBlows(view: Reader, unit: Unit, enemy: Unit): Blows;
  /** A sentence on the rolls that the program cannot make in this encounter, if there are any. */
  leftToTheTable?(view: Reader): string | undefined;

  /** Where a unit can be shared among players. Without this, a unit is one place, whose id is the unit's. */
  crew?: {
    crewSlotsOf(unit: Unit): CrewSlot[];
    /** The sheet with each place given to its holder: a seat's id, or null for the GM. */
    seated(unit: Unit, holderOf: (place: string) => string | null): unknown;
  };

  conditions: Conditions;

  card(view: Reader, unit: Unit): UnitCard;
  /** When only the offer `wanted` is needed, any others may be left out. */
  offers(view: Reader, unit: Unit, wanted?: string): Offer[];
  /** The offer that can be turned on scenery, and what aiming one of its modes at a point would come to. */
  scenery?: { offer: string; targetAt(view: Reader, unit: Unit, mode: AttackMode, at: Point): Target };
  /** `move` is of the kind that the offer takes. `attackMode` is the way to attack that the player last looked at. */
  previewMove(
    view: Reader,
    unit: Unit,
    offer: Offer,
    move: MoveChoice | DestinationChoice,
    attackMode: string | null,
  ): MovePreview;

  actionSchema: z.ZodType<Action>;
  taskSchema: z.ZodType;
  /** Carries out an offer that the engine has checked. */
  perform(play: Play, action: Action): void;
  /** Runs a task that this ruleset queued. */
  run(play: Play, task: unknown): void;
  apply(play: Play, unit: string, verb: Verb): void;
  /** The tasks that an event sets off, such as counting down conditions. */
  tasksAfter(view: Reader, event: GameEvent): unknown[];
  /** Brings the turn order and the sheets into line after a fight starts or ends, or the GM changes anything. */
  settle(play: Play): void;
  turnOrder: TurnOrderRules;
}

interface SpeedUnit {
  name: string;
  cells: number;
  short?: string;
}

export type Rulesets = readonly Ruleset[];

export function rulesetOf(rulesets: Rulesets, records: Reader): Ruleset {
  const ruleset = rulesets.find(({ id }) => id === records.game.ruleset);
  if (!ruleset) throw new Error(`This table uses rules that this version does not have: ${records.game.ruleset}.`);
  return ruleset;
}

export const distancesOf = (ruleset: Ruleset, scene: Scene): Distances => distancesOn(scene, ruleset.cellName?.(scene));

/** On a scene with a measure, speeds are in its unit. */
export function speedUnitOf(ruleset: Ruleset, scene: Scene): SpeedUnit | undefined {
  if (!scene.measure) return ruleset.speedUnit?.(scene);
  const { unit, cellsIn } = distancesOn(scene);
  return { name: `${scene.measure.unit} a turn`, short: unit, cells: cellsIn(1) };
}

export const startersOf = (rulesets: Rulesets): { ruleset: Ruleset; starter: Starter }[] =>
  rulesets.flatMap((ruleset) => ruleset.starters.map((starter) => ({ ruleset, starter })));

/** The offer, with a mode that is aimed at a point as its only target. It has none if it cannot be aimed so. */
export function aimedAt(ruleset: Ruleset, view: Reader, unit: Unit, offer: Offer, mode: string, at: Point): Offer {
  const { scenery } = ruleset;
  const { input } = offer;
  if (input.kind !== 'target') return offer;
  const modes = input.attackModes.filter(({ id }) => id === mode);
  const targets = scenery?.offer === offer.id ? modes.map((each) => scenery.targetAt(view, unit, each, at)) : [];
  return { ...offer, input: { ...input, targets } };
}

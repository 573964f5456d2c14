// All that a ruleset imports from outside its own folder, apart from zod.

export { describeOutlook, type Outlook, outlookOf } from '../../chase/outlook';
export { haltedBy, terrainOf, unsteered } from '../../chase/passability';
export { type Passing, posesAlong, shotsAlong } from '../../chase/roadside';
export type { ChaseRules } from '../../chase/rules';
export { type ChaseSetup, chaseOpening, chaseSetupSchema, startingGrid, underSkyOf } from '../../chase/setup';
export { LEFT_BEHIND_HERE, wouldBeLeft } from '../../chase/standings';
export type { TerrainResult } from '../../chase/tasks';
export type {
  Badge,
  CrewRow,
  FirePreview,
  Gauge,
  GaugeBand,
  Loadout,
  MovePreview,
  PersonRow,
  Stat,
  Tag,
  Track,
  UnitCard,
  WeaponRow,
} from '../../engine/contract/card';
export { BLANK_CARD } from '../../engine/contract/card';
export type { BoxRow, Diagram, Section } from '../../engine/contract/diagram';
export {
  choice,
  distanceField,
  flag,
  GRID_NAMES,
  gmOnly,
  initiativeField,
  inPlay,
  listField,
  often,
  onlyFor,
  picking,
  text,
  whole,
} from '../../engine/contract/fields';
export { goStraightOn, nextFreeLeg, nextLeg } from '../../engine/contract/hazards/leg';
export { actionSchemaOf, taskSchemaOf, unitId } from '../../engine/contract/job-schema';
export {
  type Arc,
  type AreaOfEffect,
  type AttackMode,
  firstOf,
  type Icon,
  type ImpactPreview,
  type Input,
  type Offer,
  type Target,
  worthOfAbandoning,
} from '../../engine/contract/offer';
export { Gone } from '../../engine/contract/play';
export type { Blows, Opening, Placement, ShippedGame, Starter, Template } from '../../engine/contract/ruleset';
export type { FormSection } from '../../engine/contract/schema-errors';
export { type Border, clearLane, moveAlong, revealStruck, type Trace, trace } from '../../engine/contract/travel';
export { byInitiative, isInTurn } from '../../engine/contract/turns';
export {
  barrierBefore,
  destinationOf,
  extraAt,
  inTheWay,
  isCutOff,
  isOpenAt,
  nearestDestination,
  regionAt,
  roomFor,
  snapped,
  tollAt,
  tooFarOver,
  unitsInSight,
  wayTo,
} from '../../engine/space/destination';
export { distanceAlong, slowed, stridesOver, waterAt } from '../../engine/space/footing';
export { leavesMap, obstacleName, posesOf, stridesFrom, surroundingsOf } from '../../engine/space/move';
export { type MoveInput, type Passability, PLAIN_PASSABILITY, type Region } from '../../engine/space/move-input';
export { passageOf } from '../../engine/space/passage';
export { crossesCliff, hasLeaps, reliefOf } from '../../engine/space/relief';
export { putAshore, putAtRest, restingPose } from '../../engine/space/resting';
export { featuresInBox, isOnMap, isUnit, putSolid, solidOf, tileIdFor } from '../../engine/space/scenery';
export { type SightLine, sightLine } from '../../engine/space/sight';
export type { Spot } from '../../engine/space/spot';
export { hiddenGroundOn } from '../../engine/space/toll';
export { cellsBetween, enemiesInPlay, isInPlay, spanBetween } from '../../engine/space/units';
export type { Destination, DestinationChoice, MoveChoice } from '../../engine/store/choice';
export { diceOf, sum } from '../../engine/store/dice';
export {
  type HarmToRule,
  nameOf,
  type Phrase,
  type Report,
  type Sum,
  type Term,
  type Verdict,
} from '../../engine/store/log';
export type { Option } from '../../engine/store/prompt';
export type { SightOptions } from '../../engine/store/records';
export { type Refusal, refuse } from '../../engine/store/refusal';
export { termSchema } from '../../engine/store/report-schema';
export type { Script } from '../../engine/store/script/script';
export { type CrewSlot, type Owned, showsNumbers } from '../../engine/store/seat';
export { Reader, Transaction } from '../../engine/store/state';
export {
  chanceInWords,
  type DieSymbol,
  type PoolView,
  SYMBOL_DICE,
  type SymbolDie,
  symbolsOn,
  type Tally,
} from '../../engine/store/symbol-dice';
export type { RulesVerb as Verb } from '../../engine/store/verb';
export { capitalised, percent, plural, signed, wordsOf } from '../../engine/store/words';
export { ExploredView, isExplored, markExplored } from '../../engine/visibility/explored';
export { isUnseen } from '../../engine/visibility/watch';
export { bearing, radians, toward, turnBetween, wrap } from '../../geometry/angle';
export { direction, directionNear, GRID_KINDS, type Grid, notch } from '../../geometry/grid';
export { memo } from '../../geometry/memo';
export { distance, type Point } from '../../geometry/point';
export { boxAround, convexHull, GRAZE, gap, middle, overlap } from '../../geometry/polygon';
export { outlineAt, type Pose, poseOf, type Stance, stanceOf } from '../../geometry/pose';
export { distanceToRing, nearestOnRing } from '../../geometry/ring';
export { inWedge } from '../../geometry/wedge';
export {
  type Automaton,
  buildAutomaton,
  forcedSteps,
  type Gait,
  phaseOf,
  type Range,
  walkingAutomaton,
} from '../../movement/automaton';
export { contactsAlong, laneOf, standsOn, touchedBy } from '../../movement/contact';
export { widened } from '../../movement/lattice';
export { MAX_CELLS, QUICK_CELLS } from '../../movement/plan';
export {
  afterStep,
  courseOf,
  distanceOf,
  FORWARD,
  leapOf,
  lengthOf,
  pivotsOn,
  REVERSE,
  type Step,
  type Stride,
  sideOf,
} from '../../movement/step';
export { withLeaps } from '../../movement/terrain';
export { posesOnWay } from '../../movement/way';
export { inHexes } from '../../road-tiles/lattice';
export { USUAL_ROAD } from '../../road-tiles/road-rules';
export { distanceTo } from '../../world/drawn/token';
export { type WeaponKind, weaponKindOf } from '../../world/drawn/weapon-kind';
export { FACINGS, type Facing, facingsToward } from '../../world/facing';
export { type FeatureOf, isFuel, isRubble, type Material, outlineOf, type Solid } from '../../world/feature';
export { convoyMap } from '../../world/maps/convoy';
export { crossroadsMap } from '../../world/maps/crossroads';
export { habBlockMap } from '../../world/maps/hab-block';
export { quayMap } from '../../world/maps/quay';
export { ridgeMap } from '../../world/maps/ridge';
export { riversideMap } from '../../world/maps/riverside';
export { scrapyardMap } from '../../world/maps/scrapyard';
export { tollRoadMap } from '../../world/maps/toll-road';
export {
  convertLength,
  LENGTH_UNITS,
  type LengthUnit,
  lengthInWords,
  type Measure,
  measureSchema,
  metresFor,
  UNIT_SYMBOLS,
} from '../../world/measure';
export { sceneryObstacles, unitObstacle } from '../../world/obstacle';
export {
  cellsInWords,
  fightOrChase,
  fromCells,
  gridOf,
  inCells,
  isRollingRoad,
  METRES_A_CELL,
  measureOf,
  type Scale,
  type Scene,
  scaleFor,
} from '../../world/scene';
export { madeOf } from '../../world/scenery';
export type { Sides } from '../../world/sides';
export { areEnemies, areFriends, belongsToPlayers } from '../../world/sides';
export type { Sight } from '../../world/sight';
export type { Civilian } from '../../world/traffic';
export {
  type Art,
  type Colour,
  isTraffic,
  MAX_NAME_LETTERS,
  MAX_NOTE_LETTERS,
  type Placed,
  poseSchema,
  type Unit,
} from '../../world/unit';
export { COVERS, SIZES } from '../../world/zone';
export { areLinked, type Zone, ZoneMap, zoneMapOf } from '../../world/zone-map';
export { DESTINATION, isWanted, listIndex, MOVE, stepsSchema, withArguments } from './actions';
export { attackWith, bestShot, LOOKS_LIKE, modeAt, type Shot, targetFor } from './attacks';
export { boarderOf, freeId, withBoarder } from './boarding';
export { extraField, maybeExtra, queueExtra } from './conditions/extra';
export { CONDITIONS_FIELD, conditionTerms } from './conditions/held';
export { type ConditionRules, flagCondition, type OwnCondition } from './conditions/own';
export { crewSlotsOf, isShared, ownerOf, personAt, seated } from './crew';
export { Boarding } from './crew-boarding';
export { defineRuleset, type Handlers } from './define';
export { type Coasting, coastAlong, nextRound, stepsOnward, warnOfCoast } from './driving/coast';
export { contactOf, type Impact, impactsAlong, showImpact, sideStruck, struckAtOnce } from './driving/contact';
export { driveLeg, endsUnseen, movedAlong, passabilityFor, shotTasks, tileTask } from './driving/leg';
export { ramWith, warnIfLeft } from './driving/offers';
export { runAfter, steeringAutomaton } from './driving/steering';
export { crashInto, damageSolid, igniteFuel } from './explosions';
export { meanOver } from './formula/odds';
export { diceField, type Formula, formulaFor, named, readFormula } from './formula/read';
export { fixedTerms, repeatFormula, rollFormula, spanOf } from './formula/roll';
export { commonGmActions, IN_SECRET, REASON } from './gm-actions';
export { type ControlRules, controlTerms } from './hazards/control';
export { GEAR_FIELDS } from './hazards/gear';
export { addModifier, MAX_MODIFIERS, modifierSchemaOf, modifierTerms, spendModifiers, totalOf } from './modifiers';
export { logMove, passesUnseen } from './move-log';
export { type Play, sheetIfKnown, updateAll, type View } from './play';
export { gradedReport, passOrFail, pickAtRandom, rollForInitiative } from './rolls';
export {
  armourTerm,
  damageSum,
  reportShot,
  type SceneryRules,
  type SpotInSight,
  strikeSolid,
  strikeSpot,
} from './scenery';
export { boxArea, escortGoals, placed, revealEvent } from './starter-row';
export { modifierTags, tagged } from './tags';
export type { RoadRules, TurnRules } from './turn-loop';
export { END_TURN, endTurnOffers, sharedEndings, startingSpeed, whyNotItsTurn } from './turn-offers';
export { stopAtWater } from './water';

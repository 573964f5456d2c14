import type { RoadRules } from '../../road-tiles/road-rules';
import type { Tile } from '../../road-tiles/tile';
import type { Annotation } from '../../world/annotation';
import type { Feature } from '../../world/feature';
import type { Fog, FogChunk } from '../../world/fog';
import type { Scene } from '../../world/scene';
import type { Sides } from '../../world/sides';
import type { Trace } from '../../world/traces/trace';
import type { Side, Unit } from '../../world/unit';
import type { Deeds } from './deeds';
import type { Streams } from './dice';
import type { Handout } from './handout';
import type { Agenda } from './job';
import type { LogLine, LogMark } from './log';
import type { GameInUse } from './named-game';
import type { Notice } from './notice';
import type { Prompt } from './prompt';
import type { Area } from './script/area';
import type { Aims, GoalLine } from './script/briefing';
import type { Progress } from './script/progress';
import type { Fired, Script } from './script/script';

export interface Game<House = unknown> {
  ruleset: string;
  /** The table's house rules, read only by its ruleset. */
  house: House;
  /** The game that it began with or last took up. Only the GM is sent this. */
  named?: GameInUse;
  /** The id of the encounter that these records are of: for the table, the one that the players see. */
  encounter: string;
  /** How many fights the GM has started. It tells a turn from the same turn of an earlier fight. */
  fights?: number;
}

export interface Fight {
  on: boolean;
  round: number;
  /** Unit ids, in the order that the ruleset keeps. */
  order: string[];
  /** Those whose turn this round is over. */
  done: string[];
  active: string | null;
  /** How the last fight came out, as far as the players could see. It stands until the next begins. */
  outcome?: string;
  /** Who won it, in words, since the players may not have been sent that side. */
  victor?: string;
  /** By unit, since the fight began. Players are sent it once there is an outcome. */
  deeds?: Record<string, Deeds>;
  /** How many rounds the last fight took. */
  lasted?: number;
  /** Who had won when the GM chose to play on. Only the GM is sent it. */
  playedOn?: Side;
  /** The order as the GM has arranged it. Only the GM is sent it. */
  places?: Place[];
  /** Those whose turn was broken into. The last of them takes it up again first. */
  interrupted?: string[];
  /** Those who have put off their turn, until it is over. */
  delayed?: string[];
  /** Those whose next turn will go by. */
  skipping?: string[];
  /** Only this side acts in the first round. */
  surprise?: Side;
  /** The active unit may only move. Its `sheet` from before, which only the GM is sent, has the turn to give back. */
  freeMove?: { unit: string; sheet?: unknown };
  /** Only in a screen's view. */
  goals?: GoalLine[];
  /** Only in the autopilot's view. */
  aims?: Aims;
}

export interface Place {
  unit: string;
  /** What the unit had when it was given the place. A new one takes it out again. */
  initiative: number;
  /** The initiative that goes with the place. */
  countsAs: number;
}

/** How a fight or a chase has been decided. */
export interface Ending {
  /** With `neutral`, nobody has won. */
  winner: Side;
  text: string;
  why:
    | 'goal' // A goal was met.
    | 'draw' // Enemies met their goals at the same moment.
    | 'out-of-time' // A side's last way to win ran out of rounds.
    | 'goal-failed' // It became impossible in some other way.
    | 'unopposed' // Nobody is left to stop a goal from being met.
    | 'field' // No two enemies are left.
    | 'got-away' // The party left the map, with no goal to do so.
    | 'exit' // The party went through the exit that leads onto the road.
    | 'finish' // A rider reached the end of the rolling road.
    | 'stranded' // No rider can.
    | 'shaken-off' // The last pursuer fell too far behind.
    | 'caught'; // The party has stopped its quarry.
  /** The id of the goal that decided it. */
  goal?: string;
}

export const NO_FIGHT: Fight = { on: false, round: 0, order: [], done: [], active: null };

/** Who has acted when, on a rolling road. The engine only stores and sends it: `src/chase` has the rules. */
export interface Pack {
  /** Activations so far. */
  count: number;
  /** Everyone in the pack, with the count at their last Activation. */
  members: Record<string, number>;
  /** Who acted last under the rearmost-acts rule, how many times running, and whether it ended at a standstill. */
  streak: { unit: string; times: number; stopped?: boolean } | null;
  /** One who skipped the last Activation of a round, and so does not open the next. */
  skipped?: string | undefined;
  leftBehind: string[];
  /** Members with no vehicle that goes. They count for nothing in the gap between the quarry and its pursuers. */
  stranded?: string[];
  /** For each roadside enemy, those whom it has fired at. */
  firedAt: Record<string, string[]>;
  /** Those of the quarry who have crossed the finish, in order. The name outlasts a unit that is removed. */
  crossed: { id: string; name: string }[];
  /** Tiles laid in this chase. Null where that is not known. */
  tilesLaid: number | null;
}

/** The kinds of record that a table has at most one of. */
interface Singles<House> {
  game: Game<House>;
  scene: Scene;
  sides: Sides;
  fight: Fight;
  pack: Pack;
  roadRules: RoadRules;
  fog: Fog;
  watch: Watch;
  prompt: Prompt;
  agenda: Agenda;
  dice: Streams;
  logMark: LogMark;
  listing: Listing;
  revision: Revision;
  script: Script;
  fired: Fired;
  progress: Progress;
}

/** All of a table's state is plain JSON records of these kinds. A record is replaced whole, never changed in place. */
export interface Records<Sheet = unknown, House = unknown> extends Singles<House> {
  unit: Unit<Sheet>;
  area: Area;
  annotation: Annotation;
  feature: Feature;
  tile: Tile;
  fogChunk: FogChunk;
  trace: Trace;
  log: LogLine;
  removed: Removed;
  notice: Notice;
  handout: Handout;
}

export type Kind = keyof Records;

/** These are the table's own, whichever encounter is on it. An encounter that is backstage has copies for itself. */
export const TABLE_KINDS: readonly Kind[] = ['game', 'dice', 'log', 'logMark', 'removed', 'notice', 'handout'];

/** In place of an encounter's id, for what belongs to the table itself. */
export const TABLE = '';

/** Whose a record is, while an encounter is on the table. */
export const holderOf = (kind: Kind, onTable: string): string => (TABLE_KINDS.includes(kind) ? TABLE : onTable);

/** The id of a record that is the only one of its kind. */
export const ONLY = '';

/** A record as it now stands, or null if it is gone. */
export type Put = { [K in Kind]: { kind: K; id: string; after: Records[K] | null } }[Kind];

/** A put that can be taken back. */
export type Change = {
  [K in Kind]: { kind: K; id: string; before: Records[K] | null; after: Records[K] | null };
}[Kind];

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before }) as Change).reverse();
}

/** A unit that the GM took off, kept so that it can be put back long after. */
export interface Removed {
  unit: Unit;
  /** The later, the higher. */
  number: number;
}

/** An encounter's place in the GM's list. It changes outside undo. */
export interface Listing {
  /** The list is in order of this. */
  number: number;
  notes: string;
  /** Its records stay, so that it can be restored. */
  deleted: boolean;
}

export const MAX_ENCOUNTER_NOTE_LETTERS = 10_000;

/** The last command that changed an encounter, other than by play at the table. */
export interface Revision {
  command: string;
  /** How many steps of its backstage history are done. */
  step: number;
}

/** How the party keeps watch, while there is fog. No screen is sent it. */
export interface Watch {
  /** The party's units that can still look about. */
  eyes: string[];
  options: SightOptions;
  /** Units that gave themselves away in `round`, and are seen until it ends. */
  spotted: string[];
  round: number;
  /** The keys of the lit chunks, so that they are put out without a search. */
  lit: string[];
  /** In the dark, the units that show each kind of light. */
  glowing?: { headlights: string[]; fire: string[] } | undefined;
}

export interface SightOptions {
  /** How far above the ground each altitude is. */
  altitudeMetres?: readonly number[];
}

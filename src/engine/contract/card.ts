import type { Point } from '../../geometry/point';
import type { Range } from '../../movement/automaton';
import type { Badge } from '../../world/condition';
import type { Facing } from '../../world/facing';
import type { Tone } from '../store/log';
import type { Harm } from '../store/map-event';
import type { PoolView } from '../store/symbol-dice';
import type { Weighed } from '../store/worth';
import type { Diagram } from './diagram';
import type { Arc, ForcedRun, ImpactPreview } from './offer';

// How a ruleset presents a unit and a planned move: plain data that any screen can draw.

export interface Stat {
  label: string;
  value: string;
  tone?: Tone;
}

export interface Track {
  label: string;
  /** Null when the seat may not know it. */
  left: { value: number; of: number } | null;
  note: string;
  /** Damage and healing can be aimed at it by its label. */
  named?: boolean;
}

export interface GaugeBand extends Range {
  /** The gait that this band stands for. */
  id: string;
  label: string;
  /** What tests take in this band. */
  note: string;
  /** The offer that sets this speed outright. */
  offer?: string;
}

export interface Gauge {
  bands: GaugeBand[];
  current: string;
  distance: number;
  /** What a move that waited for a tile has covered. The rest of it is added to this. */
  driven?: number | undefined;
}

export interface Tag {
  text: string;
  tone: Tone;
}

export type { Badge };

export interface CrewRow {
  id: string;
  name: string;
  note: string;
  /** `unit` is what they are counted in, such as "half actions". */
  actions: { left: number; of: number; unit: string };
  tags: Tag[];
}

export interface WeaponRow {
  name: string;
  damage: string;
  range: string;
  arc: string;
  /** Its mounting and its qualities. */
  note: string;
  /** Without it, the weapon never runs out. */
  ammunition?: { value: number; of: number };
  /** Why it cannot be used as usual, such as "Jammed". */
  trouble?: string;
}

export interface PersonRow {
  name: string;
  note: string;
  skills: Stat[];
  weapons: WeaponRow[];
}

/** What a unit fights with, and who is in it. */
export interface Loadout {
  weapons: WeaponRow[];
  people: PersonRow[];
}

/** What could be shot at from a stop, and who could shoot back. */
export interface FirePreview {
  arc: Arc | null;
  shots: ({ unit: string; note: string; facing?: Facing } & Weighed)[];
  /** A threat's worth is what its shot would gain for the enemy. */
  threats: ({ unit: string; facing?: Facing } & Weighed)[];
}

export interface UnitCard {
  subtitle: string;
  /** A word or two for the turn strip. */
  status: string;
  /** How it has come through, for the summary of a fight. */
  condition: string;
  wrecked: boolean;
  /** How it is out, where `wrecked`, `canAct` and `howHurt` would mislead. */
  out?: Harm['out'];
  /** A person or an animal, which neither smokes nor burns out. */
  creature?: boolean;
  underWay: boolean;
  /** What everyone can see on its token. `rounds` is how many a condition has left. */
  marks: { badge: Badge; text: string; rounds?: number }[];
  tags: Tag[];
  armour: { values: Record<Facing, number>; lastHit: Facing | null } | null;
  stats: Stat[];
  /** Where there is room for it, it stands in for the first track. */
  diagram?: Diagram;
  tracks: Track[];
  gauge: Gauge | null;
  crew: CrewRow[];
  /** Only for a unit whose numbers the players see. */
  loadout?: Loadout;
  /** `reacts` shows the standing answer for reactions, and `drivesFirst` the one for mandatory moves. */
  actions: { title: string; note: string; reacts: boolean; drivesFirst?: boolean };
}

/** A card with nothing on it, for a ruleset to fill in. */
export const BLANK_CARD: UnitCard = {
  subtitle: '',
  status: '',
  condition: '',
  wrecked: false,
  underWay: false,
  marks: [],
  tags: [],
  armour: null,
  stats: [],
  tracks: [],
  gauge: null,
  crew: [],
  actions: { title: 'Actions', note: '', reacts: false },
};

/** A hazard that a path meets. */
export interface GroundMet {
  at: Point;
  /** For the map, such as "Oil, 60%". */
  label: string;
  /** For the card. Those with the same title are listed once. */
  title: string;
  detail: string;
  pool?: PoolView;
}

/** Its worth is that of its checks and other risks, apart from the impacts and the fire. */
export interface MovePreview extends Weighed {
  /** What the move does to the speed, such as "Up to Fast". */
  change: string;
  impacts: ImpactPreview[];
  /** The number of steps that will be driven, if an impact is sure to end the move early. */
  cutShort: number | null;
  /** The checks that the path calls for. */
  hazards?: { step: number; title: string; detail: string; chance: number; pool?: PoolView }[];
  /** The kit adds these. */
  ground?: GroundMet[];
  /** The unit's sheet during the move, where that changes its speed. Tests on the way are reckoned with it. */
  sheet?: unknown;
  warnings?: string[];
  fire?: FirePreview;
  /** The run that this stop forces next, where it is not simply straight on. */
  next?: ForcedRun & { text: string };
}

import type { Range } from '../movement/automaton';
import type { Facing } from '../world/facing';
import type { Tone } from './log';

// How a ruleset presents a unit and a planned move: plain data that any screen can draw.

export interface Track {
  label: string;
  /** Null when the seat may not know it. */
  left: { value: number; of: number } | null;
  note: string;
}

export interface GaugeBand extends Range {
  /** The gait that this band stands for. */
  id: string;
  label: string;
  /** What tests take in this band. */
  note: string;
  /** The offer that sets this speed outright, outside a fight. */
  offer?: string;
}

export interface Gauge {
  bands: GaugeBand[];
  current: string;
  distance: number;
}

export interface UnitCard {
  subtitle: string;
  /** A word or two for the turn strip. */
  status: string;
  /** How it has come through, for the summary of a fight. */
  condition: string;
  wrecked: boolean;
  tags: { text: string; tone: Tone }[];
  armour: { values: Record<Facing, number>; lastHit: Facing | null } | null;
  tracks: Track[];
  gauge: Gauge | null;
  actions: { title: string; note: string };
}

export interface ImpactPreview {
  /** The index of the step that makes contact. */
  step: number;
  obstacle: string;
  title: string;
  lines: { text: string; tone: Tone }[];
}

export interface MovePreview {
  /** What the move does to the speed, such as "Up to Fast". */
  change: string;
  impacts: ImpactPreview[];
  /** The number of steps that will be driven, if an impact is sure to end the move early. */
  cutShort: number | null;
}

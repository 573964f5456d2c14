import type { Tone } from '../store/log';

/** A row of boxes that are ticked off one by one. */
export interface BoxRow {
  label: string;
  /** The colour of its marked boxes. */
  tone: Tone;
  boxes: { text: string; marked: boolean }[];
  /** What its last box brings about. */
  end?: { text: string; meaning: string };
}

export interface BoxTrack {
  rows: BoxRow[];
  /** What the marked boxes cost, such as "−10 to tests". */
  effect: string;
  systems: { name: string; note: string; meaning: string; lost: boolean }[];
}

/** A part of a hull that is hit, and lost, by itself. */
export interface Section {
  label: string;
  /** Such as the faces of the die that hit it. */
  note: string;
  /** Null when the seat may not know it. */
  left: { value: number; of: number } | null;
  damaged: boolean;
  lost: boolean;
  contents: { name: string; tone: Tone; lost: boolean }[];
}

/** A picture of a unit's damage. */
export type Diagram = ({ kind: 'boxes' } & BoxTrack) | { kind: 'sections'; sections: Section[] };

import type { Health } from '../../../client/health';
import type { UnitCard } from '../../../engine/contract/card';
import type { Point } from '../../../geometry/point';
import type { Mark, Token } from '../../../render/picture';
import type { Shape } from '../../../world/sides';

/** Words on the map, beside the thing that they name. */
export interface Label {
  key: string;
  at: Point;
  /** How far to keep from `at`, in pixels: all round, or across and down. */
  clear: number | Point;
  text: string;
  style: 'name' | 'note' | 'go' | 'risk' | 'foe' | 'place' | 'zone' | 'start' | 'area' | 'hazard' | 'secret';
  /** The edge of what it names. It is set against that, and left out if there is no room. */
  around?: readonly Point[];
  /** The units whose name tags it stands in for. */
  standsFor?: readonly string[];
  icon?: 'start' | 'warning' | 'hidden' | 'goal';
  /** Fainter words after the text. */
  detail?: string;
  tag?: Tag;
}

/** What a unit's tag shows besides its name. */
export interface Tag {
  colour: string;
  /** Its side's. */
  shape: Shape;
  health: Health;
  isOut: boolean;
  marks: UnitCard['marks'];
  /** Its speed. Only the unit whose turn it is has this, and with it a full plate. */
  status: string | null;
}

/** A second line for the label whose key is `unit`. */
export interface Note {
  unit: string;
  text: string;
  faint?: boolean;
}

/** A note leads with what matters most, such as the chance to hit. */
export const gistOf = (note: string): string => note.split(' · ')[0] as string;

/** What one concern, such as the plan or the ruler, adds to the map. */
export interface Overlay {
  lines: Mark[];
  tokens: Token[];
  handles: Mark[];
  labels: Label[];
  notes: Note[];
}

export const overlay = (parts: Partial<Overlay> = {}): Overlay => ({
  lines: [],
  tokens: [],
  handles: [],
  labels: [],
  notes: [],
  ...parts,
});

export function merged(overlays: readonly Overlay[]): Overlay {
  return {
    lines: overlays.flatMap(({ lines }) => lines),
    tokens: overlays.flatMap(({ tokens }) => tokens),
    handles: overlays.flatMap(({ handles }) => handles),
    labels: overlays.flatMap(({ labels }) => labels),
    notes: overlays.flatMap(({ notes }) => notes),
  };
}

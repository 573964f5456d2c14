import type { Cell, Grid } from '../geometry/grid';
import type { Point } from '../geometry/point';
import type { Box } from '../geometry/polygon';
import type { Footprint, Pose } from '../geometry/pose';
import type { Viewport } from '../geometry/viewport';
import type { Effect } from '../world/drawn/effect';
import type { Trace } from '../world/traces/trace';
import type { Art, Colour } from '../world/unit';
import type { Ground } from './ground';
import type { Beam } from './light/beam';
import type { Look } from './unit-art';
import type { Damage } from './units/damage';

// All that is on the map, as plain data in map coordinates. The stage draws it and keeps no state of the game.

export interface Token {
  id: string;
  art: Art;
  colour: Colour;
  look: Look;
  footprint: Footprint;
  /** How large it is drawn, in cells: larger than its footprint where the map is coarse and there is room. */
  length: number;
  width: number;
  pose: Pose;
  alpha: number;
  damage?: Damage | null;
  /** Where its turrets point, in degrees from its nose. */
  aim?: number;
}

export interface ShownTrain {
  id: string;
  centre: Point;
  heading: number;
  length: number;
  width: number;
  alpha: number;
  paint(context: CanvasRenderingContext2D, length: number, width: number): void;
}

export interface Region {
  cells: readonly Cell[];
  style: 'go' | 'other' | 'risky' | 'faint' | 'hatched' | 'other-hatched';
}

export type Ink = 'pale' | 'go' | 'risk' | 'foe' | 'paper' | Colour;

/** Solid is now, dashed is next, dotted is sight. */
export type Stroke = 'solid' | 'dashed' | 'dotted';

export type Glyph =
  | 'left'
  | 'right'
  | 'drift'
  | 'onward'
  | 'warning'
  | 'impact'
  | 'waypoint'
  | 'handle'
  | 'bead'
  | 'knob'
  | 'cursor'
  | 'arrowhead';

export type Mark =
  | { kind: 'line'; points: readonly Point[]; ink: Ink; stroke: Stroke; bold?: boolean }
  /** Degrees `from` and `to` make it an arc. The radius is in cells. */
  | {
      kind: 'ring';
      at: Point;
      radius: number;
      ink: Ink;
      stroke: Stroke;
      from?: number;
      to?: number;
      shaded?: boolean;
      bold?: boolean;
    }
  | { kind: 'glyph'; at: Point; glyph: Glyph; degrees: number }
  | { kind: 'tint'; outline: readonly Point[]; alpha: number }
  | { kind: 'zone'; outline: readonly Point[] }
  /** The edge of a named area, faintly filled. */
  | { kind: 'frame'; outline: readonly Point[]; ink: Ink; stroke: Stroke }
  /** A region that a move can end in. */
  | {
      kind: 'reach';
      outline: readonly Point[];
      holes: readonly (readonly Point[])[];
      ink: 'go' | 'risk';
      faint: boolean;
    }
  /** What is seen, or what a weapon can reach. */
  | { kind: 'fan'; outline: readonly Point[]; strength: number }
  /** The ground that an attack would strike, or that a shape covers. */
  | { kind: 'area'; outline: readonly Point[]; ink?: Ink; stroke?: Stroke }
  /** Something that is in the way of sight. */
  | { kind: 'obstacle'; outline: readonly Point[]; ink: Ink }
  /** A target's four facings. `struck` is the direction of the one that is filled. */
  | { kind: 'facings'; at: Point; radius: number; struck: number };

/** Fog. Each layer covers some of the dots inside `bounds`, and the darkest one over a dot is drawn. */
export interface FogOverlay {
  layers: readonly { covers(column: number, row: number): boolean; alpha: number }[];
  bounds: Box;
  colour: string;
  /** It thins out in diagonal stripes, so that it is not taken for light or shadow. */
  striped: boolean;
}

export interface Picture {
  viewport: Viewport;
  grid: Grid;
  ground: Ground;
  beams: readonly Beam[];
  /** Where units are being animated. Painting the ground gives way to them. */
  movers: readonly Point[];
  traces: readonly Trace[];
  trains: readonly ShownTrain[];
  fogOverlay: FogOverlay | null;
  regions: readonly Region[];
  /** Drawn under the tokens, in layers. One that is the same list as last time is not drawn again. */
  lines: readonly (readonly Mark[])[];
  tokens: readonly Token[];
  effects: readonly Effect[];
  /** How far a blow has shaken the map, in pixels. */
  shake: Point;
  /** Drawn over the tokens. */
  handles: readonly Mark[];
}

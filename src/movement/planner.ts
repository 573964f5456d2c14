import { type Cell, sameCell } from '../geometry/grid';
import type { Point } from '../geometry/point';
import type { Gait } from './automaton';
import { indexesIn } from './bitboards/bitboard';
import { contactsAlong } from './contact';
import { ANYTHING, Course } from './course';
import { Forecast } from './forecast';
import { type Settled, ticksIn } from './leg';
import { TICKS_A_CELL } from './machine';
import { Misses } from './misses';
import {
  type Aim,
  type MoveConstraints,
  NO_CONSTRAINTS,
  type Plan,
  type Problem,
  type Proposal,
  type ReachMap,
} from './plan';
import { stridesOf } from './step';
import { Stops } from './stops';
import { runOut } from './strikes';
import { TOLERANCE } from './ties';
import { withWayOut } from './way-out';

/** A near miss snaps to a risky stop only if that is this much nearer than any safe one. */
const RISK_IN_CELLS = 2.5;

interface Stop {
  stops: Stops;
  cell: number;
}

interface Constrained {
  constraints: string;
  stops: Stops[];
  reachMap?: ReachMap;
}

/**
 * Plans one move. The reach is worked out once for each set of constraints; each aim then only needs
 * a path to one stop.
 */
export class Planner {
  private readonly course: Course;
  private readonly forecast: Forecast;
  private readonly misses: Misses;
  private latest: Constrained | undefined;

  constructor(problem: Problem) {
    this.course = new Course({ ...problem, gaits: problem.gaits.map((gait) => withWayOut(problem, gait)) });
    this.forecast = new Forecast(this.course);
    this.misses = new Misses(this.course);
  }

  /** Whether any gait has a move that hits nothing. */
  hasSafeMove(): boolean {
    const all = this.course.gaits.flatMap((gait) => this.stopsOf(gait, NO_CONSTRAINTS));
    return all.some((stops) => stops.direct.length > 0) || all.some((stops) => stops.all.length > 0);
  }

  reachMap(constraints: MoveConstraints): ReachMap {
    const constrained = this.constrained(constraints);
    constrained.reachMap ??= this.reachMapOf(constrained.stops);
    return constrained.reachMap;
  }

  private reachMapOf(all: readonly Stops[]): ReachMap {
    const { frame } = this.course;
    const cellsOf = (indexes: Iterable<number>): Cell[] => [...indexes].map((index) => frame.cellOf(index));
    const taken = new Set<number>();
    const direct = all.map((stops) => {
      const cells = stops.direct.filter((cell) => !taken.has(cell));
      for (const cell of cells) taken.add(cell);
      const doomed = cells.filter((cell) => this.isDoomed(stops, cell));
      return { gait: stops.gait.id, cells: cellsOf(cells), doomed: cellsOf(doomed) };
    });
    const roundabout = new Set(all.flatMap((stops) => stops.all).filter((cell) => !taken.has(cell)));
    const stuck = all.length > 0 && taken.size + roundabout.size === 0;
    const covered = (): number[] => all.flatMap(({ gait, leg }) => indexesIn(leg.whole.stops(0, ticksIn(gait.max))));
    return {
      direct,
      roundabout: cellsOf(roundabout),
      deadEnd: stuck ? cellsOf(new Set(covered())) : null,
    };
  }

  /** The best move to an aim. Failing that, the best to the nearest stop, and the reason. */
  propose(constraints: MoveConstraints, aim: Aim, facing?: number): Proposal {
    const all = this.constrained(constraints).stops;
    if (all.length === 0) return { plan: null, miss: this.misses.whyNoGait(constraints) };
    const rammed = aim.ram === undefined ? null : this.ram(all, constraints, aim);
    if (rammed) return { plan: rammed, miss: null };

    const nearest = this.nearestStop(all, aim.point);
    if (!nearest) {
      if (all.some((stops) => stops.all.length > 0)) return { plan: null, miss: { why: 'needs-loop' } };
      const forced = constraints.waypoints.some(({ ram }) => ram !== undefined) || !this.hasSafeMove();
      return { plan: forced ? this.ram(all, constraints, { ...aim, ram: ANYTHING }) : null, miss: { why: 'dead-end' } };
    }
    const { cell } = nearest;
    // The handle may also ask for a heading that only a risky gait can end with.
    const able = all.filter((stops) => stops === nearest.stops || (stops.gait.risky && stops.offered.includes(cell)));
    const facings = [...new Set(able.flatMap((stops) => stops.facingsAt(cell)))].sort((a, b) => a - b);
    const facingIt = able.find((stops) => facing !== undefined && stops.facingsAt(cell).includes(facing));
    const stops = facingIt ?? nearest.stops;
    const path = stops.pathTo(cell, facingIt && facing) as Settled;
    const arrived = aim.ram === undefined && sameCell(path.stance, this.course.grid.cellAt(aim.point));
    return {
      plan: this.planOf(stops.gait, path, facings),
      miss: arrived ? null : this.misses.whyMissed(all, constraints, aim),
    };
  }

  private stopsOf(gait: Gait, constraints: MoveConstraints): Stops[] {
    const from = this.course.through(gait, constraints.waypoints);
    if (!from) return [];
    return [
      new Stops(this.course, gait, this.course.legFrom(gait, from), constraints.gait !== null, constraints.distance),
    ];
  }

  private constrained(constraints: MoveConstraints): Constrained {
    const key = JSON.stringify(constraints);
    if (this.latest?.constraints !== key) {
      const gaits = this.course.gaits.filter(({ id }) => constraints.gait === null || id === constraints.gait);
      const stops = gaits.flatMap((gait) => this.stopsOf(gait, constraints));
      for (const [index, rival] of stops.entries()) {
        if (rival.gait.rival) for (const earlier of stops.slice(0, index)) earlier.yieldTo(rival);
      }
      this.latest = { constraints: key, stops };
    }
    return this.latest;
  }

  /** The cell under the point wins outright, so that the corner of a cell never snaps to its neighbour. */
  private nearestStop(all: readonly Stops[], point: Point): Stop | null {
    const { grid, frame } = this.course;
    const under = grid.cellAt(point);
    const index = frame.holds(under) ? frame.indexOf(under.q, under.r) : -1;
    const exact = all.find((stops) => stops.offered.includes(index));
    if (exact) return { stops: exact, cell: index };
    let nearest = null as Stop | null;
    let least = Infinity;
    for (const stops of all) {
      for (const cell of stops.offered) {
        const { x, y } = grid.centre(frame.cellOf(cell));
        const away = Math.hypot(x - point.x, y - point.y) + (stops.gait.risky ? RISK_IN_CELLS : 0);
        if (away > least + TOLERANCE) continue;
        const tied = away > least - TOLERANCE;
        if (tied && !(nearest?.stops === stops && stops.prefers(cell, nearest.cell, point))) continue;
        least = away;
        nearest = { stops, cell };
      }
    }
    return nearest;
  }

  private ram(all: readonly Stops[], constraints: MoveConstraints, aim: Aim): Plan | null {
    const shaped = constraints.gait !== null || constraints.waypoints.length > 0 || aim.ram === ANYTHING;
    for (const loops of shaped ? [false, true] : [false]) {
      for (const { gait, leg } of all) {
        const struck = this.course.ram(gait, leg, loops ? leg.whole : leg.direct, aim);
        if (!struck) continue;
        const meant = aim.ram !== ANYTHING;
        const distance = constraints.distance ?? (meant ? gait.ramsAt : null) ?? null;
        const path = this.finishRam(gait, struck, distance, meant);
        return this.planOf(gait, path, [path.stance.facing]);
      }
    }
    return null;
  }

  /** After the impact: straight on, unless that is a second crash which can be steered round. */
  private finishRam(gait: Gait, struck: Settled, distance: number | null, avoid: boolean): Settled {
    const { grid, ground } = this.course;
    const leg = this.course.legFrom(gait, struck);
    const chosen = distance === null ? null : runOut(grid, ground, { ...gait, min: distance }, struck, leg.hand);
    const steps = chosen ?? runOut(grid, ground, gait, struck, leg.hand) ?? [];
    const straight = leg.extended(struck, steps);
    const clear = contactsAlong(this.course.surroundings(struck.rammed), stridesOf(grid, struck.stance, steps));
    if (!avoid || clear.length === 0) return straight;
    const safe = this.nearestStop([new Stops(this.course, gait, leg, false, null)], grid.centre(straight.stance));
    return safe?.stops.pathTo(safe.cell) ?? straight;
  }

  private planOf(gait: Gait, { steps, distance, stance }: Settled, facings: number[]): Plan {
    return {
      gait: gait.id,
      steps,
      distance,
      end: stance,
      facings,
      forced: this.forecast.after(gait, stance, distance),
    };
  }

  private isDoomed(stops: Stops, cell: number): boolean {
    const { q, r } = this.course.frame.cellOf(cell);
    return this.course.grid.directions.every((_, facing) => {
      const ticks = stops.directTicks(cell, facing);
      return ticks === null || this.forecast.crashes(stops.gait, { q, r, facing }, ticks / TICKS_A_CELL);
    });
  }
}

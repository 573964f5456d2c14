import { batch, computed, type Signal, signal } from '@preact/signals';
import mitt from 'mitt';
import { sum } from '../engine/store/dice';
import type { Appearance, MapEvent } from '../engine/store/map-event';
import type { Put } from '../engine/store/records';
import type { Update } from '../engine/visibility/feed';
import { cellKey } from '../geometry/grid';
import { distance, type Point } from '../geometry/point';
import type { Pose } from '../geometry/pose';
import type { Blow, Spot } from '../world/effect';
import { hasTyres } from '../world/traces/skids';
import type { Unit } from '../world/unit';
import { Callouts } from './effects/callouts';
import { dustOf } from './effects/dust';
import { Effects } from './effects/effects';
import { durationOf, joins, poseIn } from './effects/timing';

/** A longer queue is played faster, so as to be over in this time. */
const MAX_LAG_MS = 2000;
/** Nothing could be made out at a greater speed, so the oldest events are dropped instead. */
const MAX_SPEED = 4;

export interface Moment {
  /** The units that are not yet drawn where the state has them. */
  poses: Map<string, Pose>;
  /** How to draw those of them that are seen only in passing. */
  passers: Map<string, Appearance>;
  /** The unit that is fading in, in place of travelling. */
  fading: { unit: string; alpha: number } | null;
  /** The tile of the road that is being laid. */
  effect: { event: MapEvent; share: number } | null;
  /** By its tile, how far each moving train has got: from -1 before it comes, through 0 on the crossing, to 1. */
  trains: Map<string, number>;
  /** An impact is still to come, so broken scenery should not show yet. */
  impactAhead: boolean;
}

/** An event that begins now. A move takes `ms`, and a shot lands after `ms`. */
export interface Cue {
  event: MapEvent;
  ms: number;
}

/** Events that play at the same time. */
interface Step {
  events: MapEvent[];
  /** The units that it strikes, as they were before. */
  struck: Unit[];
  /** The units that have yet to fire in it, as they were before. */
  gunners: Unit[];
}

const AT_REST: Moment = {
  poses: new Map(),
  passers: new Map(),
  fading: null,
  effect: null,
  trains: new Map(),
  impactAhead: false,
};

const struckBy = (event: MapEvent): string | Point | null =>
  event.kind === 'harm' ? event.unit : event.kind === 'shot' && event.hit ? event.target : null;

/** An undo takes lines out of the log, and a whole new view has both the game and the scene. */
const breaksOff = (puts: readonly Put[]): boolean =>
  puts.some(({ kind, after }) => kind === 'log' && !after) ||
  ['game', 'scene'].every((wanted) => puts.some(({ kind }) => kind === wanted));

/** Keeps the first record of each unit. The signal changes only if they do. */
function hold(held: Signal<ReadonlyMap<string, Unit>>, units: readonly Unit[]): void {
  const [before, after] = [held.peek(), new Map(units.toReversed().map((unit) => [unit.id, unit]))];
  if (after.size !== before.size || [...after].some(([id, unit]) => before.get(id) !== unit)) held.value = after;
}

/** Plays events one after another. It only changes what is drawn. */
export class Animation {
  readonly moment = signal(AT_REST);
  readonly isPlaying = computed(() => this.moment.value !== AT_REST);
  /** The units that a blow has yet to reach, as they were before it. */
  readonly unharmed = signal<ReadonlyMap<string, Unit>>(new Map());
  /** Those whose shots have yet to begin, likewise. */
  private readonly unaimed = signal<ReadonlyMap<string, Unit>>(new Map());
  readonly effects = new Effects();
  readonly callouts = new Callouts();
  /** An event that is dropped, or is over between two frames, never begins. */
  readonly cues = mitt<{ begin: Cue; stop: undefined }>();
  private queue: Step[] = [];
  /** How far the first step had got at the last frame. */
  private playing: { share: number; time: number } | null = null;
  private speed = 1;
  private seed = 0;
  private known: readonly Unit[];

  constructor(
    private readonly units: () => readonly Unit[] = () => [],
    private readonly isDusty: (point: Point) => boolean = () => false,
  ) {
    this.known = [...units()];
  }

  /** A unit as it is to be shown: its bar, its scars and its wreck wait for the blow to land, and its turret for the shot. */
  shown(unit: Unit): Unit {
    const [{ sheet, wear }, gunner] = [
      this.unharmed.value.get(unit.id) ?? unit,
      this.unaimed.value.get(unit.id) ?? unit,
    ];
    if (sheet === unit.sheet && wear === unit.wear && gunner === unit) return unit;
    return { ...unit, sheet, wear: { scars: [], ...wear, aim: gunner.wear?.aim } };
  }

  follow({ puts, events }: Pick<Update, 'puts' | 'events'>): void {
    if (breaksOff(puts)) this.stop();
    const wasBusy = this.queue.length > 0;
    for (const event of events) this.enqueue(event);
    this.known = [...this.units()];
    // After an undo or a free placement, a unit is not where its animation would leave it.
    const stale = puts.some((put) => {
      if (put.kind !== 'unit') return false;
      const last = this.events.findLast(({ kind, unit }) => kind === 'move' && unit === put.id);
      if (last?.kind !== 'move') return false;
      // One that drives into the fog leaves the view, and is still seen to go.
      return put.after ? distance(last.poses.at(-1) as Pose, put.after.pose) > 0 : !last.looks;
    });
    if (stale) this.stop();
    if (events.length === 0) return;
    this.catchUp(wasBusy);
    this.holdUnits();
    if (!this.playing) this.show(false);
  }

  stop(): void {
    this.queue = [];
    this.playing = null;
    this.moment.value = AT_REST;
    this.holdUnits();
    this.effects.clear();
    this.callouts.clear();
    this.cues.emit('stop');
  }

  tick(time: number, reducedMotion: boolean): void {
    batch(() => {
      if (this.queue.length > 0) this.advance(time, reducedMotion);
      this.effects.show(time, this.queue.length > 0);
    });
  }

  private get events(): MapEvent[] {
    return this.queue.flatMap(({ events }) => events);
  }

  private enqueue(event: MapEvent): void {
    const struck = this.known.filter(({ id }) => id === struckBy(event));
    const gunners = this.known.filter(({ id }) => event.kind === 'shot' && id === event.unit);
    const last = this.playing && this.queue.length === 1 ? undefined : this.queue.at(-1);
    if (last && joins(event, last.events)) {
      last.events.push(event);
      last.struck.push(...struck);
      last.gunners.push(...gunners);
    } else this.queue.push({ events: [event], struck, gunners });
  }

  private catchUp(wasBusy: boolean): void {
    const lengths = this.queue.map(({ events }) => durationOf(events[0] as MapEvent, false));
    let lag = sum(lengths);
    while (lag > MAX_LAG_MS * MAX_SPEED) {
      lag -= lengths.shift() as number;
      this.queue.shift();
      this.playing = null;
    }
    // Slowing down again would make late those that are already waiting.
    this.speed = Math.max(wasBusy ? this.speed : 1, lag / MAX_LAG_MS);
  }

  private advance(time: number, reducedMotion: boolean): void {
    const moved = this.queue[0];
    let spare = this.playing ? time - this.playing.time : 0;
    for (let [step] = this.queue; step; [step] = this.queue) {
      const ms = durationOf(step.events[0] as MapEvent, reducedMotion) / this.speed;
      const share = (this.playing?.share ?? 0) + spare / ms;
      if (!this.playing) {
        for (const event of step.events) {
          this.begin(event, ms, time, reducedMotion);
          if (share < 1) this.cues.emit('begin', { event, ms });
        }
        // Shots that came in one update have one aim, which the first of them takes.
        const { gunners } = step;
        for (const each of this.queue) each.gunners = each.gunners.filter((unit) => !gunners.includes(unit));
        // Harm is told as it begins. A shot's target waits for it to land.
        if (step.events[0]?.kind === 'harm') step.struck = [];
      }
      this.playing = share < 1 ? { share, time } : null;
      if (this.playing) break;
      spare = (share - 1) * ms;
      this.queue.shift();
      for (const event of step.events) this.land(event, time, reducedMotion);
    }
    this.holdUnits();
    // Nothing that the tags are laid out by changes while a shot is in the air.
    if (this.queue[0] !== moved || ['move', 'tile', 'train'].includes(moved?.events[0]?.kind ?? ''))
      this.show(reducedMotion);
  }

  private begin(event: MapEvent, flight: number, time: number, reducedMotion: boolean): void {
    const start = (blow: Blow): void => this.effects.start(blow, ++this.seed, time, reducedMotion);
    if (event.kind === 'move') {
      const rolls = !reducedMotion && this.known.some(({ id, art }) => id === event.unit && hasTyres(art));
      const dust = rolls && dustOf(event, flight, this.isDusty);
      if (dust) start(dust);
    } else if (event.kind === 'shot') {
      const ends = this.endsOf(event);
      if (ends) start({ kind: 'shot', ...ends, flight });
    } else if (event.kind === 'impact')
      start({ kind: 'crash', at: { ...event.at, unit: event.unit }, force: event.force ?? 0.5 });
    else if (event.kind === 'explosion') start(event);
    else if (event.kind === 'harm') {
      this.callouts.harm(event);
      const at = { ...event.at, unit: event.unit };
      if (event.out) start(event.out === 'destroyed' ? { kind: 'explosion', at, radius: 0 } : { kind: 'fall', at });
    }
  }

  private land(event: MapEvent, time: number, reducedMotion: boolean): void {
    const ends = event.kind === 'shot' && this.endsOf(event);
    if (!ends) return;
    // With the shot's own seed, a miss comes down where it was seen to fly.
    this.effects.start({ kind: 'landing', ...ends }, this.seed, time, reducedMotion);
    if (ends.at.unit) this.callouts.shot(ends.at.unit, ends.at, ends.hit);
  }

  private endsOf({
    unit,
    target,
    weapon,
    hit,
  }: MapEvent & { kind: 'shot' }): Omit<Blow & { kind: 'landing' }, 'kind'> | null {
    const [from, at] = [this.spotOf(unit), typeof target === 'string' ? this.spotOf(target) : target];
    return from && at ? { from, at, weapon, hit } : null;
  }

  private spotOf(unit: string): Spot | undefined {
    const move = this.events.find((event) => event.kind === 'move' && event.unit === unit);
    const pose = move?.kind === 'move' ? move.poses[0] : this.known.find(({ id }) => id === unit)?.pose;
    return pose && { x: pose.x, y: pose.y, heading: pose.heading, unit };
  }

  private holdUnits(): void {
    hold(
      this.unharmed,
      this.queue.flatMap(({ struck }) => struck),
    );
    hold(
      this.unaimed,
      this.queue.flatMap(({ gunners }) => gunners),
    );
  }

  private show(reducedMotion: boolean): void {
    const { events } = this;
    const [event] = events;
    if (!event) {
      this.moment.value = AT_REST;
      return;
    }
    const share = this.playing?.share ?? 0;
    const poses = new Map<string, Pose>();
    const passers = new Map<string, Appearance>();
    const trains = new Map<string, number>();
    for (const each of events.toReversed()) {
      if (each.kind === 'train')
        trains.set(cellKey(each.at), (each === event && !reducedMotion ? share : 0) - Number(each.arrives));
      if (each.kind === 'move') poses.set(each.unit, each.poses[0] as Pose);
      if (each.kind === 'move' && each.looks) passers.set(each.unit, each.looks);
    }
    for (const move of this.queue[0]?.events ?? []) {
      if (move.kind !== 'move') continue;
      poses.set(move.unit, poseIn(move, reducedMotion ? 1 : share));
    }
    this.moment.value = {
      poses,
      passers,
      trains,
      fading: reducedMotion && event.kind === 'move' ? { unit: event.unit, alpha: share } : null,
      effect: event.kind === 'tile' ? { event, share } : null,
      impactAhead: events.some(
        ({ kind }, i) => kind === 'shot' || (i > 0 && (kind === 'impact' || kind === 'explosion')),
      ),
    };
  }
}

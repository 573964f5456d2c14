import { batch, computed, type Signal, signal } from '@preact/signals';
import mitt from 'mitt';
import { sum } from '../engine/store/dice';
import type { MapEvent } from '../engine/store/map-event';
import type { Put } from '../engine/store/records';
import type { Update } from '../engine/visibility/feed';
import { distance, type Point } from '../geometry/point';
import type { Pose } from '../geometry/pose';
import type { Spot } from '../world/drawn/effect';
import type { Unit } from '../world/unit';
import { Callouts } from './effects/callouts';
import { Effects } from './effects/effects';
import { AT_REST, momentOf } from './effects/moment';
import { Staging } from './effects/staging';
import { durationOf, joins } from './effects/timing';

/** A longer queue is played faster, so as to be over in this time. */
const MAX_LAG_MS = 2000;
/** Nothing could be made out at a greater speed, so the oldest events are dropped instead. */
const MAX_SPEED = 4;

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
  private readonly staging: Staging;
  private known: readonly Unit[];

  constructor(
    private readonly units: () => readonly Unit[] = () => [],
    isDusty: (point: Point) => boolean = () => false,
  ) {
    this.known = [...units()];
    const stage = { units: () => this.known, spotOf: (unit: string) => this.spotOf(unit), isDusty };
    this.staging = new Staging(this.effects, this.callouts, stage);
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
          this.staging.begin(event, ms, time, reducedMotion);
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
      for (const event of step.events) this.staging.land(event, time, reducedMotion);
    }
    this.holdUnits();
    // Nothing that the tags are laid out by changes while a shot is in the air.
    if (this.queue[0] !== moved || ['move', 'tile', 'train'].includes(moved?.events[0]?.kind ?? ''))
      this.show(reducedMotion);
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
    this.moment.value = momentOf(this.events, this.queue[0]?.events ?? [], this.playing?.share ?? 0, reducedMotion);
  }
}

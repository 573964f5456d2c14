import type { MapEvent } from '../../engine/store/map-event';
import type { Point } from '../../geometry/point';
import type { Blow, Spot } from '../../world/drawn/effect';
import { hasTyres } from '../../world/traces/skids';
import type { Unit } from '../../world/unit';
import type { Callouts } from './callouts';
import { dustOf } from './dust';
import type { Effects } from './effects';

interface Stage {
  units(): readonly Unit[];
  /** Where a unit is drawn now. */
  spotOf(unit: string): Spot | undefined;
  isDusty(point: Point): boolean;
}

/** Starts the effects and callouts of an event, as it begins and as it lands. */
export class Staging {
  private seed = 0;

  constructor(
    private readonly effects: Effects,
    private readonly callouts: Callouts,
    private readonly stage: Stage,
  ) {}

  begin(event: MapEvent, flight: number, time: number, reducedMotion: boolean): void {
    const start = (blow: Blow): void => this.effects.start(blow, ++this.seed, time, reducedMotion);
    if (event.kind === 'move') {
      const rolls = !reducedMotion && this.stage.units().some(({ id, art }) => id === event.unit && hasTyres(art));
      const dust = rolls && dustOf(event, flight, this.stage.isDusty);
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

  land(event: MapEvent, time: number, reducedMotion: boolean): void {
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
    const [from, at] = [this.stage.spotOf(unit), typeof target === 'string' ? this.stage.spotOf(target) : target];
    return from && at ? { from, at, weapon, hit } : null;
  }
}

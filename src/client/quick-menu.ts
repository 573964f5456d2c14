import { computed, effect, signal } from '@preact/signals';
import type { Point } from '../geometry/point';
import type { Facing } from '../world/facing';
import type { Unit } from '../world/unit';
import type { TableLink } from './connection/session';
import type { ShoveTool } from './tools/shove';

export interface MenuRequest {
  units: string[];
  /** Shows damage alone, ready for a number. */
  page?: 'damage';
  /** Where the harm comes from, which decides the facing that each unit is struck on. */
  from?: Point;
  /** For the log, such as "a blast". */
  cause?: string;
  /** What the damage starts out aimed at. */
  facing?: Facing;
  track?: string;
}

/** Which units the GM's quick menu is open on. It leaves the selection and any plan as they are. */
export class QuickMenu {
  readonly request = signal<MenuRequest | null>(null);
  /** By unit: the facing that its damage would strike. */
  readonly struck = signal<Record<string, Facing>>({});
  /** While a shove is being aimed, this has the map. */
  readonly shove = signal<ShoveTool | null>(null);

  readonly units = computed((): Unit[] =>
    (this.request.value?.units ?? []).flatMap((id) => this.link.view.get('unit', id) ?? []),
  );

  constructor(private readonly link: TableLink) {
    // Once its units are gone, it must not come back with an undo.
    effect(() => {
      if (this.request.value && (this.units.value.length === 0 || !this.isAllowed)) this.close();
    });
  }

  get isAllowed(): boolean {
    return this.link.seat.role === 'gm' && !this.link.roomStatus.replaying;
  }

  open(request: MenuRequest): void {
    if (this.isAllowed) this.request.value = request;
  }

  close(): void {
    this.request.value = null;
  }
}

import { computed, signal } from '@preact/signals';
import { landed } from '../../engine/commands/group/landing';
import { add, type Point, subtract } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import type { Unit } from '../../world/unit';
import { computedData } from '../computed-data';
import { isSameData } from '../same-data';
import { nextCellOver, type Parts } from '../tools/parts';
import type { Grip } from '../tools/pointers';
import { type Formation, formationOf, keptOnMap, placesIn } from './formation';

/** Moves and turns the selected units as one, with no regard to the rules of movement. */
export class GroupMover {
  private readonly dragged = signal<Formation | null>(null);
  /** They change only when the drag reaches another cell. */
  private readonly wanted = computedData(() =>
    this.dragged.value ? placesIn(this.parts.link.view.scene, this.dragged.value) : [],
  );

  /** The units as they would land. */
  readonly ghosts = computed((): Unit[] => {
    const { view } = this.parts.link;
    const units = this.wanted.value.flatMap(({ id, pose }) => {
      const unit = view.get('unit', id);
      return unit ? { ...unit, pose } : [];
    });
    const ghosts = landed(view, units);
    return 'refused' in ghosts ? [] : ghosts;
  });

  /** The last move, which the next goes on from. `result` is where it left the units, once the server has answered. */
  private last: { formation: Formation; result?: Pose[] } | null = null;

  constructor(private readonly parts: Parts) {}

  /** `onTap` is for a press that does not become a drag. */
  grip(from: Point, onTap: () => void): Grip {
    const start = this.formation();
    const to = (point: Point): Formation =>
      keptOnMap(this.parts.link.view.scene, { ...start, at: add(start.at, subtract(point, from)) });
    const cancel = (): void => {
      this.dragged.value = null;
    };
    return {
      move: (point) => {
        this.dragged.value = to(point);
      },
      release: (point, moved) => (moved ? void this.put(to(point)).then(cancel) : onTap()),
      cancel,
    };
  }

  nudge(onScreen: Point): void {
    if (this.members.length === 0) return;
    const formation = this.formation();
    void this.put({ ...formation, at: nextCellOver(this.parts, formation.at, onScreen) });
  }

  /** To the right for 1, and to the left for -1. */
  turn(side: number): void {
    if (this.members.length === 0) return;
    const formation = this.formation();
    void this.put({ ...formation, notches: formation.notches + side });
  }

  private get members(): Unit[] {
    return this.parts.selection.units.value.filter(({ present }) => present);
  }

  private formation(): Formation {
    const { members, last } = this;
    const idsOf = (units: Formation['members']): string[] => units.map(({ id }) => id);
    const poses = members.map(({ pose }) => pose);
    const goesOn =
      last && isSameData(idsOf(last.formation.members), idsOf(members)) && isSameData(last.result ?? poses, poses);
    return goesOn ? last.formation : formationOf(this.parts.link.view.scene, members);
  }

  private async put(wanted: Formation): Promise<void> {
    const { link } = this.parts;
    const formation = keptOnMap(link.view.scene, wanted);
    const move = { formation };
    this.last = move;
    const places = placesIn(link.view.scene, formation).map(({ id, pose: { x, y, heading } }) => ({
      unit: id,
      at: { x, y, heading },
    }));
    const reply = await link.send({ type: 'place-group', places });
    if (this.last !== move) return;
    const result = formation.members.flatMap(({ id }) => link.view.get('unit', id)?.pose ?? []);
    this.last = 'done' in reply ? { formation, result } : null;
  }
}

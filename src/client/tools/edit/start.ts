import { computed, signal } from '@preact/signals';
import { bearing, toward, turnBetween } from '../../../geometry/angle';
import { direction, directionNear, type Grid } from '../../../geometry/grid';
import { add, between, type Point, subtract } from '../../../geometry/point';
import { holds } from '../../../geometry/polygon';
import { distanceToRing } from '../../../geometry/ring';
import { gridOf, isRollingRoad } from '../../../world/scene';
import { START_SIDE, type StartArea, startOutline, USUAL_START } from '../../../world/start-area';
import type { Parts } from '../parts';
import type { Grip } from '../pointers';
import { type Handle, sizeHandles } from './handles';

const ARROW_PIXELS = 76;

/** From the middle of the area's front to the arrow's head. */
export const arrowOf = ({ centre, heading, length }: StartArea, zoom: number): [Point, Point] => [
  toward(centre, heading, length / 2),
  toward(centre, heading, length / 2 + ARROW_PIXELS / zoom),
];

const hundredths = (value: number): number => Math.round(value * 100) / 100;
const side = (cells: number): number => hundredths(Math.max(START_SIDE.min, Math.min(START_SIDE.max, cells)));

/** Draws and changes the start area. Each gesture is one command. */
export class StartEditor {
  /** The area as it is being dragged or drawn. */
  readonly dragged = signal<StartArea | null>(null);
  private readonly picked = signal(false);
  /** Changes that are on their way, so that a second key press builds on the first. */
  private unanswered: StartArea | null = null;

  readonly area = computed(() => this.parts.link.view.scene.start);
  readonly selected = computed(() => this.picked.value && this.area.value !== undefined);

  /** `onSend` is called as a change goes out, so that the tool can let go of whatever else it holds. */
  constructor(
    private readonly parts: Parts,
    private readonly onSend: () => void,
  ) {}

  select(picked: boolean): void {
    this.picked.value = picked;
  }

  holds(point: Point, slack: number): boolean {
    const area = this.area.value;
    return area !== undefined && (holds(startOutline(area), point) || this.isOnEdge(point, slack));
  }

  isOnEdge(point: Point, slack: number): boolean {
    const area = this.area.value;
    return area !== undefined && distanceToRing(startOutline(area), point) <= slack;
  }

  /** The arrow turns it at any time. Its corners are there once it is selected. */
  handles(zoom: number): Handle<StartArea>[] {
    const area = this.dragged.value ?? this.area.value;
    if (!area) return [];
    const draggedTo = (point: Point): StartArea => ({ ...area, heading: this.facing(bearing(area.centre, point)) });
    const turn: Handle<StartArea> = { at: arrowOf(area, zoom)[1], role: 'turn', draggedTo };
    return this.selected.value ? [turn, ...sizeHandles(area)] : [turn];
  }

  /** One of the usual size, or the one that there is, moved. */
  at(centre: Point): StartArea {
    const { scene } = this.parts.link.view;
    const inward = bearing(centre, { x: scene.width / 2 + 1, y: scene.height / 2 });
    // Along the map's sides, so that on squares the box that is drawn is the box that is made.
    const heading = this.facing(isRollingRoad(scene) ? 90 : Math.round(inward / 90) * 90);
    return { ...USUAL_START[scene.scale], heading, speed: 0, ...this.area.value, centre };
  }

  /** The box with these opposite corners. */
  between(from: Point, to: Point): StartArea {
    const area = this.at(between(from, to, 0.5));
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const facesAcross = Math.abs(turnBetween(90, area.heading % 180)) <= 45;
    return { ...area, length: side(facesAcross ? across : down), width: side(facesAcross ? down : across) };
  }

  moving(from: Point, snap: (by: Point) => Point): (to: Point) => StartArea {
    const area = this.area.value as StartArea;
    return (to) => ({ ...area, centre: add(area.centre, snap(subtract(to, from))) });
  }

  /** A drag that shows `areaFor` as it goes, and sends it when it is let go. */
  grip(areaFor: (point: Point) => StartArea, tapped: (point: Point) => void): Grip {
    const cancel = (): void => {
      this.dragged.value = null;
    };
    return {
      move: (point) => {
        this.dragged.value = areaFor(point);
      },
      release: (point, moved) => (moved ? void this.send(areaFor(point)).then(cancel) : tapped(point)),
      cancel,
    };
  }

  /** By one of the grid's directions, since units face no other way. */
  turn(by: number): void {
    const { grid } = this;
    this.change(({ heading }) => ({ heading: direction(grid, directionNear(grid, heading) + by).degrees }));
  }

  nudge(by: Point): void {
    this.change(({ centre }) => ({ centre: add(centre, by) }));
  }

  /** Gives the refusal, if there is one. Null erases it. */
  async send(wanted: StartArea | null): Promise<string | null> {
    const area = wanted && {
      ...wanted,
      centre: { x: hundredths(wanted.centre.x), y: hundredths(wanted.centre.y) },
      length: side(wanted.length),
      width: side(wanted.width),
    };
    this.unanswered = area;
    this.onSend();
    this.picked.value = area !== null;
    const reply = await this.parts.link.send({ type: 'start-area', area });
    if (this.unanswered === area) this.unanswered = null;
    return 'refused' in reply ? reply.refused : null;
  }

  private change(changesTo: (area: StartArea) => Partial<StartArea>): void {
    const area = this.unanswered ?? this.area.value;
    if (area) void this.send({ ...area, ...changesTo(area) });
  }

  private get grid(): Grid {
    return gridOf(this.parts.link.view.scene);
  }

  private facing(degrees: number): number {
    return direction(this.grid, directionNear(this.grid, degrees)).degrees;
  }
}

import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { MapEvent } from '../../engine/store/map-event';
import { mayPlay } from '../../engine/store/seat';
import { isSecretUnit } from '../../engine/visibility/pointing';
import type { Point } from '../../geometry/point';
import { boxHolds } from '../../geometry/polygon';
import { toScreen, type Viewport } from '../../geometry/viewport';
import { isRollingRoad } from '../../world/scene';
import { belongsToPlayers } from '../../world/sides';
import { isTraffic, type Unit } from '../../world/unit';
import type { Animation } from '../animation';
import { computedData } from '../computed-data';
import { showingOf } from '../connection/showing';
import { isDelegated } from '../connection/waiting';
import type { TileChoice } from '../planning/tile-choice';
import { isSameData } from '../same-data';
import type { ToolName } from '../tools/parts';
import { frameAction, unitsInPlay, zoomFor } from './action-frame';
import { type AimParts, keepAimInView, PHONE_EDGE_PIXELS } from './aim-in-view';
import { wayAhead } from './way-ahead';

const EDGE_PIXELS = 110;
const ROAD_EDGE_PIXELS = 70;
/** A taller table screen has larger chrome to keep clear of. */
const TABLE_DESIGN_HEIGHT = 630;
/** What a chase shows around a rider, in hexes, even when it is going nowhere. */
const BEHIND = 9;
const PHONE_BEHIND = 1;
/** Those who only watch a rider need not be shown all of the way that it could go. */
const WATCHED_AHEAD = 5;
/** The GM's map opens on everyone, unless that would make a vehicle shorter than this. */
const LEAST_OPENING_PIXELS = 48;
/** How long a camera that was moved by hand stays put while others take their turns. */
const LOOKING_MS = 6000;

interface FollowParts extends AimParts {
  animation: Animation;
  tileChoice: TileChoice;
  toolName: ReadonlySignal<ToolName>;
}

const isInView = (viewport: Viewport, point: Point): boolean =>
  boxHolds({ left: 0, top: 0, right: viewport.width, bottom: viewport.height }, toScreen(viewport, point));

/** Keeps whoever the game is waiting for on the screen. On a road, and on their own phone, it also shows where they can go. */
export class Follow {
  readonly on = signal(true);

  constructor(private readonly parts: FollowParts) {
    const { link, animation } = parts;
    const moving = computed(() => [...animation.moment.value.poses.keys()].at(-1));
    const subject = computedData(() => {
      const { view } = link;
      const id = moving.value ?? view.get('prompt')?.unit ?? view.fight.active;
      const pose = view.get('unit', id ?? '')?.pose;
      const showing = showingOf(link);
      if (!isRollingRoad(view.scene)) return { showing, id, pose };
      return { showing, id, pose, prompt: view.get('prompt')?.id, first: parts.selection.first.value?.offer.id };
    });
    keepAimInView(parts);
    // A blow is seen to land before the camera leaves it. The table screen also stays while it is told.
    const isTelling = computed(
      () =>
        animation.moment.value.impactAhead ||
        (link.seat.role === 'screen' && animation.callouts.shown.value.length > 0 && !link.view.get('prompt')),
    );
    let followed = subject.peek();
    effect(() => {
      const waits = (moving.value !== undefined && !isRollingRoad(link.view.scene)) || isTelling.value;
      if (waits || isSameData(subject.value, followed)) return;
      const [before, id] = [followed.id, subject.value.id];
      // The board has already aimed the camera at a new encounter.
      const arrived = !isSameData(followed.showing, subject.value.showing);
      followed = subject.value;
      untracked(() => {
        if (arrived || !this.on.value || this.isLookingElsewhere(id)) return;
        // Someone is dragging, and the table screen follows that.
        if (link.seat.role === 'screen' && link.gestures.of('plan').some(({ value }) => value?.unit === id)) return;
        if (link.roomStatus.replaying && isRollingRoad(link.view.scene)) this.reveal(id ?? this.foremost);
        else if (id !== before || isRollingRoad(link.view.scene)) this.reveal(id);
        else this.catchUp(id);
      });
    });
    // A replay of a chase opens far back along the road, and closes far ahead.
    const replaying = computed(() => link.roomStatus.replaying);
    let wasReplaying = replaying.peek();
    replaying.subscribe((now) => {
      const { scene, fight } = link.view;
      if (now !== wasReplaying && isRollingRoad(scene) && (this.on.value || link.seat.role === 'gm'))
        this.reveal(fight.active ?? this.foremost, false);
      wasReplaying = now;
    });
  }

  /** Shows what others have just done: each move from end to end, and both ends of each shot. */
  watch(events: readonly MapEvent[]): void {
    const { link, camera, selection, pointers } = this.parts;
    const seen = (id: string): Unit[] => [link.view.get('unit', id) ?? []].flat().filter((it) => !isSecretUnit(it));
    const deeds = events.flatMap((event) => {
      const [unit] = seen(event.unit ?? '');
      if (!unit || isTraffic(unit)) return [];
      if (event.kind === 'move' && link.seat.role !== 'gm') return { unit, places: event.poses as Point[] };
      if (event.kind !== 'shot') return [];
      const { target } = event;
      return {
        unit,
        places: [unit.pose, ...(typeof target === 'string' ? seen(target).map(({ pose }) => pose) : [target])],
      };
    });
    const actor = deeds[0]?.unit;
    if (!actor || !this.on.value || pointers.gripping || this.isLookingElsewhere(actor.id)) return;
    const places = deeds.flatMap((deed) => deed.places);
    if (link.seat.role === 'screen') this.show(actor, places);
    else if (selection.chosen.value) return;
    else if (link.seat.role === 'player' && !mayPlay(link.seat, actor)) this.show(actor, places);
    else if (isDelegated(actor)) camera.reveal(places, ROAD_EDGE_PIXELS);
  }

  /** Shows a unit with the places that it is concerned with. */
  show(unit: Unit, places: readonly Point[], smoothly = true): void {
    const { camera } = this.parts;
    // With miniatures on the screen, the map moves only when it must.
    if (camera.isZoomFixed) camera.reveal([unit.pose, ...places], EDGE_PIXELS * this.scale);
    else frameAction(this.parts, unit, places, smoothly);
  }

  /** Goes closer, from a view of everyone in which nobody could be made out. */
  closeIn(): void {
    const { link, ruleset, camera } = this.parts;
    const units = unitsInPlay(link.view, ruleset);
    const unit = units.find(({ id }) => id === link.view.fight.active) ?? units.find(belongsToPlayers);
    const isFar = camera.viewport.peek().zoom < zoomFor(units, LEAST_OPENING_PIXELS);
    if (unit && this.on.value && (isFar || link.seat.role === 'screen')) this.show(unit, [], false);
  }

  private get scale(): number {
    const { link, camera } = this.parts;
    return link.seat.role === 'screen' ? Math.max(1, camera.size.peek().height / TABLE_DESIGN_HEIGHT) : 1;
  }

  /** On a road: whom to show when it is nobody's turn. */
  private get foremost(): string | null {
    const units = this.parts.link.view.all('unit').filter(({ present }) => present);
    const isParty = (unit: Unit): number => Number(belongsToPlayers(unit));
    return units.sort((a, b) => isParty(b) - isParty(a) || b.pose.x - a.pose.x)[0]?.id ?? null;
  }

  /** Brings a unit back into view after another screen or the autopilot has moved it. */
  private catchUp(id: string | null): void {
    const { link, camera, pointers } = this.parts;
    const unit = link.view.get('unit', id ?? '');
    if (!unit?.present || pointers.gripping) return;
    const watched = link.seat.role === 'gm' ? isDelegated(unit) : !mayPlay(link.seat, unit);
    if (link.seat.role === 'screen') this.reveal(id);
    else if (watched) camera.reveal([unit.pose], ROAD_EDGE_PIXELS);
    // The GM may have put a player's unit somewhere else on its own turn.
    else if (link.seat.role === 'player' && !isInView(camera.viewport.peek(), unit.pose)) this.reveal(id);
  }

  private isLookingElsewhere(id: string | null): boolean {
    const { link, camera, selection, toolName } = this.parts;
    const { view, seat } = link;
    const unit = view.get('unit', id ?? '');
    if (seat.role === 'screen' || !unit || link.roomStatus.replaying) return false;
    const lookingAround = Date.now() - camera.handledAt < LOOKING_MS;
    if (seat.role === 'player') return lookingAround && !mayPlay(seat, unit);
    return toolName.value !== 'drive' || selection.elsewhere.value || (lookingAround && isDelegated(unit));
  }

  /** Shows one of this seat's own units, and for choice the one whose turn it is. */
  revealOwn(): void {
    const { view, seat } = this.parts.link;
    const own = view.all('unit').filter((unit) => unit.present && mayPlay(seat, unit));
    this.reveal((own.find(({ id }) => id === view.fight.active) ?? own[0])?.id ?? null, false);
  }

  reveal(id: string | null, smoothly = true): void {
    const { link, camera, pointers } = this.parts;
    const unit = link.view.get('unit', id ?? '');
    if (!unit?.present || pointers.gripping) return;
    const { route } = link.view.scene;
    const { role } = link.seat;
    if (role === 'player' && mayPlay(link.seat, unit)) {
      camera.frame(wayAhead(this.parts, unit, PHONE_BEHIND), PHONE_EDGE_PIXELS, camera.chosenZoom, smoothly);
    } else if (role !== 'gm') {
      this.show(unit, route && !camera.isZoomFixed ? wayAhead(this.parts, unit, 0, WATCHED_AHEAD) : [], smoothly);
    } else if (route) {
      camera.frame(wayAhead(this.parts, unit, BEHIND), ROAD_EDGE_PIXELS, camera.chosenZoom, smoothly);
    } else {
      camera.reveal([unit.pose], EDGE_PIXELS);
    }
  }
}

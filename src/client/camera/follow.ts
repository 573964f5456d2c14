import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { stridesFrom } from '../../engine/space/move';
import type { MapEvent } from '../../engine/store/map-event';
import { mayPlay } from '../../engine/store/seat';
import { isSecretUnit } from '../../engine/visibility/pointing';
import { toward } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import { boxHolds } from '../../geometry/polygon';
import { heartOf } from '../../geometry/ring';
import { toScreen, type Viewport } from '../../geometry/viewport';
import { tileOutline } from '../../road-tiles/lattice';
import { gridOf, isRollingRoad } from '../../world/scene';
import { belongsToPlayers } from '../../world/sides';
import { HANDLE_PIXELS, handleRadius } from '../../world/token';
import { isTraffic, type Unit } from '../../world/unit';
import type { Animation } from '../animation';
import { computedData } from '../computed-data';
import { showingOf } from '../connection/showing';
import { isDelegated } from '../connection/waiting';
import type { Aiming } from '../planning/aiming';
import { moveInputOf } from '../planning/cell-plan';
import { destinationInputOf } from '../planning/destination-plan';
import type { MovePlan } from '../planning/move-plan';
import type { TileChoice } from '../planning/tile-choice';
import { isSameData } from '../same-data';
import type { Parts, ToolName } from '../tools/parts';
import type { Pointers } from '../tools/pointers';
import { frameAction, unitsInPlay, zoomFor } from './action-frame';

const EDGE_PIXELS = 110;
const ROAD_EDGE_PIXELS = 70;
const PHONE_EDGE_PIXELS = 56;
/** A taller table screen has larger chrome to keep clear of. */
const TABLE_DESIGN_HEIGHT = 630;
/** What a chase shows around a rider, in hexes, even when it is going nowhere. */
const BEHIND = 9;
const PHONE_BEHIND = 1;
const MIN_AHEAD = 12;
const MAX_AHEAD = 25;
/** Those who only watch a rider need not be shown all of the way that it could go. */
const WATCHED_AHEAD = 5;
/** The GM's map opens on everyone, unless that would make a vehicle shorter than this. */
const LEAST_OPENING_PIXELS = 48;
/** How long a camera that was moved by hand stays put while others take their turns. */
const LOOKING_MS = 6000;

interface FollowParts extends Parts {
  animation: Animation;
  aiming: Aiming;
  plan: MovePlan;
  pointers: Pointers;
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
    // Compared by value, so that the camera moves only for a new shot, or when the shooter is driven somewhere else.
    const shot = computedData(() => this.placesInShot());
    effect(() => {
      const places = shot.value;
      untracked(() => {
        const { camera, aiming } = parts;
        // On a phone's small map, an area is shown as large as will fit.
        if (link.seat.role === 'player' && aiming.target.value?.area)
          camera.frame(places, PHONE_EDGE_PIXELS, camera.chosenZoom, true);
        else camera.reveal(places, PHONE_EDGE_PIXELS);
      });
    });
    if (link.seat.role === 'player') effect(() => this.keepHandleInView());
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

  /** The two ends of the attack that is being aimed, and the corners of its area. */
  private placesInShot(): Point[] {
    const { aiming, selection, link } = this.parts;
    const target = aiming.target.value;
    const ends = target ? [link.view.get('unit', target.unit), selection.unit.value] : [];
    return [
      ...ends.flatMap((unit) => unit?.pose ?? []),
      ...[aiming.point.value ?? []].flat(),
      ...(target?.area?.outline ?? []),
    ];
  }

  /** A phone's map is small, so a ghost is often put down with its handle off the edge, or under the tools. */
  private keepHandleInView(): void {
    const { plan, pointers, selection, camera } = this.parts;
    const ghost = plan.move.value?.pose;
    const unit = selection.unit.peek();
    if (!ghost || !unit || pointers.dragging.value || pointers.gripping) return;
    const radius = handleRadius(unit, camera.viewport.peek().zoom);
    camera.slideTo(toward(ghost, ghost.heading, radius), 2 * HANDLE_PIXELS);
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
      camera.frame(this.wayAhead(unit, PHONE_BEHIND), PHONE_EDGE_PIXELS, camera.chosenZoom, smoothly);
    } else if (role !== 'gm') {
      this.show(unit, route && !camera.isZoomFixed ? this.wayAhead(unit, 0, WATCHED_AHEAD) : [], smoothly);
    } else if (route) {
      camera.frame(this.wayAhead(unit, BEHIND), ROAD_EDGE_PIXELS, camera.chosenZoom, smoothly);
    } else {
      camera.reveal([unit.pose], EDGE_PIXELS);
    }
  }

  private wayAhead(unit: Unit, cellsBehind: number, mostAhead = MAX_AHEAD): Point[] {
    const { link, ruleset, tileChoice } = this.parts;
    const { pose } = unit;
    const behind = toward(pose, pose.heading, -cellsBehind);
    const tile = tileChoice.preview.value?.tile;
    if (tile) return [pose, ...tileOutline(tile.at, link.view.scene.route?.pitch ?? 0)];
    const offers = ruleset.offers(link.view, unit);
    const forced = offers.find(({ slot, path }) => slot === 'first' && path)?.path?.steps;
    const path = stridesFrom(link.view.scene, unit, forced ?? []).map(({ to }) => gridOf(link.view.scene).centre(to));
    const regions = offers.flatMap((offer) => destinationInputOf(offer)?.regions ?? []);
    // A fast vehicle can reach the whole map, which is too much for a phone. The zones next door are enough.
    const open = regions.flatMap(({ outline, refusal, via }) => (refusal || via.length > 1 ? [] : heartOf(outline)));
    if (open.length > 0) return [pose, ...open];
    const reach = Math.max(MIN_AHEAD, ...offers.flatMap((offer) => moveInputOf(offer)?.gaits[0]?.max ?? []));
    return [behind, toward(pose, pose.heading, Math.min(mostAhead, reach)), ...path];
  }
}

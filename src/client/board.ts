import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Offer } from '../engine/contract/offer';
import type { Ruleset } from '../engine/contract/ruleset';
import { distancesOf } from '../engine/contract/ruleset';
import type { Reference } from '../engine/store/script/references';
import { onlyAnnotates } from '../engine/visibility/annotations';
import type { Update } from '../engine/visibility/feed';
import { isSecretUnit } from '../engine/visibility/pointing';
import type { Point } from '../geometry/point';
import type { Distances } from '../world/distances';
import { boundsOf, cornersOf, isRollingRoad } from '../world/scene';
import { Animation } from './animation';
import { Camera } from './camera/camera';
import { Follow } from './camera/follow';
import { LeftViews } from './camera/left-views';
import type { TableLink } from './connection/session';
import { type Showing, showingOf } from './connection/showing';
import { isDusty } from './effects/dust';
import type { Group } from './group/group';
import { Narration } from './narration';
import { Pace } from './pace';
import { Aiming } from './planning/aiming';
import { MovePlan } from './planning/move-plan';
import { TileChoice } from './planning/tile-choice';
import { QuickMenu } from './quick-menu';
import { Recap } from './recap';
import { isSameData } from './same-data';
import { Selection } from './selection';
import type { AddTool } from './tools/add';
import { AnnotateTool } from './tools/annotate';
import { DriveTool } from './tools/drive';
import type { EditTool } from './tools/edit';
import { withDoors } from './tools/edit/doors';
import type { FogTool } from './tools/fog';
import { Marking } from './tools/marking';
import { type ToolName, unitPressed } from './tools/parts';
import { PingTool } from './tools/ping';
import { PlaceTool } from './tools/place';
import { Pointers, type Tool } from './tools/pointers';
import { RulerTool } from './tools/ruler';
import { SightTool } from './tools/sight';

const EDGE_PIXELS = 110;
const OPENING_ZOOM = 42;

export interface Tools {
  drive: DriveTool;
  ruler: RulerTool;
  sight: SightTool;
  ping: PingTool;
  annotate: AnnotateTool;
  place: PlaceTool;
}

/** Only a `GmBoard` has these, so that the other screens need not load them. */
export interface GmTools {
  add: AddTool;
  fog: FogTool;
  edit: EditTool;
}

/** Everything that one screen knows and is in the middle of, apart from how it is drawn. */
export class Board {
  readonly camera = new Camera();
  readonly animation: Animation;
  readonly recap = new Recap();
  readonly narration = new Narration();
  readonly selection: Selection;
  readonly pace: Pace;
  readonly plan: MovePlan;
  readonly aiming: Aiming;
  readonly pointers: Pointers;
  readonly tileChoice: TileChoice;
  readonly follow: Follow;
  readonly marking: Marking;
  readonly quickMenu: QuickMenu;
  /** Something that the screen declined to do, and why. */
  readonly nudge = signal<{ text: string } | null>(null);
  /** What is lit on the map, since the GM is pointing at its name. */
  readonly lit = signal<readonly Reference[]>([]);
  readonly tools: Tools & Partial<GmTools>;
  /** Only the GM's screen has one. */
  group: Group | null = null;
  /** While a drop-down is being picked for on the map, this takes the place of the tool in hand. */
  picker: Tool | null = null;
  protected readonly picked = signal<ToolName>('drive');
  private readonly leftViews = new LeftViews(this.camera);
  private showing: Showing;

  /** Outside a fight there is nothing to drive, so dragging places. */
  readonly toolName = computed(() =>
    this.picked.value === 'drive' && !this.link.view.fight.on ? 'place' : this.picked.value,
  );

  constructor(
    readonly link: TableLink,
    readonly ruleset: Ruleset,
  ) {
    this.animation = new Animation(
      () => link.view.all('unit'),
      (point) => isDusty(link.view, point),
    );
    this.selection = new Selection(link, ruleset);
    this.pace = new Pace(link, this.selection);
    this.plan = new MovePlan(link, ruleset, this.selection);
    this.aiming = new Aiming(link, this.selection, ruleset);
    this.tileChoice = new TileChoice(link);
    this.quickMenu = new QuickMenu(link);
    const parts = { link, ruleset, camera: this.camera, selection: this.selection };
    this.tools = {
      drive: new DriveTool(parts, this.plan, this.aiming),
      ruler: new RulerTool(parts),
      sight: new SightTool(parts),
      ping: new PingTool(
        () => this.pick('drive'),
        () => this.marking.isPrivate.value,
      ),
      annotate: new AnnotateTool(parts, () => this.marking.isPrivate.value),
      place: new PlaceTool(parts, () => this.picked.value === 'place'),
    };
    this.pointers = new Pointers(
      this.camera,
      (): Tool => {
        if (this.picker) return this.picker;
        if (this.quickMenu.shove.value) return this.quickMenu.shove.value;
        const tool = this.tools[this.toolName.value] ?? this.tools.drive;
        const own = this.tapsDoors ? withDoors(tool, parts) : tool;
        return this.group?.over(own) ?? own;
      },
      (point) => this.menuAt(point),
    );

    // A word about a plan goes with that plan.
    effect(() => {
      if (!this.plan.move.value) this.nudge.value = null;
    });
    effect(() => {
      this.camera.limits = boundsOf(link.view.scene);
    });
    effect(() => {
      if (!this.selection.chosen.value) return;
      this.picked.value = 'drive';
      untracked(() => this.tools.annotate.putDown());
    });
    this.marking = new Marking(this);
    this.follow = new Follow(this);
    this.showing = showingOf(link);
  }

  /** Called in the batch that changes the view, so that no effect sees one encounter's plan on another's map. */
  receive(update: Update): void {
    const [before, now] = [this.showing, showingOf(this.link)];
    this.showing = now;
    if (!isSameData(before, now)) {
      this.dropWork();
      this.leftViews.leave(before);
      this.camera.limits = boundsOf(this.link.view.scene);
      if (!this.leftViews.returnTo(now)) this.open();
    }
    if (onlyAnnotates(update.puts)) return;
    this.animation.follow(update);
    this.follow.watch(update.events);
    this.narration.follow(update.puts);
    this.recap.follow(update.puts, this.link.view.get('prompt') !== undefined);
  }

  /** A copy of an encounter has the same ids, so none of this would lapse by itself. */
  protected dropWork(): void {
    const { ping, drive, place } = this.tools;
    this.pointers.cancelAll();
    this.tools.annotate.clear();
    this.plan.machine.cancel();
    this.pick('drive');
    this.quickMenu.close();
    this.selection.select(null);
    this.selection.openActionsOf(null);
    this.animation.stop();
    this.lit.value = [];
    for (const each of [ping.at, drive.stuck, place.ghost, this.tileChoice.picked, this.nudge]) each.value = null;
  }

  /** A tap on a door is taken as an aim while a move or an attack is being chosen, and as a selection while editing. */
  private get tapsDoors(): boolean {
    const aiming = this.selection.chosen.value !== null || Boolean(this.tools.add?.template.value);
    if (aiming) return false;
    return this.link.seat.role === 'gm'
      ? !['edit', 'annotate'].includes(this.toolName.value)
      : this.picked.value === 'drive';
  }

  /** While a move is being planned a right click pins a waypoint, and in the editor it has its own uses. */
  private menuAt(point: Point): (() => void) | null {
    const unit = unitPressed(this, point);
    if (!unit || !this.quickMenu.isAllowed || this.toolName.value === 'edit') return null;
    const isPlanning = this.selection.chosen.value?.input.kind === 'move';
    if (isPlanning && (unit.id !== this.selection.unit.value?.id || this.plan.aim.value)) return null;
    const { picked } = this.selection;
    return () => this.quickMenu.open({ units: picked.includes(unit.id) ? picked : [unit.id] });
  }

  get distances(): Distances {
    return distancesOf(this.ruleset, this.link.view.scene);
  }

  pick(tool: ToolName): void {
    batch(() => {
      this.pointers.cancelAll();
      this.selection.choose(null);
      this.tools.ruler.clear();
      this.tools.sight.clear();
      this.tools.annotate.putDown();
      this.tools.add?.arm(null);
      this.tools.edit?.choose('select');
      this.picked.value = tool;
    });
  }

  /** Backs out of one thing: a drag, then a plan, then a tool, then a selection. */
  escape(): void {
    if (this.pointers.gripping) this.pointers.cancelAll();
    else if (this.picked.value === 'edit' && this.tools.edit?.backOut()) return;
    else if (this.picked.value === 'annotate' && this.tools.annotate.backOut()) return;
    else if (this.plan.machine.state.value.kind !== 'idle') this.plan.machine.cancel();
    else if (this.selection.chosen.value) this.selection.choose(null);
    else if (this.picked.value !== 'drive') this.pick('drive');
    else if (this.selection.edited.value) this.selection.openSheetOf(null);
    else this.selection.select(null);
  }

  /** Opens a unit's form in the panel, in place of whatever has the panel now. */
  editSheet(unit: string): void {
    batch(() => {
      if (this.picked.value === 'edit') this.pick('drive');
      if (this.selection.chosen.value?.input.kind === 'target') this.selection.choose(null);
      if (this.tileChoice.preview.value) this.selection.select(unit);
      this.selection.openSheetOf(unit);
    });
  }

  /** A plan on the screen is never dropped by ending the turn. */
  endTurn(): void {
    const { active } = this.link.view.fight;
    if (this.plan.move.value && this.selection.unit.value?.id === active)
      this.nudge.value = { text: 'Confirm or cancel the planned move first.' };
    else this.selection.endTurn();
  }

  /** An offer that needs nothing more is carried out at once. */
  take(offer: Offer): void {
    if (offer.input.kind === 'none' && !offer.warning) void this.selection.act(offer, { kind: 'none' });
    else if (offer.id === this.selection.chosen.value?.id) this.selection.choose(null);
    else this.plan.machine.choose(offer);
  }

  open(): void {
    if (isRollingRoad(this.link.view.scene) && this.link.view.fight.active)
      this.follow.reveal(this.link.view.fight.active, false);
    else {
      this.showEveryone(false);
      this.follow.closeIn();
    }
    if (this.link.seat.role === 'player') this.follow.revealOwn();
  }

  showEveryone(smoothly: boolean): void {
    const { view, roomStatus } = this.link;
    // The table screen may be following this camera.
    const isFollowed = roomStatus.display.camera === 'gm' && !roomStatus.backstage;
    const units = view.all('unit').filter((unit) => !isFollowed || !isSecretUnit(unit));
    const poses = units.flatMap((unit) => (unit.present ? unit.pose : []));
    const longest = Math.max(0, ...units.map(({ footprint }) => footprint.length));
    const zoom = longest > 2 ? OPENING_ZOOM / 2.4 : OPENING_ZOOM;
    this.camera.frame(poses.length > 0 ? poses : cornersOf(view.scene), EDGE_PIXELS, zoom, smoothly);
  }
}

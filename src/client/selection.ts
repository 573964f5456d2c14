import { batch, computed, effect, signal, untracked } from '@preact/signals';
import mitt from 'mitt';
import { firstOf, isMove, type Offer } from '../engine/contract/offer';
import type { Ruleset } from '../engine/contract/ruleset';
import { solidOf } from '../engine/space/scenery';
import type { Choice } from '../engine/store/choice';
import { mayPlay, NOT_YOURS, owns, type Seat } from '../engine/store/seat';
import type { Pose } from '../geometry/pose';
import type { Unit } from '../world/unit';
import type { TableLink } from './connection/session';
import { isPaused } from './connection/waiting';
import { isSameData } from './same-data';

/** A shared crew's attack may be possible, but not with this seat's people. */
function whyNoMode(seat: Seat, { input }: Offer): string | undefined {
  if (input.kind !== 'target') return undefined;
  const own = input.attackModes.filter((attackMode) => owns(seat, attackMode));
  return own.some(({ refusal }) => !refusal) ? undefined : (own[0]?.refusal ?? NOT_YOURS);
}

export interface Acted {
  offer: Offer;
  choice: Choice;
}

/** The unit or piece of scenery in the panel, and which of the unit's offers is being set up. */
export class Selection {
  private readonly id = signal<string | null>(null);
  /** `pose` and `turn` are as they were when it was made. */
  private readonly choice = signal<{ offer: string; unit?: string; pose?: Pose; turn: string } | null>(null);
  private readonly member = signal<{ unit?: string; id: string } | null>(null);

  /** It was picked by hand, so it stays while others take their turns. */
  readonly kept = signal(false);
  /** How many fields and dialogs are editing it. */
  private editors = 0;
  /** `acted` is emitted for each offer that the server accepts from this screen. */
  readonly events = mitt<{ acted: Acted }>();

  private readonly lastModes = signal<Record<string, string>>({});

  private readonly groupIds = signal<readonly string[]>([]);
  private readonly group = computed(() => this.groupIds.value.flatMap((id) => this.link.view.get('unit', id) ?? []));

  /** Of several, it is the first. */
  readonly unit = computed(
    () => this.group.value[0] ?? this.link.view.get('unit', this.id.value ?? this.link.view.fight.active ?? '') ?? null,
  );

  /** All that are selected. Only the GM selects more than one. */
  readonly units = computed(() => (this.group.value.length > 1 ? this.group.value : [this.unit.value ?? []].flat()));
  readonly isSeveral = computed(() => this.group.value.length > 1);

  /** The attack mode last picked for this unit. Its arc is the one drawn from the ghost. */
  readonly attackMode = computed(() => this.lastModes.value[this.unit.value?.id ?? ''] ?? null);

  private readonly sheetId = signal<string | null>(null);
  /** The unit whose form is open. It stays, whatever is selected meanwhile. */
  readonly edited = computed(() =>
    this.link.roomStatus.replaying ? null : (this.link.view.get('unit', this.sheetId.value ?? '') ?? null),
  );

  readonly solid = computed(() => solidOf(this.link.view, this.id.value ?? '') ?? null);

  /** Something that was picked by hand is showing, in place of whoever has the turn. */
  readonly elsewhere = computed(
    () =>
      this.kept.value &&
      (this.unit.value ?? this.solid.value) !== null &&
      (this.isSeveral.value || this.id.value !== this.link.view.fight.active),
  );

  readonly offers = computed(() => this.offersOf(this.unit.value));
  readonly available = computed(() => this.offers.value.filter(({ refusal }) => !refusal));

  /** The chosen offer, while it is still allowed or only waits for a question. A move also lapses if the unit is moved. */
  private readonly standing = computed(() => {
    const choice = this.choice.value;
    const offer = this.offers.value.find(({ id }) => id === choice?.offer);
    if (!choice || !offer || choice.unit !== this.unit.value?.id) return null;
    if (isMove(offer) && !isSameData(choice.pose, this.unit.value?.pose)) return null;
    const waits = this.link.view.get('prompt') !== undefined && choice.turn === this.turn.value;
    return !offer.refusal || waits ? offer : null;
  });

  /** A planned move is put aside while a question is open, and comes back after it. */
  readonly isMoveInterrupted = computed(() => !!this.standing.value?.refusal && isMove(this.standing.value));

  /** It has a refusal only while a question is open. */
  readonly chosen = computed(() => (this.isMoveInterrupted.value ? null : this.standing.value));

  /** The id of the person aboard whose own actions are listed. */
  readonly openMember = computed(
    () => (this.member.value?.unit === this.unit.value?.id && this.member.value?.id) || null,
  );

  /** Whether moving the unit is this seat's job, now or later. */
  readonly drives = computed(() =>
    this.offers.value.some((offer) => (isMove(offer) || offer.slot === 'gauge') && offer.refusal !== NOT_YOURS),
  );

  private readonly active = computed(() => {
    const unit = this.link.view.get('unit', this.link.view.fight.active ?? '');
    return unit && { unit, offers: unit === this.unit.value ? this.offers.value : this.offersOf(unit) };
  });

  /** What the active unit must do first, and what ends its turn, whichever unit is selected. */
  readonly first = computed(() => this.activeOffer('first'));
  readonly turnEnd = computed(() => this.activeOffer('end'));

  /** Tells one turn of the fight from another. */
  readonly turn = computed(() => {
    const { round, done, active, freeMove } = this.link.view.fight;
    return `${round} ${freeMove ? 'free' : done.length} ${active}`;
  });

  constructor(
    private readonly link: TableLink,
    private readonly ruleset: Ruleset,
  ) {
    const prompt = computed(() => link.view.get('prompt')?.id);
    effect(() => {
      prompt.value;
      if (this.editors > 0) untracked(() => this.keep());
    });
    let fighting = link.view.fight.on;
    effect(() => {
      this.turn.value;
      untracked(() => {
        this.member.value = null;
        if (fighting !== link.view.fight.on && !this.isSeveral.value) this.kept.value = false;
        fighting = link.view.fight.on;
        this.followTurn();
      });
    });
    // A form that closed as its unit went must not come back with an undo.
    effect(() => {
      if (this.sheetId.value && !this.edited.value) this.openSheetOf(null);
    });
    // Once lapsed, a choice must not come back with an undo.
    effect(() => {
      if (!this.standing.value) this.choose(null);
    });
  }

  /** Null goes back to whoever has the turn. */
  select(id: string | null): void {
    batch(() => {
      this.id.value = id ?? this.link.view.fight.active;
      this.kept.value = id !== null;
      this.groupIds.value = [];
    });
  }

  /** The units may be ones that the server has yet to send. */
  selectAll(ids: readonly string[]): void {
    batch(() => {
      this.choose(null);
      this.select(ids[0] ?? null);
      if (ids.length > 1) this.groupIds.value = [...new Set(ids)];
    });
  }

  /** The ids of the units that were picked by hand. One that shows only because it has the turn is not among them. */
  get picked(): string[] {
    return this.kept.value ? this.units.value.map(({ id }) => id) : [];
  }

  toggle(id: string): void {
    const { picked } = this;
    this.selectAll(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id]);
  }

  private keep(): void {
    if (!this.isSeveral.value) this.select(this.group.value[0]?.id ?? this.id.value);
  }

  /** Until the function that it gives is called, neither a new turn nor a question takes the selection away. */
  beginEditing(): () => void {
    this.editors++;
    return () => {
      this.editors--;
    };
  }

  /** Selects whoever has the new turn. A pick by hand outlasts that on the GM's screen, and on a phone until its own turn. */
  private followTurn(): void {
    const { view, seat } = this.link;
    const active = view.get('unit', view.fight.active ?? '');
    if (!active) return;
    if (this.editors > 0) this.keep();
    const called = seat.role === 'screen' || (seat.role === 'player' && mayPlay(seat, active));
    if (called || !this.kept.value || !(this.unit.value ?? this.solid.value)) this.select(null);
  }

  /** For a screen with no panel to show anything else in: keeps to this seat's own units. Gives a way to stop. */
  keepToOwn(): () => void {
    return effect(() => {
      const { view, seat } = this.link;
      const selected = this.unit.value;
      const own = view.all('unit').filter((unit) => unit.present && mayPlay(seat, unit));
      if (selected && own.includes(selected)) return;
      const active = own.find(({ id }) => id === view.fight.active);
      this.select((active ?? (seat.role === 'player' ? own[0] : undefined))?.id ?? null);
    });
  }

  choose(offer: Offer | null): void {
    // An offer is one unit's.
    if (offer && this.isSeveral.peek()) this.select(this.unit.peek()?.id ?? null);
    this.choice.value = offer && {
      offer: offer.id,
      unit: this.unit.peek()?.id,
      pose: this.unit.peek()?.pose,
      turn: this.turn.peek(),
    };
  }

  openSheetOf(unit: string | null): void {
    this.sheetId.value = unit;
  }

  openActionsOf(member: string | null): void {
    this.member.value = member === null ? null : { unit: this.unit.peek()?.id, id: member };
  }

  pickMode(id: string): void {
    this.lastModes.value = { ...this.lastModes.value, [this.unit.value?.id ?? '']: id };
  }

  /** Gives whether the server accepted it. */
  async act(offer: Offer, choice: Choice, unit = this.unit.value): Promise<boolean> {
    if (!unit) return false;
    const chosen = this.choice.value;
    batch(() => {
      this.select(unit.id);
      this.kept.value = false;
    });
    const reply = await this.link.send({ type: 'act', unit: unit.id, offer: offer.id, choice });
    if ('done' in reply && this.choice.value === chosen) this.choose(null);
    if ('done' in reply) this.events.emit('acted', { offer, choice });
    return 'done' in reply;
  }

  /** Ends the turn at once, or first asks about its warning. */
  endTurn(): void {
    const end = this.turnEnd.value;
    if (!end || end.offer.refusal) return;
    if (!end.offer.warning) {
      void this.act(end.offer, { kind: 'none' }, end.unit);
      return;
    }
    batch(() => {
      this.select(end.unit.id);
      this.choose(end.offer);
    });
  }

  private activeOffer(slot: Offer['slot']): { unit: Unit; offers: Offer[]; offer: Offer } | null {
    const active = this.active.value;
    const inSlot = active?.offers.filter((each) => each.slot === slot) ?? [];
    const offer = inSlot.find(({ refusal }) => !refusal) ?? inSlot.find((each) => owns(this.link.seat, each));
    return active && offer ? { ...active, offer } : null;
  }

  private offersOf(unit: Unit | null | undefined): Offer[] {
    const { view, seat } = this.link;
    if (!unit || !mayPlay(seat, unit) || this.link.roomStatus.replaying) return [];
    const waiting = isPaused(this.link) ? 'Paused' : view.get('prompt') && 'Waiting';
    return this.ruleset
      .offers(view, unit)
      .filter(({ slot }) => slot !== 'gm' || seat.role === 'gm')
      .map((offer) =>
        offer.slot === 'gm'
          ? offer
          : {
              ...offer,
              refusal: firstOf(!owns(seat, offer) && NOT_YOURS, offer.refusal, whyNoMode(seat, offer), waiting),
            },
      );
  }
}

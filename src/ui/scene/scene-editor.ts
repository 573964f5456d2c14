import { computed, effect, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { randomId } from '../../client/connection/random-id';
import type { GmBoard } from '../../client/gm-board';
import { type Guesses, guessesFor } from '../../client/script/guesses';
import { effectOf, triggerOf } from '../../client/script/rewording';
import { groupOfExactly, type ThingKind, thingAt } from '../../client/script/things';
import { type PartKind, type ScriptParts, ScriptWriter } from '../../client/script/writer';
import type { Reference } from '../../engine/store/script/references';
import type { Group } from '../../engine/store/script/who';

export const TABS = ['Script', 'Map', 'Notes'] as const;

/** What the GM is doing in the Scene panel. It outlasts the panel, which gives way to units and tools. */
export class SceneEditor {
  readonly tab = signal<(typeof TABS)[number]>('Script');
  readonly writer: ScriptWriter;
  /** The id of a sentence that should take the focus. */
  readonly wanted = signal<string | null>(null);
  /** The id of an area that was just drawn for a sentence. */
  readonly unnamed = signal<string | null>(null);
  /** The road's dialog that is open. A new tile's card must not take an unsaved edit away with the panel. */
  readonly roadDialog = signal<'tables' | 'next' | null>(null);
  /** The ids of the areas, in the order that this screen first saw them. */
  private areas: string[] = [];
  /** What stays lit while the map is being picked from. */
  private litAnyway: Reference[] = [];
  /** What the GM last asked for. It holds until they select something. */
  private readonly asked = signal<boolean | null>(null);

  readonly isOpen = computed(() => {
    const { link, selection } = this.board;
    if (link.roomStatus.replaying) return false;
    const isFree = !selection.unit.value && !selection.solid.value && !selection.edited.value;
    return this.asked.value ?? (isFree && link.roomStatus.backstage !== null);
  });

  constructor(readonly board: GmBoard) {
    const { link, selection } = board;
    this.writer = new ScriptWriter(link);
    effect(() => {
      const now = link.view.all('area').map(({ id }) => id);
      this.areas = [...new Set([...this.areas.filter((id) => now.includes(id)), ...now])];
    });
    const subject = computed(() =>
      [
        link.view.game.encounter,
        link.view.fight.on,
        selection.picked,
        selection.solid.value?.id,
        selection.edited.value?.id,
        selection.chosen.value?.id,
      ].join(' '),
    );
    effect(() => {
      subject.value;
      this.asked.value = null;
    });
  }

  open(): void {
    if (this.board.toolName.value === 'edit') this.board.pick('drive');
    this.board.selection.choose(null);
    this.asked.value = true;
  }

  close(): void {
    this.asked.value = false;
  }

  /** Escape puts away a panel that was asked for, unless a tool has a use for it. */
  actionFor({ key }: KeyboardEvent): (() => void) | undefined {
    const isIdle = ['drive', 'place'].includes(this.board.toolName.value) && !this.board.pointers.gripping;
    if (key !== 'Escape' || !this.asked.value || !isIdle) return undefined;
    return () => {
      this.asked.value = null;
    };
  }

  get guesses(): Guesses {
    const { link, selection } = this.board;
    return guessesFor(link.view, this.writer.script.peek(), selection.picked, this.areas);
  }

  /** Adds a copy under a new id, and gives it the focus. */
  add<Kind extends PartKind>(kind: Kind, part: ScriptParts[Kind]): void {
    const id = randomId();
    void this.writer.put(kind, { ...part, id });
    this.wanted.value = id;
  }

  newGroup(units: readonly string[], wished?: string): Group {
    const names = this.writer.script.peek().groups.map(({ name }) => name);
    let number = names.length + 1;
    while (names.includes(`Group ${number}`)) number++;
    const name = wished && !names.includes(wished) ? wished : `Group ${number}`;
    return { id: randomId(), name, units: [...units] };
  }

  /** Writes the event that reveals these hidden units with a line, and their group if they have none. */
  async addWave(units: readonly string[]): Promise<void> {
    const known = groupOfExactly(this.board.link.view, this.writer.script.peek().groups, units);
    const group = known ?? this.newGroup(units, 'Second wave');
    // Until the server has the group, its name would be the first blank to fill in.
    if (!known && (await this.writer.put('group', group)) !== null) return;
    const guesses: Guesses = { ...this.guesses, waiting: { kind: 'group', id: group.id } };
    const isOnMap = units.every((id) => this.board.link.view.get('unit', id)?.present);
    const when = triggerOf('round', guesses);
    const effects = [effectOf(isOnMap ? 'reveal' : 'bring-on', guesses, when), effectOf('say', guesses, when)];
    this.add('event', { id: '', when, effects, repeats: false });
  }

  light(thing: Reference | undefined): void {
    this.board.lit.value = [...this.litAnyway, ...(thing ? [thing] : [])];
  }

  /** Lends the map's taps to a drop-down, until the function that it gives is called. */
  pickOnMap(kinds: readonly ThingKind[], choose: (thing: Reference) => void, lit?: Reference): () => void {
    const { board } = this;
    this.litAnyway = lit ? [lit] : [];
    board.picker = {
      grab: () => null,
      hover: (point) => this.light(thingAt(board, kinds, point)),
      tap: (point) => {
        const thing = thingAt(board, kinds, point);
        if (thing) choose(thing);
      },
    };
    const { picker } = board;
    return () => {
      if (board.picker !== picker) return;
      board.picker = null;
      this.litAnyway = [];
    };
  }

  async drawArea(onDrawn: (id: string) => unknown): Promise<void> {
    const id = await this.board.drawArea();
    if (id === null) return;
    onDrawn(id);
    this.unnamed.value = id;
  }
}

export const SceneEditing = createContext<SceneEditor | null>(null);

export const useEditor = (): SceneEditor => useContext(SceneEditing) as SceneEditor;

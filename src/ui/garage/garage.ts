import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Ruleset, ShippedGame } from '../../engine/contract/ruleset';
import type { NamedGame } from '../../engine/store/named-game';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { numbered } from '../../engine/visibility/names';
import type { Edit } from '../../protocol/edits';
import type { DesignVersion, SavedDesign } from '../../protocol/files';
import type { GarageContents, SavedGame } from '../../protocol/games';
import type { SavedRoad } from '../../protocol/roads';
import type { KeptRoad } from '../../road-tiles/kept-road';
import type { Design } from '../../world/unit';
import { download } from '../files/download';
import { FormState, hasUnsavedEdits } from '../forms/draft';
import { post } from '../home/post';
import { upload } from '../prep/upload';

export const designIn = ({ name, art, sheet }: Design): Design => ({ name, art, sheet });

/** What this page last heard of the garage. It changes only once the server has saved the change. */
const designs = signal<readonly SavedDesign[]>([]);
const games = signal<readonly SavedGame[]>([]);
const roads = signal<readonly SavedRoad[]>([]);
let lastCall: Promise<unknown> = Promise.resolve();

/** One call at a time, so that each builds on the one before. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = lastCall.then(work);
  lastCall = result;
  return result;
}

function noted(reply: SavedDesign | Refusal): SavedDesign | Refusal {
  if ('refused' in reply) return reply;
  designs.value = [...designs.value.filter(({ id }) => id !== reply.id), reply];
  return reply;
}

const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, undefined, { numeric: true });

/** A game that a table can start from or take up, by its `id`. */
export interface GameChoice extends ShippedGame {
  isShipped: boolean;
}

/** The line under a design's name. */
export const noteOn = (design: SavedDesign, describe: (design: Design) => string): string =>
  hasUnsavedEdits(design.id) ? 'Has changes that are not saved' : describe(design);

/** The host's garage, opened with the host's key or a GM's. */
export class Garage {
  /** Why it could not be read. */
  readonly trouble = signal<string | null>(null);

  constructor(readonly key: string | null) {}

  find(id: string | null): SavedDesign | undefined {
    return designs.value.find((each) => each.id === id);
  }

  /** Those of one game, or else those that belong to none. */
  kept(ruleset: string, game?: string): SavedDesign[] {
    return designs.value.filter((each) => each.ruleset === ruleset && each.game === game && !each.deleted).sort(byName);
  }

  deleted(ruleset: string, game?: string): SavedDesign[] {
    return designs.value.filter((each) => each.ruleset === ruleset && each.game === game && each.deleted);
  }

  /** The host's own, and then the ready-made. */
  games(ruleset: Ruleset): GameChoice[] {
    const own = games.value.filter((each) => each.ruleset === ruleset.id && !each.deleted).sort(byName);
    const described = own.map(({ id, name, house }): GameChoice => {
      const designs = this.kept(ruleset.id, id).map(designIn);
      const description = designs.map((design) => design.name).join(', ') || 'No vehicles yet';
      return { id, name, house, designs, description, isShipped: false };
    });
    return [...described, ...(ruleset.games ?? []).map((game) => ({ ...game, isShipped: true }))];
  }

  deletedGames(ruleset: string): SavedGame[] {
    return games.value.filter((each) => each.ruleset === ruleset && each.deleted);
  }

  /** A call that may change a game's designs too, after which the garage is read afresh. */
  onGames(verb: 'save' | 'copy' | 'edit' | 'delete', body: object): Promise<SavedGame | Refusal> {
    return this.thenRead(() => post<SavedGame>(`/api/garage/games/${verb}`, body, this.key));
  }

  roads(): SavedRoad[] {
    return roads.value.filter(({ deleted }) => !deleted).sort(byName);
  }

  deletedRoads(): SavedRoad[] {
    return roads.value.filter(({ deleted }) => deleted);
  }

  /** With an `id`, it takes the place of that road. */
  saveRoad(road: KeptRoad, id?: string): Promise<SavedRoad | Refusal> {
    return this.thenRead(() => post<SavedRoad>('/api/garage/roads/save', { id, road }, this.key));
  }

  setRoadDeleted(id: string, deleted: boolean): Promise<object> {
    return this.thenRead(() => post<object>('/api/garage/roads/delete', { id, deleted }, this.key));
  }

  exportRoad({ id, name }: SavedRoad): Promise<Blob | Refusal> {
    return inTurn(() => download('/api/garage/roads/export', { id }, this.key, `${name}.road.json`));
  }

  /** Its designs are sent one by one, since together they may be more than a message holds. */
  async addGame(ruleset: string, { name, house, designs }: NamedGame): Promise<SavedGame | Refusal> {
    const game = await this.onGames('save', { ruleset, name, house });
    if ('refused' in game) return game;
    for (const design of designs) {
      const reply = await this.add(ruleset, design, game.id);
      if ('refused' in reply) return refuse(`${game.name} was saved only as far as ${design.name}. ${reply.refused}`);
    }
    return game;
  }

  /** For work on a stored game, which must not leave out what the forms of its designs show. */
  async whenGameSaved<Result>(ruleset: Ruleset, game: string, work: () => Promise<Result>): Promise<Result | Refusal> {
    for (const design of this.kept(ruleset.id, game)) {
      const saved = await this.draftOf(design, ruleset).whenSaved(async (stored) => stored);
      if ('refused' in saved) return saved;
    }
    return work();
  }

  exportGame({ id, name }: GameChoice): Promise<Blob | Refusal> {
    return inTurn(() => download('/api/garage/games/export', { id }, this.key, `${name}.game.json`));
  }

  load(): Promise<void> {
    return inTurn(() => this.read());
  }

  /** It is given a number if its name is taken. */
  add(ruleset: string, design: Design, game?: string): Promise<SavedDesign | Refusal> {
    return inTurn(async () => {
      const taken = new Set(this.kept(ruleset, game).map(({ name }) => name));
      const name = numbered(design.name, taken);
      return noted(
        await post<SavedDesign>('/api/garage/save', { ruleset, game, design: { ...designIn(design), name } }, this.key),
      );
    });
  }

  /** The server makes the edits to the design as it has it, so that what another screen has saved is kept. */
  edit(id: string, edits: readonly Edit[]): Promise<SavedDesign | Refusal> {
    return inTurn(async () => noted(await post<SavedDesign>('/api/garage/edit', { id, edits }, this.key)));
  }

  versionsOf(id: string): Promise<{ versions: DesignVersion[] } | Refusal> {
    return inTurn(() => post<{ versions: DesignVersion[] }>('/api/garage/versions', { id }, this.key));
  }

  /** What it replaces becomes an earlier version in its turn. */
  bringBack(id: string, version: string): Promise<SavedDesign | Refusal> {
    return inTurn(async () => noted(await post<SavedDesign>('/api/garage/bring-back', { id, version }, this.key)));
  }

  draftOf(design: SavedDesign, { sheetSchema }: Ruleset): FormState {
    return new FormState({
      key: design.id,
      sheetSchema,
      read: () => this.find(design.id) ?? design,
      store: async (edits) => {
        const reply = await this.edit(design.id, edits);
        return 'refused' in reply ? reply.refused : null;
      },
    });
  }

  async setDeleted(id: string, deleted: boolean): Promise<object> {
    const reply = await inTurn(() => post<object>('/api/garage/delete', { id, deleted }, this.key));
    await this.load();
    return reply;
  }

  export(id: string, name: string): Promise<Blob | Refusal> {
    return inTurn(() => download('/api/garage/export', { id }, this.key, `${name}.hexroad.json`));
  }

  import(file: File): Promise<SavedDesign | SavedGame | SavedRoad | Refusal> {
    return this.thenRead(() =>
      upload<SavedDesign | SavedGame | SavedRoad>('/api/garage/import', file, { key: this.key }),
    );
  }

  private thenRead<Reply>(call: () => Promise<Reply>): Promise<Reply> {
    return inTurn(async () => {
      const reply = await call();
      await this.read();
      return reply;
    });
  }

  private async read(): Promise<void> {
    const reply = await post<GarageContents>('/api/garage', {}, this.key);
    this.trouble.value = 'refused' in reply ? reply.refused : null;
    if ('refused' in reply) return;
    designs.value = reply.designs;
    games.value = reply.games;
    roads.value = reply.roads;
  }
}

/** It is read afresh each time that it is shown or its window is returned to, since another table may have changed it. */
export function useGarage(key: string | null): Garage {
  const garage = useMemo(() => new Garage(key), [key]);
  useEffect(() => {
    const load = (): void => void garage.load();
    load();
    addEventListener('focus', load);
    return () => removeEventListener('focus', load);
  }, [garage]);
  return garage;
}

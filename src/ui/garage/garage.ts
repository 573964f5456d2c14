import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { numbered } from '../../engine/arrange';
import { type Refusal, refuse } from '../../engine/command';
import type { Parked } from '../../protocol/files';
import type { Design } from '../../world/unit';
import { download } from '../files/download';
import { post } from '../home/post';
import { upload } from '../prep/upload';

export const designIn = ({ name, art, sheet }: Design): Design => ({ name, art, sheet });

/** What this page last heard of the garage. It changes only once the server has saved the change. */
const designs = signal<readonly Parked[]>([]);
let lastCall: Promise<unknown> = Promise.resolve();

/** One call at a time, so that each builds on the one before. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = lastCall.then(work);
  lastCall = result;
  return result;
}

function noted(reply: Parked | Refusal): Parked | Refusal {
  if ('refused' in reply) return reply;
  designs.value = [...designs.value.filter(({ id }) => id !== reply.id), reply];
  return reply;
}

/** The host's garage, opened with the host's key or a GM's. */
export class Garage {
  /** Why it could not be read. */
  readonly trouble = signal<string | null>(null);

  constructor(readonly key: string | null) {}

  find(id: string | null): Parked | undefined {
    return designs.value.find((each) => each.id === id);
  }

  kept(ruleset: string): Parked[] {
    const kept = designs.value.filter((each) => each.ruleset === ruleset && !each.deleted);
    return kept.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  }

  deleted(ruleset: string): Parked[] {
    return designs.value.filter((each) => each.ruleset === ruleset && each.deleted);
  }

  load(): Promise<void> {
    return inTurn(() => this.read());
  }

  /** It is given a number if its name is taken. */
  add(ruleset: string, design: Design): Promise<Parked | Refusal> {
    return inTurn(() => {
      const taken = new Set(this.kept(ruleset).map(({ name }) => name));
      const name = numbered(design.name, taken);
      return this.save({ ruleset, design: { ...designIn(design), name } });
    });
  }

  /** `changesTo` is given the design as the server has it now, so that what another screen has saved is kept. */
  change(id: string, changesTo: (design: Design) => Partial<Design>): Promise<Parked | Refusal> {
    return inTurn(async () => {
      await this.read();
      const old = this.find(id);
      if (!old) return refuse('That design is no longer in the garage.');
      return this.save({ id, ruleset: old.ruleset, design: { ...designIn(old), ...changesTo(old) } });
    });
  }

  async setDeleted(id: string, deleted: boolean): Promise<object> {
    const reply = await inTurn(() => post<object>('/api/garage/delete', { id, deleted }, this.key));
    await this.load();
    return reply;
  }

  export({ id, name }: Parked): Promise<Blob | Refusal> {
    return inTurn(() => download('/api/garage/export', { id }, this.key, `${name}.hexroad.json`));
  }

  import(file: File): Promise<Parked | Refusal> {
    return inTurn(async () => noted(await upload<Parked>('/api/garage/import', file, { key: this.key })));
  }

  private async read(): Promise<void> {
    const reply = await post<{ designs: Parked[] }>('/api/garage', {}, this.key);
    this.trouble.value = 'refused' in reply ? reply.refused : null;
    if ('designs' in reply) designs.value = reply.designs;
  }

  private async save(body: object): Promise<Parked | Refusal> {
    return noted(await post<Parked>('/api/garage/save', body, this.key));
  }
}

/** It is read afresh each time that it is shown, since another table may have changed it. */
export function useGarage(key: string | null): Garage {
  const garage = useMemo(() => new Garage(key), [key]);
  useEffect(() => void garage.load(), [garage]);
  return garage;
}

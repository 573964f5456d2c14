import type { Room } from './room';

/** A claim on a room, which keeps it in memory. Releasing it twice does no harm. */
export interface Lease {
  room: Room;
  release(): void;
}

interface Held {
  opening: Promise<Room>;
  room?: Room;
  leases: Set<object>;
}

/** The rooms that are in memory, one at most for a table. */
export class Rooms {
  private readonly held = new Map<string, Held>();

  constructor(private readonly open: (table: string) => Promise<Room>) {}

  get all(): Room[] {
    return [...this.held.values()].flatMap(({ room }) => room ?? []);
  }

  inMemory(table: string): Room | undefined {
    return this.held.get(table)?.room;
  }

  async lease(table: string): Promise<Lease> {
    const held = this.held.get(table) ?? { opening: this.open(table), leases: new Set() };
    const lease = {};
    this.held.set(table, held);
    held.leases.add(lease);
    const release = (): void => {
      held.leases.delete(lease);
      if (held.leases.size === 0 && this.held.get(table) === held) this.close(table);
    };
    try {
      held.room = await held.opening;
    } catch (error) {
      release();
      throw error;
    }
    // It was closed as it loaded, so what it read may be out of date.
    return this.held.get(table) === held ? { room: held.room, release } : this.lease(table);
  }

  close(table: string): void {
    const room = this.inMemory(table);
    this.held.delete(table);
    room?.close();
  }
}

import { type Following, followingFrom } from '../../autopilot/following';
import type { Command, CommandOf } from '../../engine/commands/command';
import { snapshotOf } from '../../engine/commands/encounters/rewind';
import type { Moment } from '../../engine/commands/moment';
import type { Sender } from '../../engine/commands/sender';
import type { Table, Way } from '../../engine/commands/table';
import type { Put } from '../../engine/store/records';
import { type Refusal, refuse } from '../../engine/store/refusal';
import type { EncounterChange } from '../../protocol/encounters';
import { DONE, type Reply } from '../../protocol/messages';
import { type Campaign, idOf, type Updates } from '../campaign/campaign';
import { addEncounter, copyOf, listingChanges, NO_ENCOUNTER } from '../campaign/encounter-list';
import { goingBack, onTableAt } from '../campaign/going-back';
import { groundOf, showing } from '../campaign/show';
import { makeStep, targetOf, travel } from '../campaign/steps';
import { checkpointOf } from '../storage/checkpoints';
import { listEncounters, listingOf } from '../storage/encounters';
import { putRecords } from '../storage/records';
import type { Audience } from './audience';
import type { Connection } from './connection';
import { IN_A_REPLAY } from './replay-service';

/** What the service needs of its room. */
interface Host {
  /** The GM, with a new command id. */
  asGm(): Sender;
  /** Tells the screens. `wentBack` is for a step that the autopilot must not at once repeat. */
  announce(updates: Updates, wentBack?: boolean): void;
}

/** Carries out what the GM asks of the encounters as a whole. Each request waits for those before it. */
export class EncounterService {
  constructor(
    private readonly campaign: Campaign,
    private readonly audience: Audience,
    private readonly host: Host,
  ) {}

  /** Takes one screen backstage, or with null, to the table. */
  visit(connection: Connection, encounter: string | null): Promise<Reply> {
    return this.withEncounter(encounter, (table) => {
      this.audience.move(connection, table);
      this.host.announce(new Map());
      return DONE;
    });
  }

  show(sender: Sender, command: CommandOf<'show'>, meantFor?: Moment): Promise<Reply> {
    const { campaign } = this;
    return this.withEncounter(command.encounter, async (target) => {
      const ground = await groundOf(target);
      if (target.hasApplied(sender.seat, sender.id)) return DONE;
      if (target === campaign.table) return refuse(`${target.state.scene.name} is on the table already.`);
      // It may be sent from the table, or from the encounter itself.
      const from = meantFor?.encounter === command.encounter ? target : campaign.table;
      const stale = this.whyNot(from, sender, command, meantFor);
      return stale ?? this.finish(makeStep(campaign, sender, showing(campaign, target, command, ground)));
    });
  }

  /** Undoes or redoes a step that reaches several encounters. */
  travel(sender: Sender, way: Way, meantFor?: Moment): Promise<Reply> {
    const { campaign } = this;
    // Whoever sent it, it is meant for the step that is next now, and not for one that is made while it waits.
    const moment = meantFor ?? { encounter: '', turn: '', step: campaign.table.undoSteps()[way]?.command };
    return campaign.inTurn(async () => {
      const target = await campaign.load(targetOf(campaign, way));
      if (target.hasApplied(sender.seat, sender.id)) return DONE;
      const stale = this.whyNot(campaign.table, sender, { type: way }, moment);
      return stale ?? this.finish(travel(campaign, sender, way, target), way === 'undo');
    });
  }

  goBack(checkpointId: string): Promise<Reply> {
    const { campaign } = this;
    const find = () => checkpointOf(campaign.database, campaign.id, checkpointId);
    return campaign.inTurn(async () => {
      const checkpoint = find();
      const target = checkpoint && (await campaign.load(onTableAt(campaign, checkpoint)));
      if (!checkpoint || !target || !find()) return refuse('This table has no such checkpoint.');
      if (this.audience.replay) return IN_A_REPLAY;
      return this.finish(makeStep(campaign, this.host.asGm(), goingBack(campaign, target, checkpoint)), true);
    });
  }

  async change(change: EncounterChange): Promise<Reply> {
    const { campaign } = this;
    const { database, id } = campaign;
    for (const field of ['name', 'playersName'] as const) {
      const value = change[field];
      const reply = value === undefined ? DONE : await this.editScene(change.id, field, value);
      if ('refused' in reply) return reply;
    }
    return campaign.inTurn(async () => {
      const changes = listingChanges(listEncounters(database, id), change);
      if ('refused' in changes) return changes;
      database.write(() => {
        for (const [holder, puts] of changes) putRecords(database, campaign.addressOf(holder), puts);
      });
      return this.finish(campaign.take(changes));
    });
  }

  async duplicate(encounter: string): Promise<{ added: string } | Refusal> {
    const { database, id } = this.campaign;
    const copy = await this.withEncounter(encounter, ({ state }) => copyOf(state, listEncounters(database, id)));
    return 'refused' in copy ? copy : addEncounter(database, id, copy);
  }

  /** The encounters that one leads on to, for trial runs. */
  async following(encounter: string): Promise<{ following: Following }> {
    const read = async (id: string): Promise<Put[] | undefined> => {
      const records = await this.withEncounter(id, ({ state }) => snapshotOf(state));
      return 'refused' in records ? undefined : records;
    };
    return { following: await followingFrom((await read(encounter)) ?? [], read) };
  }

  /** Works on an encounter in the list, wherever it is. Null is the one on the table. */
  withEncounter<Result>(
    encounter: string | null,
    work: (table: Table) => Result | Promise<Result>,
  ): Promise<Result | Refusal> {
    const { campaign } = this;
    return campaign.inTurn(async () => {
      const id = encounter ?? idOf(campaign.table);
      const listing = listingOf(campaign.database, campaign.addressOf(id));
      return listing && !listing.deleted ? await work(await campaign.load(id)) : NO_ENCOUNTER;
    });
  }

  /** A name is part of the scene, so this is a step in whichever history has the encounter. */
  private editScene(encounter: string, field: string, value: string): Promise<Reply> {
    return this.withEncounter(encounter, (table) => {
      if (this.audience.replay && !table.isBackstage) return IN_A_REPLAY;
      const { seat, seats, id } = this.host.asGm();
      const applied = table.execute(seat, seats, id, {
        type: 'edit',
        subject: { kind: 'scene' },
        path: [field],
        value,
      });
      return this.finish('refused' in applied ? applied : new Map([[table, applied]]));
    });
  }

  private whyNot(from: Table, { seat }: Sender, command: Command, meantFor?: Moment): Refusal | null {
    if (this.audience.replay) return IN_A_REPLAY;
    const stale = meantFor && from.whyStale(seat, command, meantFor);
    return stale ? refuse(stale) : null;
  }

  private finish(updates: Updates | Refusal, wentBack = false): Reply {
    if ('refused' in updates) return updates;
    this.host.announce(updates, wentBack);
    return DONE;
  }
}

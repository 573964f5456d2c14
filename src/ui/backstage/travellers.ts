import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { Refusal } from '../../engine/store/refusal';
import { type Reader, Transaction } from '../../engine/store/state';
import type { UnitsOnTable } from '../../protocol/encounters';
import type { Look } from '../../render/unit-art';
import { lookOf } from '../../render/units/damage';
import { belongsToPlayers, type Sides } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { post } from '../home/post';

/** Play goes on while the GM chooses. */
const REFRESH_MS = 2000;

/** A unit on the table, which could come along. */
export interface Candidate {
  unit: Unit;
  look: Look;
  /** Its condition, and anything else that bears on the choice. */
  state: string;
  ticked: boolean;
}

export interface Travellers {
  /** The table has answered. */
  ready: boolean;
  error: string | null;
  isAsking: boolean;
  candidates: Candidate[];
  coming: Unit[];
  /** Those of the encounter that they come from. */
  sides: Sides;
  tick(id: string, on: boolean): void;
}

/** The GM's own ticks, by encounter and unit, so that a trial and the showing that follows it agree. */
const ticks = signal<Record<string, Record<string, boolean>>>({});

export function forgetTicks(): void {
  ticks.value = {};
}

/** `view` is the encounter that they would come to. Unless `chosen` says otherwise, the party comes, but for its wrecks. */
export function candidatesOf(
  view: Reader,
  ruleset: Ruleset,
  units: readonly Unit[],
  chosen: Record<string, boolean> = {},
): Candidate[] {
  const withThem = new Transaction(view);
  for (const unit of units) withThem.put('unit', unit, unit.id);
  return units.map((unit) => {
    const card = ruleset.card(withThem, unit);
    const {
      wrecked,
      condition,
      tracks: [main],
    } = card;
    const here = view.get('unit', unit.id);
    const state = [
      condition,
      !wrecked && main?.left && main.left.value < main.left.of && `${main.left.value} of ${main.left.of} left`,
      !unit.present && 'off the map',
      unit.hidden && 'hidden',
      here && (here.away ? 'was here before' : 'would replace its copy here'),
    ];
    const ticked = chosen[unit.id] ?? (belongsToPlayers(unit) && !wrecked);
    return { unit, look: lookOf(ruleset, unit, card), state: state.filter(Boolean).join(' · '), ticked };
  });
}

const unitsOnTable = ({ key }: Session): Promise<UnitsOnTable | Refusal> => post('/api/table/units', {}, key);

/** Who would come along as things stand, with the sides that they are on. */
export async function fetchTravellers(
  session: Session,
  ruleset: Ruleset,
): Promise<{ travellers: Unit[]; sides: Sides } | Refusal> {
  const reply = await unitsOnTable(session);
  if ('refused' in reply) return reply;
  const { view } = session;
  const candidates = candidatesOf(view, ruleset, reply.units, ticks.value[view.game.encounter]);
  return { travellers: candidates.flatMap(({ unit, ticked }) => (ticked ? unit : [])), sides: reply.sides };
}

/** Who would come along to the encounter that is open backstage. At the table, nobody. */
export function useTravellers(session: Session, ruleset: Ruleset): Travellers {
  const [table, setTable] = useState<UnitsOnTable | null>(null);
  const [error, setError] = useState<string | null>(null);
  const { view } = session;
  const { encounter } = view.game;
  const isBackstage = session.roomStatus.backstage !== null;
  useEffect(() => {
    if (!isBackstage) return;
    const ask = async (): Promise<void> => {
      const reply = await unitsOnTable(session);
      setError('refused' in reply ? reply.refused : null);
      if (!('refused' in reply)) setTable(reply);
    };
    void ask();
    const timer = setInterval(ask, REFRESH_MS);
    return () => clearInterval(timer);
  }, [session, isBackstage]);
  const candidates = candidatesOf(view, ruleset, table?.units ?? [], ticks.value[encounter]);
  return {
    ready: table !== null,
    error,
    isAsking: table?.isAsking ?? false,
    candidates,
    coming: candidates.flatMap(({ unit, ticked }) => (ticked ? unit : [])),
    sides: table?.sides ?? [],
    tick(id, on) {
      ticks.value = { ...ticks.value, [encounter]: { ...ticks.value[encounter], [id]: on } };
    },
  };
}

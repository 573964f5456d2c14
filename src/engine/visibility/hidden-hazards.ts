import type { Tile } from '../../road-tiles/tile';
import type { Feature, FeatureOf } from '../../world/feature';
import { sharesPlayersSight } from '../../world/sides';
import type { Unit } from '../../world/unit';
import type { Kind, Records } from '../store/records';
import { isOpen, isOutsider, type Seat, TABLE_SEAT } from '../store/seat';
import { type Reader, Transaction } from '../store/state';
import { isExplored } from './explored';

export const canBeHidden = (feature: Feature): feature is FeatureOf<'hazard' | 'screen'> =>
  feature.kind === 'hazard' || feature.kind === 'screen';

/** A hidden hazard is known to the side that dropped it. One that the GM drew is known to the GM's sides. */
export function knowsOf(seat: Seat, feature: Feature): boolean {
  if (!canBeHidden(feature) || !feature.hidden || seat.role === 'gm') return true;
  const side = feature.droppedBy;
  if (side === undefined) return isOutsider(seat);
  return isOutsider(seat) ? side === seat.side : sharesPlayersSight({ side });
}

// A feed tells a change by identity, so the players' part of each tile is made once.
const playersParts = new WeakMap<Tile, Tile>();

export function knownPartOf(seat: Seat, tile: Tile | null): Tile | null {
  if (!tile || tile.features.every((feature) => knowsOf(seat, feature))) return tile;
  const part = { ...tile, features: tile.features.filter((feature) => knowsOf(seat, feature)) };
  if (isOutsider(seat)) return part;
  if (!playersParts.has(tile)) playersParts.set(tile, part);
  return playersParts.get(tile) ?? null;
}

/** A tile is only judged when it is asked for, so that no cost grows with the road. */
class KnownRoad extends Transaction {
  private readonly tiles = new Map<string, Tile | null>();

  constructor(
    state: Reader,
    private readonly seat: Seat,
  ) {
    super(state);
  }

  override get<K extends Kind>(kind: K, id?: string): Records[K] | undefined {
    if (kind !== 'tile' || id === undefined) return super.get(kind, id);
    if (!this.tiles.has(id)) this.tiles.set(id, knownPartOf(this.seat, super.get('tile', id) ?? null));
    return (this.tiles.get(id) ?? undefined) as Records[K] | undefined;
  }

  override entries<K extends Kind>(kind: K): ReadonlyMap<string, Records[K] | null> {
    if (kind !== 'tile') return super.entries(kind);
    return new Map([...super.entries(kind).keys()].map((id) => [id, this.get(kind, id) ?? null]));
  }

  override all<K extends Kind>(kind: K): readonly Records[K][] {
    if (kind !== 'tile') return super.all(kind);
    return super.all('tile').map((tile) => knownPartOf(this.seat, tile)) as Records[K][];
  }
}

export function withoutUnknownHazards(state: Reader, seat: Seat): Reader {
  if (seat.role === 'gm') return state;
  if (state.scene.route) return new KnownRoad(state, seat);
  const unknown = [...state.featuresOf('hazard'), ...state.featuresOf('screen')].filter((each) => !knowsOf(seat, each));
  if (unknown.length === 0) return state;
  const view = new Transaction(state);
  for (const { id } of unknown) view.put('feature', null, id);
  return view;
}

/** Whether a plan takes account of a hazard that its view holds. The GM plans the party's on what the players know. */
export const isShownToPlanner = (view: Reader, unit: Unit, hazard: Feature): boolean =>
  !isOpen(unit) || (knowsOf(TABLE_SEAT, hazard) && isExplored(view, hazard));

import { type Game, type Listing, ONLY, TABLE } from '../../engine/store/records';
import type { EncounterSummary } from '../../protocol/encounters';
import type { Database } from './database';
import type { Queries } from './queries';
import { type Address, putRecords, recordsOfKind } from './records';

export const gameOf = (queries: Queries, table: string): Game =>
  recordsOfKind(queries, { table, holder: TABLE }, 'game')[0]?.after as Game;

export const listingOf = (queries: Queries, address: Address): Listing | undefined =>
  recordsOfKind(queries, address, 'listing')[0]?.after as Listing | undefined;

export function putListing(database: Database, address: Address, listing: Listing): void {
  putRecords(database, address, [{ kind: 'listing', id: ONLY, after: listing }]);
}

const SUMMARIES = `
  SELECT listing.holder AS id, listing.record AS listing, scene.record ->> 'name' AS name,
    coalesce(scene.record ->> 'playersName', '') AS playersName, scene.record -> 'route' IS NOT NULL AS road,
    iif(fight.record ->> 'on', fight.record ->> 'round', 0) AS round
  FROM records AS listing INDEXED BY listings
  CROSS JOIN records AS scene ON (scene.table_id, scene.holder, scene.kind) = (?1, listing.holder, 'scene')
  CROSS JOIN records AS fight ON (fight.table_id, fight.holder, fight.kind) = (?1, listing.holder, 'fight')
  WHERE listing.table_id = ?1 AND listing.kind = 'listing'`;

/** In the GM's order, with the deleted ones. */
export function listEncounters(queries: Queries, table: string): EncounterSummary[] {
  const onTable = gameOf(queries, table).encounter;
  type Row = Pick<EncounterSummary, 'id' | 'name' | 'playersName' | 'round'> & { listing: string; road: number };
  return queries
    .all<Row>(SUMMARIES, [table])
    .map(
      ({ listing, road, ...row }): EncounterSummary => ({
        ...row,
        ...(road && { isRoad: true }),
        ...(JSON.parse(listing) as Listing),
        onTable: row.id === onTable,
      }),
    )
    .sort((a, b) => a.number - b.number);
}

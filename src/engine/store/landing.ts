import type { Facing } from '../../world/facing';

/** What a sheet cannot show of a hit that has been resolved. The open log must tell as much, unless it is `secret`. */
export interface Landing {
  /** The side that it struck. Leave it out where that would point to someone unseen. */
  facing?: Facing | undefined;
  /** Armour stopped it. */
  harmless?: boolean;
  /** The label of the track that it came off, if that is not the first. */
  track?: string | undefined;
  /** Two or three words, for when the unit's card gains nothing to tell. */
  words?: string | undefined;
  /** The log gives players the number, even if the unit's own are hidden. */
  open?: boolean;
  /** Only those who know the unit's sheet learn of it. */
  secret?: boolean;
}

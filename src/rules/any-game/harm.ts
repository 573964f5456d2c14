import * as kit from '../kit';
import { canAct, type Sheet } from './sheet';
import type { Play } from './task';

export const armourOn = (sheet: Sheet, facing: kit.Facing): number =>
  (sheet.kind === 'vehicle' ? sheet.facings?.[facing] : undefined) ?? sheet.armour;

/** Ruling: harm that is meant for a track which the unit lacks goes to its first. */
export const trackOf = ({ tracks }: Sheet, name?: string): Sheet['tracks'][number] =>
  kit.named(tracks, name) ?? (tracks[0] as Sheet['tracks'][number]);

/** With `unseen`, the players must not learn where it came from. */
type Blow = kit.HarmToRule & { ignoresArmour?: boolean; unseen?: boolean };

/** Takes `terms`, less armour, off a track. `open` says that the terms are no secret. */
export function harm(play: Play, blow: Blow, terms: kit.Term[], open = true): void {
  const before = play.unit(blow.unit);
  const armour = { label: 'armour', value: 0 - armourOn(before.sheet, blow.facing), subtracted: true };
  const sum = kit.damageSum(blow.ignoresArmour || armour.value === 0 ? terms : [...terms, armour]);
  const amount = sum.total.value;
  const unit = play.update(blow.unit, ({ sheet }) => {
    const track = trackOf(sheet, blow.track);
    track.lost = Math.min(track.max, track.lost + amount);
  });
  const [out, shown] = [canAct(before) && !canAct(unit), kit.showsNumbers(unit)];
  const track = trackOf(unit.sheet, blow.track);
  const harmless = amount === 0;
  play.land(unit.id, { facing: blow.unseen ? undefined : blow.facing, harmless, track: track.name });
  if (track !== unit.sheet.tracks[0]) play.land(unit.id, { harmless, words: track.name, secret: true });
  const tone = amount > 0 ? 'harm' : 'plain';
  const exact = amount > 0 ? `−${amount} ${track.name}${out ? ', and out' : ''}` : 'No harm';
  play.log({
    says: [kit.nameOf(unit), ` is struck by ${blow.cause}`],
    verdict: { text: shown || amount === 0 ? exact : out ? 'Out' : 'Harmed', tone },
    gmVerdict: { text: exact, tone },
    sums: [{ ...sum, gmOnly: !shown || !open }],
  });
}

export const HARM_VERBS: kit.Handlers<Play, Extract<kit.Verb, { kind: 'damage' | 'heal' }> & { unit: string }> = {
  damage: (play, verb) => harm(play, verb, [{ label: 'damage', value: verb.amount }]),
  heal(play, { unit: id, amount, track: name }) {
    const unit = play.update(id, ({ sheet }) => {
      const track = trackOf(sheet, name);
      track.lost = Math.max(0, track.lost - amount);
    });
    play.log({ says: [kit.nameOf(unit), unit.sheet.kind === 'vehicle' ? ' is repaired' : ' is healed'] });
  },
};

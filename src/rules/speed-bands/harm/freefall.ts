import { nameOf, ownerOf, personAt, toward, type Unit } from '../../kit';
import { BOARDING } from '../crew/boarding';
import { blowOf, describeBlow, IGNORES_ARMOUR, rollBlow } from '../damage';
import { hasAbleOperator, rollOperate } from '../move/operator';
import type { Vehicle } from '../sheet';
import { holderOf, livingOf } from '../sheet/numbers';
import { isAble } from '../sheet/person';
import type { BandPlay, TaskOf } from '../task';
import { crash, fallingBlow, setDown, wreck } from './crash';
import { namesOf, stun, wound, woundEach } from './people';
import { scatter } from './scatter';
import { changeHarm, logHarm } from './vehicle';

const [LOW, HIGH] = [1, 2];

/** Each player is asked once, for all of their people. They fall from the band that the vehicle was in. */
function bailOut(play: BandPlay, unit: Unit<Vehicle>): number[] {
  const { id, sheet, pose } = unit;
  const able = livingOf(sheet).filter((member) => isAble(personAt(sheet, member)));
  const blow = fallingBlow(play, pose.altitude);
  const leaping = [...new Set(able.map((member) => ownerOf(sheet, member)))].flatMap((owner) => {
    const members = able.filter((member) => ownerOf(sheet, member) === owner);
    const others = members.filter((member) => member !== holderOf(sheet, 'operator'));
    const groups = { stay: [], all: members, ...(others.length > 0 && others.length < members.length && { others }) };
    const labels = { stay: 'Stay aboard', all: 'Bail out', others: 'All but the Operator' };
    const options = Object.entries(groups).map(([key, those]) => ({
      id: key,
      label: labels[key as keyof typeof labels],
      note: namesOf(unit, those),
    }));
    const detail = `Whoever bails out takes ${describeBlow(blow)}.`;
    return (
      groups[
        play.choose({
          key: `bail ${owner}`,
          unit: id,
          owner,
          title: `${unit.name} is falling`,
          detail,
          options,
          decline: 'stay',
        }) as keyof typeof groups
      ] ?? []
    );
  });
  woundEach(play, id, leaping, 'bailing out', blow);
  return leaping;
}

/** It is resolved by the altitude band that it begins in. */
export function freefall(play: BandPlay, id: string): void {
  const unit = play.unit(id, 'vehicle');
  const began = unit.pose.altitude;
  logHarm(play, unit, began === HIGH ? ' plunges to Low altitude' : ' drops out of the air', 'Freefall');
  const leaping = bailOut(play, unit);
  const heading = scatter(play, unit);
  setDown(play, id, Math.max(0, began - 1), heading);
  // They land behind it, out of the way of its crash.
  const behind = toward(play.unit(id).pose, heading + 180, unit.footprint.length / 2 + 1);
  BOARDING.getOut(play, id, leaping, { words: null, pose: { ...behind, heading, altitude: 0 } });
  changeHarm(play, id, { falling: began === HIGH });
  if (began === HIGH) {
    // The rest of a move under way was planned for another heading.
    play.update(id, 'vehicle', ({ sheet: { turn } }) => Object.assign(turn, { halted: turn.moved }));
    return;
  }
  if (began === LOW && passes(play, id, ' tries to crash-land', -30)) crashLand(play, id);
  else crash(play, id, began === LOW);
}

function passes(play: BandPlay, id: string, tries: string, modifier: number): boolean {
  const falling = [{ label: 'falling', value: modifier }];
  return hasAbleOperator(play.unit(id, 'vehicle').sheet) && rollOperate(play, id, tries.trim(), tries, falling).passed;
}

/** At the start of its next turn, a vehicle that fell from High falls again, unless its Operator catches it. */
export function pullOut(play: BandPlay, { unit: id }: TaskOf<'pull-out'>): void {
  if (play.unit(id, 'vehicle').sheet.harm.motive !== 'destroyed' && passes(play, id, ' tries to pull out', 0))
    changeHarm(play, id, { falling: false });
  else freefall(play, id);
}

function crashLand(play: BandPlay, id: string): void {
  const unit = play.unit(id, 'vehicle');
  const living = livingOf(unit.sheet);
  const rolled = rollBlow(play, unit, `${unit.name}: the crash-landing`, blowOf(2, 0, IGNORES_ARMOUR));
  const damages = wound(
    play,
    id,
    living,
    living.map(() => rolled),
    [nameOf(unit), ' crash-lands'],
  );
  stun(
    play,
    id,
    living.filter((_, index) => damages[index]),
    damages.filter(Boolean),
  );
  wreck(play, id);
}

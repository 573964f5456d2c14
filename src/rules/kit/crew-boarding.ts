import type { Play } from '../../engine/contract/play';
import { nameOf } from '../../engine/store/log';
import type { Reader } from '../../engine/store/state';
import type { Pose } from '../../geometry/pose';
import type { Scene } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { capture, figureOutOf, standOutside, takeAboard } from './boarding';
import { personAt } from './crew';

interface Sheet<Kind> {
  kind: Kind;
  crew: { name: string; owner: string | null; place?: string | null }[];
  turn: { initiative: number | null };
}

type PersonIn<Vehicle extends Sheet<'vehicle'>> = Vehicle['crew'][number];

/** What differs between rulesets when people get in and out. */
export interface BoardingRules<Vehicle extends Sheet<'vehicle'>, Pedestrian extends Sheet<'figure'>, House> {
  /** A vehicle is captured by whoever gets in while everyone aboard is down. */
  isDown(person: PersonIn<Vehicle>): boolean;
  /** A captured vehicle takes its captor's initiative, unless this is set. */
  keepsInitiative?: boolean;
  /** Asked again on the whole table, since the player may not have known what is inside. */
  whyNotBoard?(figure: Unit<Pedestrian>, vehicle: Unit<Vehicle>): string | undefined;
  /** The member who is lifted out to make room. `seat` must replace them in the crew. */
  displaced?(figure: Unit<Pedestrian>, vehicle: Unit<Vehicle>): number | undefined;
  /** Adds the figure's person to the crew, by changing `vehicle`. Any capture has already happened. */
  seat(figure: Unit<Pedestrian>, vehicle: Unit<Vehicle>, view: Reader<Vehicle | Pedestrian, House>): void;

  /** Writes down who has which post, by changing `sheet`, so that nobody shifts when someone leaves the list. */
  holdPosts?(sheet: Vehicle): void;
  /** Their sheet once they are outside. */
  onFoot(person: PersonIn<Vehicle>, vehicle: Unit<Vehicle>): Pedestrian;
  nameOnFoot?(person: PersonIn<Vehicle>, vehicle: Unit<Vehicle>): string;
  footprint(sheet: Pedestrian, scene: Scene): Unit['footprint'];
  /** Where they would like to stand. Without it, that is as near to the vehicle's centre as there is room. */
  exit?(view: Reader<Vehicle | Pedestrian, House>, figure: Unit<Pedestrian>, vehicle: Unit<Vehicle>): Pose;
  hasHadTurn(person: PersonIn<Vehicle>, vehicle: Unit<Vehicle>, view: Reader<Vehicle | Pedestrian, House>): boolean;
  /** `figure` has the pose that they wanted, which may have been taken. */
  afterExit?(play: Play<Vehicle | Pedestrian, House>, figure: Unit<Pedestrian>): void;
}

/** Getting in and out, for rules whose sheets list a crew. */
export class Boarding<Vehicle extends Sheet<'vehicle'>, Pedestrian extends Sheet<'figure'>, House> {
  constructor(private readonly rules: BoardingRules<Vehicle, Pedestrian, House>) {}

  private readonly isVehicle = (sheet: Vehicle | Pedestrian): sheet is Vehicle => sheet.kind === 'vehicle';
  private readonly isPedestrian = (sheet: Vehicle | Pedestrian): sheet is Pedestrian => sheet.kind === 'figure';

  /** Logs the attempt, and gives whether they got in. */
  getIn(play: Play<Vehicle | Pedestrian, House>, id: string, vehicleId: string): boolean {
    const [figure, vehicle] = [play.unit(id, this.isPedestrian), play.unit(vehicleId, this.isVehicle)];
    const refusal = this.rules.whyNotBoard?.(figure, vehicle);
    if (refusal) {
      play.log({ says: [nameOf(figure), ' cannot get in'], verdict: { text: refusal, tone: 'plain' } });
      return false;
    }
    play.log({ says: [nameOf(figure), ' gets into ', nameOf(vehicle)] });
    this.putAboard(play, figure, vehicleId);
    return true;
  }

  /** Getting in, with no check and no line in the log. */
  putAboard(play: Play<Vehicle | Pedestrian, House>, figure: Unit<Pedestrian>, vehicleId: string): Unit<Vehicle> {
    const { rules } = this;
    const displaced = rules.displaced?.(figure, play.unit(vehicleId, this.isVehicle));
    const before = displaced === undefined ? undefined : this.withPostsHeld(play, vehicleId);
    takeAboard(play, figure, vehicleId);
    if (before && displaced !== undefined) this.stand(play, before, personAt(before.sheet, displaced));
    return play.update(vehicleId, this.isVehicle, (vehicle) => {
      if (vehicle.sheet.crew.every(rules.isDown)) {
        capture(vehicle, figure);
        if (!rules.keepsInitiative) vehicle.sheet.turn.initiative = figure.sheet.turn.initiative;
      }
      rules.seat(figure, vehicle, play);
    });
  }

  /**
   * Stands people outside, and takes them off the crew. `words` go between each one's name and the vehicle's in the log, and
   * with null nothing is logged. `pose` overrides the rules' `exit`.
   */
  getOut(
    play: Play<Vehicle | Pedestrian, House>,
    id: string,
    members: readonly number[],
    { words = ' gets out of ', pose }: { words?: string | null; pose?: Pose } = {},
  ): void {
    if (members.length === 0) return;
    const vehicle = this.withPostsHeld(play, id);
    for (const member of members) {
      const person = personAt(vehicle.sheet, member);
      if (words !== null) play.log({ says: [nameOf(person), words, nameOf(vehicle)] });
      this.stand(play, vehicle, person, pose);
    }
    play.update(id, this.isVehicle, ({ sheet }) => {
      sheet.crew = sheet.crew.filter((_, member) => !members.includes(member));
    });
  }

  /** The unit that someone would be on foot, still at the vehicle's centre. */
  pedestrianOf(view: Reader, vehicle: Unit<Vehicle>, person: PersonIn<Vehicle>): Unit<Pedestrian> {
    const { onFoot, footprint, nameOnFoot } = this.rules;
    const sheet = onFoot(person, vehicle);
    const figure = figureOutOf(view, vehicle, person, sheet, footprint(sheet, view.scene));
    return { ...figure, name: nameOnFoot?.(person, vehicle) ?? figure.name };
  }

  private withPostsHeld(play: Play<Vehicle | Pedestrian, House>, id: string): Unit<Vehicle> {
    return play.update(id, this.isVehicle, ({ sheet }) => this.rules.holdPosts?.(sheet));
  }

  private stand(
    play: Play<Vehicle | Pedestrian, House>,
    vehicle: Unit<Vehicle>,
    person: PersonIn<Vehicle>,
    pose?: Pose,
  ): void {
    const { exit, hasHadTurn, afterExit } = this.rules;
    const inside = this.pedestrianOf(play, vehicle, person);
    const figure = { ...inside, pose: pose ?? exit?.(play, inside, vehicle) ?? inside.pose };
    standOutside(play, figure, hasHadTurn(person, vehicle, play));
    afterExit?.(play, figure);
  }
}

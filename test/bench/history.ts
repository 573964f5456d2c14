import { speedBands } from '../../src/rules/speed-bands';
import { setGear } from '../../src/rules/speed-bands/motion';
import { openingFrom, WHOLE_MAP } from '../support/large-map';
import { irregular } from '../support/universal-vtt';
import { newLobby, saveOf, sitAt } from './tables';
import { measure, type Row } from './timing';

const COMMANDS_A_TURN = 4;

/** Crossroads, with everyone at a standstill so that the fight never ends. */
function stalemate() {
  const opening = speedBands.starters[0].build();
  for (const { template } of opening.units)
    if (template.sheet.kind === 'vehicle') setGear(template.sheet, 'stationary');
  return opening;
}

/** Each command is a step of the history, and together they leave the map as it was. */
function playTurn(view, send) {
  const { id: unit, pose } = view.get('unit', view.fight.active);
  const { x, y, heading } = pose;
  send({ type: 'place', unit, at: { x, y, heading: heading + 180 } });
  send({ type: 'roll', dice: '2d10', secret: view.fight.round % 2 === 0 });
  send({ type: 'place', unit, at: { x, y, heading } });
  send({ type: 'act', unit, offer: 'end-turn', choice: { kind: 'none' } });
}

/** With `walls`, it is played in the corner of a large map that has so many. */
export function longGame(commands: number, walls = 0) {
  const opening = stalemate();
  if (walls > 0) {
    opening.scene = { ...opening.scene, width: WHOLE_MAP.right, height: WHOLE_MAP.bottom };
    opening.features = opening.features.concat(openingFrom(irregular(walls)).features);
  }
  const save = saveOf(speedBands, opening, { ownDice: false }, (state, send) => {
    for (let sent = 0; sent < commands; sent += COMMANDS_A_TURN) playTurn(state, send);
  });
  if (save.stepsDone !== commands) throw new Error(`${save.stepsDone} of ${commands} commands were kept.`);
  return save;
}

async function tableAfter(commands: number) {
  const save = longGame(commands);
  const lobby = newLobby();
  const table = await lobby.addTable(save);
  // A save does not hold the ids that make a resend apply once, but a table that was played here does.
  lobby.database.write(() => {
    for (const { seat, command } of save.parts.flatMap(({ entry }) => entry ?? []))
      lobby.database.run('INSERT INTO applied VALUES (?, ?, ?)', [table.id, seat, command]);
  });
  return () => sitAt(lobby, table);
}

export async function historyRows(): Promise<Row[]> {
  const tables = [await tableAfter(20_000), await tableAfter(2000)];
  // The last screen to leave closes the room, so each opening reads the disk again.
  const opening = await measure(...tables.map((open) => ({ run: async () => (await open()).leave() })));
  const seats = await Promise.all(tables.map((open) => open()));
  for (const { commandRoom } of seats) commandRoom({ type: 'autopilot', on: false });
  const command = await measure(
    ...seats.map(({ view, send }) => ({ run: () => playTurn(view, send), count: COMMANDS_A_TURN })),
  );
  const worse = opening.ours / opening.baseline > command.ours / command.baseline ? opening : command;
  const words = ({ ours, baseline }) => `${ours.toFixed(2)} ms against ${baseline.toFixed(2)} ms`;
  const note = `a command takes ${words(command)}, and opening the table ${words(opening)}.`;
  return [{ name: 'history-10x', target: 1.5, ...worse, note }];
}

import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import { GmBoard } from '../../client/gm-board';
import { AutopilotBar, isAutopilotActing } from '../autopilot/AutopilotBar';
import { AutopilotDialog } from '../autopilot/AutopilotDialog';
import { Banner, WaysOut } from '../backstage/Banner';
import { ShowDialog } from '../backstage/ShowDialog';
import { insetBox, TableInset } from '../backstage/TableInset';
import { Minimap } from '../chase/Minimap';
import { Decision } from '../decision/Decision';
import { EventButtons } from '../events/EventButtons';
import { SaidLines } from '../events/SaidLines';
import { FilesDialog } from '../files/FilesDialog';
import { endingCardFor } from '../goals/EndingCard';
import { GoalLines } from '../goals/GoalLines';
import { GroupPanel, PasteButton } from '../group/GroupPanel';
import { groupActionFor } from '../group/keys';
import { useGroup } from '../group/use-group';
import { HandoutDialog, Showing } from '../handouts/HandoutDialog';
import { FirstSteps } from '../hints/FirstSteps';
import { reachStep, step } from '../hints/progress';
import { Hint } from '../map/Hint';
import type { MapChrome } from '../map/MapLabels';
import { MapView } from '../map/MapView';
import { RecapCard } from '../map/RecapCard';
import { GoOnDialog } from '../onward/GoOn';
import { onwardCardFor } from '../onward/OnwardCard';
import { OnwardSection } from '../onward/OnwardSection';
import { type ScreenProps, useBoard } from '../open-board';
import { Panel } from '../panel/Panel';
import { DiceDialog } from '../parts/DiceDialog';
import { Logo } from '../parts/Logo';
import { EncountersDialog } from '../prep/EncountersDialog';
import { MapDrop } from '../prep/MapDrop';
import { QuickMenu } from '../quick/QuickMenu';
import { Timeline } from '../replay/Timeline';
import { RoadDialogs } from '../road/RoadTables';
import { SceneButton, ScenePanel } from '../scene/ScenePanel';
import { SidesSection } from '../scene/SidesSection';
import { SceneEditing, SceneEditor } from '../scene/scene-editor';
import { SimulateDialog } from '../simulate/SimulateDialog';
import { TryIt } from '../simulate/TryIt';
import { soundOnGmScreen, useSound } from '../sound/use-sound';
import { InitiativeForm } from '../turns/InitiativeForm';
import { DisplayDialog, PreviewDialog } from './DisplayDialog';
import { HouseRulesDialog, ShortcutsDialog, SummaryDialog } from './dialogs';
import { listenToKeys } from './keys';
import { Legend } from './Legend';
import { Notices } from './Notices';
import { gmAdvice, gmOverlays } from './own-tools';
import { PlayersDialog } from './PlayersDialog';
import { SeatRequests } from './SeatRequests';
import { StorageAlarm } from './StorageAlarm';
import { TableMenu } from './TableMenu';
import { ToolRail } from './ToolRail';
import { TurnStrip } from './TurnStrip';

const DIALOGS = {
  dice: DiceDialog,
  handout: HandoutDialog,
  house: HouseRulesDialog,
  shortcuts: ShortcutsDialog,
  summary: SummaryDialog,
  players: PlayersDialog,
  display: DisplayDialog,
  preview: PreviewDialog,
  encounters: EncountersDialog,
  files: FilesDialog,
  autopilot: AutopilotDialog,
  simulate: SimulateDialog,
  show: ShowDialog,
  onward: GoOnDialog,
};

const CHROME: MapChrome = {
  scale: 1,
  planCard: true,
  coveredRight: 0,
  covers: ({ width, height }, onRoad) => [
    { left: 0, top: 0, right: 76, bottom: 514 },
    { left: width - 620, top: height - 56, right: width, bottom: height },
    ...(step.value === 'done' ? [] : [{ left: 0, top: height - 130, right: 316, bottom: height }]),
    ...(onRoad ? [{ left: width - 290, top: 0, right: width, bottom: 144 }] : []),
  ],
};

const backstageChrome = (session: Session): MapChrome => ({
  ...CHROME,
  covers: (size, onRoad) => [...CHROME.covers(size, onRoad), insetBox(session, size.height)],
});

export function GmScreen(props: ScreenProps): JSX.Element {
  const { session } = props;
  const board = useBoard(GmBoard, props);
  const own = useMemo(() => gmOverlays(board), [board]);
  const group = useGroup(board);
  const editor = useMemo(() => new SceneEditor(board), [board]);
  const chrome = useMemo(() => backstageChrome(session), [session]);
  const showsGroup = board.selection.isSeveral.value || group.mode.value === 'selecting';
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const { view } = session;
  const { replay, backstage } = session.roomStatus;
  const { encounter } = view.game;
  const visited = backstage ? encounter : undefined;
  // A unit that is off the map can be picked only from the strip.
  const needsStrip = view.fight.on || view.all('unit').some(({ present }) => !present);
  const hintsFollowed = step.value === 'invite' && (dialog === 'players' || session.roomStatus.players.length > 0);
  const OpenDialog = dialog && DIALOGS[dialog];

  useSound(board, soundOnGmScreen.value === true && !backstage);

  // Not after the first paint, which is slow: a key pressed before it would be lost.
  useLayoutEffect(
    () =>
      listenToKeys(
        board,
        {
          dice: () => setDialog('dice'),
          shortcuts: () => setDialog('shortcuts'),
          suggest: () => board.suggestion.toggle(),
        },
        (_, event) => groupActionFor(board, event) ?? editor.actionFor(event),
      ),
    [board, editor],
  );

  useEffect(() => {
    if (hintsFollowed) reachStep('done');
  }, [hintsFollowed]);

  // The page's entry in the browser's history outlasts a reload, and belongs to this tab alone.
  useLayoutEffect(() => history.replaceState({ backstage: visited }, ''), [visited]);

  return (
    <div class="gm-screen" data-backstage={backstage !== null}>
      <header class="top-bar">
        <div class="brand">
          {!backstage && (
            <a href="/" title="All tables" aria-label="All tables">
              <Logo size={32} />
            </a>
          )}
          <h1>
            <button type="button" class="quiet" title="Encounters" onClick={() => setDialog('encounters')}>
              <span>
                <b>{view.scene.name}</b> <small>{backstage ? 'Backstage' : 'On the table'}</small>
              </span>
              <ChevronDown size={16} />
            </button>
          </h1>
        </div>
        {backstage ? <Banner news={backstage} /> : <TurnStrip board={board} />}
        <TableMenu session={session} sketch={board.tools.edit.sketch} onOpen={setDialog}>
          {!replay && <SceneButton editor={editor} />}
        </TableMenu>
        {backstage && <WaysOut session={session} news={backstage} onShow={() => setDialog('show')} />}
      </header>
      {backstage && needsStrip && <TurnStrip board={board} />}
      <div class="stage-frame">
        <GoalLines board={board} />
        <main class="stage">
          <MapView board={board} chrome={backstage ? chrome : CHROME} own={own} />
          {backstage && <TableInset session={session} news={backstage} />}
          <Minimap board={board} />
          <SaidLines board={board} />
          <RecapCard board={board} maxLines={8} />
          <Hint board={board} session={session} ownAdvice={() => gmAdvice(board)} />
          {dialog !== 'players' && <SeatRequests session={session} />}
          <Notices board={board} session={session} />
          <StorageAlarm session={session} onExport={() => setDialog('files')} />
          <Legend board={board} />
          {replay ? (
            <Timeline session={session} replay={replay} />
          ) : (
            <>
              <ToolRail {...props} board={board} onDice={() => setDialog('dice')} />
              {!backstage && <FirstSteps board={board} onInvite={() => setDialog('players')} />}
              <Showing link={session} />
              <InitiativeForm board={board} />
              <AutopilotBar board={board} session={session} />
              <SceneEditing value={editor}>
                <QuickMenu board={board} />
              </SceneEditing>
              {!isAutopilotActing(board) && (
                <Decision
                  key={encounter}
                  board={board}
                  ending={
                    onwardCardFor(board, session, () => setDialog('summary')) ??
                    endingCardFor(board, () => setDialog('summary'))
                  }
                />
              )}
            </>
          )}
        </main>
      </div>
      <SceneEditing value={editor}>
        <Panel
          key={encounter}
          board={board}
          session={session}
          several={showsGroup && <GroupPanel board={board} group={group} />}
          scene={
            editor.isOpen.value && (
              <ScenePanel
                editor={editor}
                session={session}
                sides={<SidesSection link={board.link} />}
                onward={<OnwardSection session={session} onGoOn={() => setDialog('onward')} />}
                footer={<TryIt session={session} ruleset={board.ruleset} onDetails={() => setDialog('simulate')} />}
              />
            )
          }
        >
          <PasteButton board={board} group={group} />
          {!(backstage && editor.isOpen.value) && <EventButtons session={session} />}
        </Panel>
        <RoadDialogs gmKey={session.key} />
      </SceneEditing>
      <MapDrop {...props} />
      {OpenDialog && (
        <OpenDialog
          key={dialog === 'encounters' ? '' : encounter}
          {...props}
          board={board}
          onShow={() => setDialog('show')}
          onClose={() => setDialog((open) => (open === dialog ? null : open))}
        />
      )}
    </div>
  );
}

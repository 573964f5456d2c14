import type { Reader } from '../../engine/store/state';
import type { NoticeNews } from '../../protocol/room';

/** What the GM is told of the players' changes, at the table or backstage. */
export const noticeNewsOf = (state: Reader): NoticeNews[] =>
  state.all('notice').map((notice) => {
    const { id, player } = notice;
    if (notice.kind === 'vehicle') return { kind: 'vehicle', id, player, name: notice.design.name };
    const changes = notice.changes.map(({ kind, words }) => ({ kind, words }));
    return { kind: 'edits', id, player, name: notice.name, latest: notice.latest, changes };
  });

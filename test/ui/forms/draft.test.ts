import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { whole } from '../../../src/engine/contract/fields';
import { withEdits } from '../../../src/protocol/edits';

vi.stubGlobal('sessionStorage', { getItem: () => null, setItem: () => {} });
const { FormState } = await import('../../../src/ui/forms/draft');

const sheetSchema = z.object({ size: whole('Size', 1, 3), range: whole('Range', 1, 9) });

function drafting(key) {
  const server = { design: { name: 'Mule', art: 'car', sheet: { size: 1, range: 1 } }, refusal: null, sent: [] };
  const store = async (edits) => {
    server.sent.push(edits.map(({ value }) => value));
    await Promise.resolve();
    if (!server.refusal) server.design = withEdits(server.design, edits);
    return server.refusal;
  };
  const open = () => new FormState({ key, sheetSchema, read: () => server.design, store });
  return { server, open, draft: open() };
}

test('every fault is listed and names its field, and legal edits wait with it', async ({ task }) => {
  const { server, draft } = drafting(task.id);
  draft.edit(['name'], 'Ox');
  draft.edit(['sheet', 'size'], 4);
  draft.edit(['sheet', 'range'], null);
  expect(draft.errorsIn().map(({ text }) => text)).toEqual(['Size must be at most 3.', 'Range needs a number.']);
  expect((await draft.whenSaved(async () => ({}))).refused).toMatch(/Mule has changes that are not saved. Size must/);
  expect(server.sent).toEqual([]);
});

test('a refused edit is still unsaved when the form is opened again, and is saved before an export', async ({
  task,
}) => {
  const { server, draft, open } = drafting(task.id);
  server.refusal = 'The disk is full.';
  draft.edit(['sheet', 'size'], 2);
  await draft.save();
  expect(open()).toMatchObject({ refusal: 'The disk is full.', saving: false, edits: [{ value: 2 }] });
  server.refusal = null;
  expect(await open().whenSaved(async ({ sheet }) => sheet)).toEqual({ size: 2, range: 1 });
  expect(open()).toMatchObject({ refusal: null, edits: [] });
});

test('an edit that is made during a save is sent after it, alone', async ({ task }) => {
  const { server, draft } = drafting(task.id);
  draft.edit(['sheet', 'size'], 2);
  await Promise.resolve();
  draft.edit(['sheet', 'range'], 7);
  await draft.save();
  expect(server.sent).toEqual([[2], [7]]);
});

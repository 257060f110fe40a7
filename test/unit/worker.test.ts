// The order of a worker's events cannot be chosen in a browser, so here it runs against stand-ins.
import { afterEach, expect, test, vi } from 'vitest';

const SCOPE = 'https://arcade.test/';
const OLD_FILE = `${SCOPE}assets/old.js?hash`;

afterEach(() => void vi.unstubAllGlobals());

/** Asks a worker to repair a cache that holds a file of another release, and gives what it deletes. */
async function deletedByRepair(registration, whileListing = () => {}) {
  const [listeners, deleted] = [{}, []];
  const cache = {
    match: async () => undefined,
    keys: async () => (whileListing(), [{ url: OLD_FILE }]),
    delete: async ({ url }) => deleted.push(url),
  };
  vi.stubGlobal('caches', { open: async () => cache, delete: async () => false });
  vi.stubGlobal('self', {
    __WB_MANIFEST: [],
    registration: Object.assign(registration, { scope: SCOPE }),
    clients: { matchAll: async () => [{ id: 'a tab' }] },
    addEventListener: (type, listener) => (listeners[type] = listener),
  });
  vi.resetModules();
  await import('../../src/worker/sw');
  await new Promise((waitUntil) => listeners.message({ data: { type: 'REPAIR' }, waitUntil }));
  return deleted;
}

test('the worker in charge deletes the files of other releases', async () => {
  expect(await deletedByRepair({ active: { state: 'activated' } })).toEqual([OLD_FILE]);
});

test('a worker that takes over during a repair keeps the files of the old tabs', async () => {
  const registration = { active: { state: 'activated' }, waiting: {} };
  const takeOver = () =>
    Object.assign(registration, { active: { state: 'activating' }, waiting: null });
  expect(await deletedByRepair(registration, takeOver)).toEqual([]);
});

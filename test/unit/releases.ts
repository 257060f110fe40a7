// What each release stored and exported, and the two ways in which that comes to a device.
import { readFileSync } from 'node:fs';
import { newDevice } from './device';

export const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

const GAINED_OPTIONS = {
  snake: { shape: 'square', rooms: 'off' },
  feast: { shape: 'square' },
  duel: { shape: 'square' },
  bird: { gauntlet: 'off' },
};

/** A released run as it is read today: in the classic way, and on a square board. */
export const asReadToday = (run) => ({
  ...run,
  options: { ...run.options, ...GAINED_OPTIONS[run.game] },
});

/** The oldest fixture holds its entries as data, and not as the texts that were stored. */
export const storageOf = (name) =>
  Object.fromEntries(
    Object.entries(fixture(`storage-${name}`)).map(([key, text]) => [
      key,
      typeof text === 'string' ? text : JSON.stringify(text),
    ]),
  );

export const WAYS = {
  storage: (name) => newDevice(storageOf(name)).startUp(),
  async file(name) {
    const app = await newDevice().startUp();
    await app.load(JSON.stringify(fixture(`export-${name}`)));
    return app;
  },
};

/** The day on which the screens of version 1.2.0 were noted. */
export const TODAY = '2027-01-13';

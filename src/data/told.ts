// What the player is told only once. It is true of this storage alone, and is not exported.
import * as v from 'valibot';
import { entry, type Stored } from './collection';

const told = (prefix: string): Stored<boolean> =>
  entry({ prefix, schema: () => v.boolean(), merge: (ours) => ours });

/** That the app works offline. */
export const toldOffline = told('told-offline');

/** That the app can be installed. */
export const toldInstall = told('told-install');

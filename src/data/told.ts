import * as v from 'valibot';
import { entry } from './collection';

/** True once the player knows that the app works offline. It is true of this device alone, and is not exported. */
export const toldOffline = entry({
  prefix: 'told-offline',
  schema: () => v.boolean(),
  merge: (ours) => ours,
});

import * as v from 'valibot';
import { entry } from './collection';

/** True once the player knows that the app works offline. It is about this device, and stays here. */
export const toldOffline = entry({
  prefix: 'told-offline',
  schema: () => v.boolean(),
  merge: (ours) => ours,
});

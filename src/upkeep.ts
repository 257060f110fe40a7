// All that is stored, and the code that migrates and checks it. No first screen needs this, so it is fetched later.
import { COMMON_COLLECTIONS } from './data/backup/file';
import type { Portable } from './data/backup/portable';
import { levels } from './games/maze/stored/levels';

export { checkStorage, openStorage } from './data/start-up';

export const COLLECTIONS: readonly Portable[] = [...COMMON_COLLECTIONS, levels];

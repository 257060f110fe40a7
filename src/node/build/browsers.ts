/** The oldest browsers that the app runs in. The build compiles for them; `npm run compat` checks. */
export const BROWSERS = { chrome: '111', firefox: '125', safari: '16.4', ios: '16.4' };

export const BUILD_TARGET = Object.entries(BROWSERS).map(([name, version]) => name + version);

import * as v from 'valibot';
import { entry, type Collection } from './collection';

export const THEMES = ['system', 'dark', 'light'] as const;

/** Any setting may be absent, and those of a later release are kept. */
const Chosen = v.partial(
  v.looseObject({
    theme: v.picklist(THEMES),
    sound: v.boolean(),
    vibration: v.boolean(),
    pad: v.boolean(),
    glide: v.boolean(),
  }),
);
type Chosen = v.InferOutput<typeof Chosen>;
export type Settings = Required<Chosen>;

const DEFAULTS: Settings = {
  theme: 'system',
  sound: true,
  vibration: true,
  pad: false,
  glide: true,
};

export const preferences: Collection<Chosen> = {
  prefix: 'settings',
  schema: (path) => (path.length === 0 ? Chosen : undefined),
  merge: (ours, theirs) => ({ ...theirs, ...ours }),
};

const stored = entry(preferences);

export const settings = (): Settings => ({ ...DEFAULTS, ...stored.read() });

/** Only what was chosen is stored, so that an import can fill in the rest. */
export const changeSettings = (change: Chosen): boolean =>
  stored.write({ ...stored.read(), ...change });

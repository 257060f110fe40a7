import * as v from 'valibot';
import { entry, type Portable } from './collection';

export const THEMES = ['system', 'dark', 'light'] as const;

/** Each setting has a default for where it is absent, and those of a later release are kept. */
const SettingsSchema = v.looseObject({
  theme: v.optional(v.picklist(THEMES), 'system'),
  sound: v.optional(v.boolean(), true),
  vibration: v.optional(v.boolean(), true),
  pad: v.optional(v.boolean(), false),
  glide: v.optional(v.boolean(), true),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

const DEFAULTS = v.parse(SettingsSchema, {});

export const preferences: Portable<Settings> = {
  prefix: 'settings',
  schema: (path) => (path.length === 0 ? SettingsSchema : undefined),
  merge: (ours, theirs) => ({ ...theirs, ...ours }),
  noun: () => 'settings change',
  conflict: (ours, theirs) =>
    Object.keys(DEFAULTS).some((name) => ours[name] !== theirs[name])
      ? "Kept the settings chosen here, and left the file's."
      : undefined,
};

const stored = entry(preferences);

export const settings = (): Settings => stored.read() ?? DEFAULTS;

export const changeSettings = (change: Partial<Settings>): boolean =>
  stored.write({ ...settings(), ...change });

/** The value of an option that does not apply to a run. It is not written in addresses or names. */
export const NONE = '';

interface Option {
  readonly values: readonly string[];
  /** Also the value of a run or address that lacks the option, so it never changes. */
  readonly default: string;
  /** Whether every value gives the same course, as every pace does. */
  readonly keepsCourse?: boolean;
  /** Whether the app chooses the value, to fit the screen. All values share their records and medals. */
  readonly fitsScreen?: boolean;
  /** The title of the variant that the value `on` gives. It has records and medals of its own. */
  readonly variant?: string;
  /** What the player calls the values, where that is not the values themselves. */
  readonly names?: Readonly<Record<string, string>>;
}

export type OptionTable = Readonly<Record<string, Option>>;
export type Options = Readonly<Record<string, string>>;

/** A value for every option of the table: the given one where it is valid, else the default. */
export function withDefaults(table: OptionTable, given: Options = {}): Options {
  return Object.fromEntries(
    Object.entries(table).map(([name, option]) => [
      name,
      option.values.find((value) => value === given[name]) ?? option.default,
    ]),
  );
}

/** The options that the player chose, or their part of a table: all but those that fit the screen. */
export function withoutFitted<Value>(
  table: OptionTable,
  all: Readonly<Record<string, Value>>,
): Readonly<Record<string, Value>> {
  return Object.fromEntries(Object.entries(all).filter(([name]) => !table[name]?.fitsScreen));
}

export const SWITCH = { values: ['off', 'on'], default: 'off' };

/** The name of the option that switches to a game's variant, if it has one. */
export const variantSwitchOf = (table: OptionTable): string | undefined =>
  Object.keys(table).find((name) => table[name]!.variant);

/** The title of the variant that these options ask for. It is undefined for the classic game. */
export const variantOf = (table: OptionTable, options: Options): string | undefined =>
  Object.entries(table).find(([name, { variant }]) => variant && options[name] === 'on')?.[1]
    .variant;

/** The options without a switch that is off, as they were before the game had a variant. */
export const withoutIdleSwitch = (table: OptionTable, options: Options): Options =>
  Object.fromEntries(
    Object.entries(options).filter(([name, value]) => !table[name]?.variant || value === 'on'),
  );

/** The default options of each variant, the classic one first. */
export function variantsOf(table: OptionTable): Options[] {
  const name = variantSwitchOf(table);
  return [{}, ...(name ? [{ [name]: 'on' }] : [])].map((given) => withDefaults(table, given));
}

export const valueWords = (table: OptionTable, name: string, value: string): string =>
  table[name]?.names?.[value] ?? value;

/** Whether the table has each of these options, and its value. */
export function knowsOptions(table: OptionTable, given: Options): boolean {
  const known = withDefaults(table, given);
  return Object.entries(given).every(([name, value]) => known[name] === value);
}

export function sameOptions(table: OptionTable, a: Options, b: Options): boolean {
  return optionsText(withDefaults(table, a)) === optionsText(withDefaults(table, b));
}

/** The options as they stand in an address: `size=small&pace=fast`. */
export function optionsText(options: Options): string {
  return Object.entries(options)
    .filter(([, value]) => value !== NONE)
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}

export interface Option {
  readonly values: readonly string[];
  readonly default: string;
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

/** The options as they stand in an address: `size=small&pace=fast`. */
export function optionsText(options: Options): string {
  return Object.entries(options)
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}

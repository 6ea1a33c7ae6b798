export type Value = string | number | Buffer | null;
export type Row = Record<string, unknown>;

/** A statement or a part of one. Its values are parameters, each written `?`. */
export class Sql {
  readonly text: string;
  readonly values: Value[];

  constructor(text: string, values: Value[] = []) {
    this.text = text;
    this.values = values;
  }
}

/** What is put into the template becomes a parameter, unless it is `Sql` itself. */
export function sql(strings: TemplateStringsArray, ...parts: (Value | Sql)[]): Sql {
  let text = strings[0] as string;
  const values: Value[] = [];
  for (const [index, part] of parts.entries()) {
    if (part instanceof Sql) for (const value of part.values) values.push(value);
    else values.push(part);
    text += (part instanceof Sql ? part.text : '?') + strings[index + 1];
  }
  return new Sql(text, values);
}

export function join(parts: Sql[], separator: string): Sql {
  const values: Value[] = [];
  for (const part of parts) for (const value of part.values) values.push(value);
  return new Sql(parts.map(({ text }) => text).join(separator), values);
}

/** Any number of statements whose rows are wanted as one list. */
export type Query = Sql | Sql[];

/**
 * An operation of the store. It yields the queries that can be sent together, and gets their rows. So one
 * piece of code runs on SQLite without ever awaiting, and on a server with one round trip for each yield.
 */
export type Program<Result> = Generator<Query[], Result, Row[][]>;

/** How a transaction's program ends: its last writes are sent together with the commit. */
export interface Commit<Result> {
  writes: Query[];
  result: Result;
}

/** Runs the queries in order, and gives their rows by name. */
export function* ask<Name extends string>(queries: Record<Name, Query>): Program<Record<Name, Row[]>> {
  const rows = yield Object.values(queries);
  return Object.fromEntries(Object.keys(queries).map((name, index) => [name, rows[index]])) as Record<
    Name,
    Row[]
  >;
}

/** Drivers can be set to give integers as strings or bigints, and text as bytes. */
export function optionalNumber(value: unknown): number | undefined {
  return value === null || value === undefined ? undefined : Number(value);
}

export function optionalText(value: unknown): string | undefined {
  return value === null || value === undefined ? undefined : String(value);
}

/** Every transaction locks rows in this order, so that none waits for another in a circle. */
export function sortedBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[] {
  return [...items]
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key !== b.key)))
    .map(({ item }) => item);
}

/** A transaction that reads nothing. */
// biome-ignore lint/correctness/useYield: it has no query to ask
export function* only(writes: Query[]): Program<Commit<void>> {
  return { writes, result: undefined };
}

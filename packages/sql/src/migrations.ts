import { setTimeout as sleep } from 'node:timers/promises';
import { causesOf, describeError, HookonceError, MINUTE_MS, need, requestsAreIsolated } from '@hookonce/core';

/**
 * The stored format that this release reads and writes. 0.2 refuses a higher one, and must keep working beside us. So
 * what we add to the format has no number: each database's additions.ts lists it, and it is looked up by name.
 */
export const SCHEMA_VERSION = 2;

export interface MigrateOption {
  /** False leaves the tables to you: `npx hookonce migrate --print --dialect …` gives the SQL. */
  migrate?: boolean;
}

export function checkOptions(store: string, options: object, known: string[]): void {
  for (const key of Object.keys(options)) need(known.includes(key), `${store} has no option named ${key}.`);
}

/** What a database has. */
export interface Tables {
  /** 0 when there are none. */
  version: number;
  /** It lacks tables or functions that were added to its version. A receiver at work needs them, and the inbox does not. */
  lacksAdditions: boolean;
  /** It lacks indexes that were added to its version. Queries are right without them, but slower. */
  lacksIndexes: boolean;
}

/** How a database finds and changes its tables. */
export interface Migrator {
  /** `forWork` says that events are about to be written. */
  inspect(forWork: boolean): Promise<Tables>;
  /** Takes the tables from that version to the newest, with its additions, unless another instance has done so meanwhile. */
  migrate(from: number): Promise<void>;
  /** Builds the added indexes while the tables are in use. False when another instance is doing that. */
  buildIndexes?(timeoutMs: number): Promise<boolean>;
}

/** The inbox also reads a store that only 0.2 has written to. The tests are Postgres's, MySQL's and SQLite's. */
export function unlessTableIsMissing(error: unknown): undefined {
  const isMissing = causesOf(error).some((cause) => {
    const { code, errno, message } = Object(cause);
    return code === '42P01' || errno === 1146 || /^no such table/.test(message);
  });
  if (!isMissing) throw error;
  return undefined;
}

const RUN_MIGRATE = 'Run `npx hookonce migrate --db …`, or the SQL that its --print gives.';

/** A build holds a connection of the app's pool, and so delays the pool's end too. */
const BUILD_MS = 10_000;

/** Makes sure that the tables are current before they are used. */
export class Schema {
  readonly #driver: Migrator;
  readonly #mayMigrate: boolean;
  #isReadyForInbox = false;
  #isReadyForWork = false;
  #lacksIndexes = false;
  #nextBuildAt = 0;
  #migration: Promise<void> | undefined;

  constructor(driver: Migrator, mayMigrate: boolean) {
    this.#driver = driver;
    this.#mayMigrate = mayMigrate;
  }

  get isMigrating(): boolean {
    return this.#migration !== undefined;
  }

  /** After a failure, since the tables may have been dropped or upgraded. */
  forget(): void {
    this.#isReadyForInbox = false;
    this.#isReadyForWork = false;
  }

  /** Missing tables are created either way. Only a receiver at work may change a store that exists. */
  async ensure(forWork: boolean): Promise<void> {
    const isReady = (): boolean => (forWork ? this.#isReadyForWork : this.#isReadyForInbox);
    // A migration that is under way may hold locks on the tables. If it fails, the inbox may still have what it needs.
    if (!isReady() && this.#migration && !requestsAreIsolated)
      await (forWork ? this.#migration : Promise.allSettled([this.#migration]));
    if (isReady()) return;
    const { version, lacksAdditions, lacksIndexes } = await this.#driver.inspect(forWork);
    if (version > SCHEMA_VERSION) {
      throw new HookonceError(
        'schema_too_new',
        `The database has schema version ${version}, which is newer than this release's ${SCHEMA_VERSION}. Upgrade hookonce.`,
      );
    }
    if (version < SCHEMA_VERSION && (!this.#mayMigrate || (version > 0 && !forWork))) {
      const why = this.#mayMigrate ? 'inbox calls do not upgrade it' : 'migrate is false';
      throw new HookonceError(
        'schema_missing',
        `The database has hookonce schema version ${version}, not ${SCHEMA_VERSION}, and ${why}. ${RUN_MIGRATE}`,
      );
    }
    if (version < SCHEMA_VERSION || (lacksAdditions && forWork)) await this.#migrate(version);
    // A migration from an older version builds every index.
    this.#lacksIndexes = version === SCHEMA_VERSION && lacksIndexes;
    this.#isReadyForInbox = true;
    if (forWork) this.#isReadyForWork = true;
  }

  /** For workers, which may call it as often as they like. While an index is missing, it tries once a minute. */
  async buildIndexesIfDue(): Promise<void> {
    if (!this.#lacksIndexes || performance.now() < this.#nextBuildAt) return;
    this.#nextBuildAt = performance.now() + MINUTE_MS;
    try {
      if (this.#mayMigrate) this.#lacksIndexes = (await this.#driver.buildIndexes?.(BUILD_MS)) === false;
      else if ((await this.#driver.inspect(false)).lacksIndexes) throw new Error('migrate is false');
      else this.#lacksIndexes = false;
    } catch (cause) {
      const message = `An index of this release is not built yet (${describeError(cause)}). Events are handled meanwhile, but a backlog at an order key and a look-up by key are slower. ${RUN_MIGRATE}`;
      throw new HookonceError('schema_missing', message, { cause });
    }
  }

  /** For the command line, which waits for as long as it takes. */
  async buildIndexes(): Promise<void> {
    while (this.#lacksIndexes && (await this.#driver.buildIndexes?.(60 * MINUTE_MS)) === false)
      await sleep(500);
  }

  async #migrate(from: number): Promise<void> {
    if (!this.#mayMigrate) {
      throw new HookonceError(
        'schema_missing',
        `The database lacks tables or functions that this release adds, and migrate is false. Run \`npx hookonce migrate --db …\`, or the SQL that its \`--print --from ${from}\` gives.`,
      );
    }
    if (!this.#migration || requestsAreIsolated) {
      this.#migration = this.#driver.migrate(from).finally(() => {
        this.#migration = undefined;
      });
    }
    await this.#migration;
  }
}

import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { memoryStore } from 'hookonce';
import { mysqlStore } from 'hookonce/mysql';
import { postgresStore } from 'hookonce/postgres';
import { redisStore } from 'hookonce/redis';
import { sqliteStore } from 'hookonce/sqlite';
import { Redis } from 'ioredis';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { afterAll, onTestFinished } from 'vitest';
import {
  hasMariadb,
  hasMysql,
  hasPostgres,
  hasRedis,
  startMariadb,
  startMysql,
  startPostgres,
  startRedis,
} from './servers.ts';
import { tempDir } from './setup.ts';

/** Starts a server on first use, for the rest of the test file. */
function shared(start) {
  let starting = null;
  afterAll(async () => (await starting)?.stop());
  return () => {
    starting ??= start();
    return starting;
  };
}

export const postgresServer = shared(startPostgres);
export const redisServer = shared(startRedis);

export async function queryOnce(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export function sqliteOnce(file, text) {
  const db = new Database(file);
  try {
    const statement = db.prepare(text);
    return statement.reader ? statement.all() : statement.run();
  } finally {
    db.close();
  }
}

/** The URL of an empty database. */
export async function newDatabase() {
  const { url } = await postgresServer();
  const name = `t${randomUUID().replaceAll('-', '')}`;
  await queryOnce(url, `CREATE DATABASE ${name}`);
  return url.replace(/postgres$/, name);
}

/** A name that no other test has, since a server's databases share its roles. */
export const newRole = () => `r${randomUUID().replaceAll('-', '')}`;

export function testPool(connectionString, options = {}) {
  const pool = new pg.Pool({ connectionString, ...options });
  onTestFinished(() => pool.end());
  return pool;
}

export async function mysqlOnce(uri, text, values) {
  const connection = await mysql.createConnection({ uri, multipleStatements: true });
  try {
    return (await connection.query(text, values))[0];
  } finally {
    await connection.end();
  }
}

export function mysqlPool(uri, options = {}) {
  const pool = mysql.createPool({ uri, ...options });
  // It reports a connection that the test has broken.
  onTestFinished(() => pool.end().catch(() => {}));
  return pool;
}

/** `newUrl` gives the URL of an empty database. */
export const mysqlServers = [
  hasMysql && { kind: 'MySQL', start: startMysql },
  hasMariadb && { kind: 'MariaDB', start: startMariadb },
]
  .filter(Boolean)
  .map(({ kind, start }) => {
    const server = shared(start);
    async function newUrl() {
      const { url } = await server();
      const name = `t${randomUUID().replaceAll('-', '')}`;
      await mysqlOnce(url, `CREATE DATABASE ${name}`);
      return url.replace(/app$/, name);
    }
    return { kind, start, newUrl };
  });

/** `test:platforms` runs the suites that are written for any store a second time, on MySQL and MariaDB alone. */
export const isMysqlRun = import.meta.env?.MODE === 'platforms';

const mysqlKinds = mysqlServers.map(({ kind, newUrl }) => ({
  kind,
  keepsEvents: true,
  async create() {
    const url = await newUrl();
    return Object.assign(() => mysqlStore(mysqlPool(url)), {
      query: (text) => mysqlOnce(url, text),
      work: 'hookonce_work',
    });
  },
}));

/** Each `create` gives an empty place, as a function that opens one more instance's store on it. Its `query` runs SQL there, in which `work` names the table of unfinished events. */
const kinds = [
  {
    kind: 'memory',
    async create() {
      const store = memoryStore();
      return () => store;
    },
  },
  {
    kind: 'SQLite',
    keepsEvents: true,
    async create() {
      const file = join(tempDir(), 'webhooks.db');
      return Object.assign(() => sqliteStore(file), {
        query: (text) => sqliteOnce(file, text),
        work: 'hookonce_work',
      });
    },
  },
  hasPostgres && {
    kind: 'Postgres',
    keepsEvents: true,
    async create() {
      const url = await newDatabase();
      return Object.assign(() => postgresStore(testPool(url)), {
        query: (text) => queryOnce(url, text),
        work: 'hookonce.hookonce_work',
      });
    },
  },
  hasRedis && {
    kind: 'Redis',
    async create() {
      const { url } = await redisServer();
      const keyPrefix = `${randomUUID()}:`;
      return () => {
        const client = new Redis(url, { keyPrefix });
        onTestFinished(() => client.disconnect());
        return redisStore(client);
      };
    },
  },
];

export const allStores = isMysqlRun ? mysqlKinds : kinds.filter(Boolean);
export const eventStores = allStores.filter(({ keepsEvents }) => keepsEvents);
export const allSetUps = [
  ...allStores.map((store) => ({ ...store, mode: 'inline' })),
  ...eventStores.map((store) => ({ ...store, mode: 'background' })),
];

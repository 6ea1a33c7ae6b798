import { generatePrismaClient } from '../app/orms.ts';
import { type Options, pick, type Table } from '../measure.ts';
import { type Match, versus } from '../versus.ts';

const byHand = { peer: 'a hand-written transaction' } as const;
const boss = { peer: 'pg-boss, transactional' } as const;
const traffic = { count: 40_000 };

const matches: Match[] = [
  {
    label: 'Postgres, one insert',
    ours: { store: 'postgres', work: 'an insert' },
    peers: [byHand, boss],
    traffic,
  },
  {
    label: 'Postgres, one insert, one delivery at a time',
    ours: { store: 'postgres', work: 'an insert' },
    peers: [byHand],
    traffic: { ...traffic, connections: 1 },
  },
  {
    label: 'Postgres, one shared insert',
    ours: { store: 'postgres', work: 'a shared insert' },
    peers: [byHand],
    traffic,
  },
  {
    label: 'Postgres, batches',
    ours: { store: 'postgres', work: 'a bulk insert' },
    peers: [byHand, { peer: 'pg-boss, batches of 100' }],
    traffic: { count: 60_000 },
  },
  {
    label: 'Postgres, three steps',
    ours: { store: 'postgres', work: 'three steps' },
    peers: [{ peer: 'DBOS' }],
    traffic,
  },
  { label: 'SQLite, one insert', ours: { store: 'sqlite', work: 'an insert' }, peers: [byHand], traffic },
  { label: 'MySQL, one insert', ours: { store: 'mysql', work: 'an insert' }, peers: [byHand], traffic },
  { label: 'SQLite, batches', ours: { store: 'sqlite', work: 'a bulk insert' }, peers: [byHand], traffic },
  { label: 'MySQL, batches', ours: { store: 'mysql', work: 'a bulk insert' }, peers: [byHand], traffic },
];

export async function work(rounds: number, { only }: Options): Promise<Table[]> {
  return [await versus('Handlers that do work', rounds, pick(matches, only))];
}

export async function orms(rounds: number): Promise<Table[]> {
  const removeClient = await generatePrismaClient();
  const each = ['Drizzle', 'Prisma 7', 'Kysely', 'Knex', 'TypeORM', 'Sequelize', 'MikroORM'].map(
    (orm): Match => ({
      label: orm,
      ours: { store: 'postgres', work: 'an insert', orm },
      peers: [byHand],
      traffic: { count: 15_000 },
    }),
  );
  return [
    await versus("One insert through each ORM, against that ORM's own transaction", rounds, each).finally(
      removeClient,
    ),
  ];
}

import { createHash } from 'node:crypto';
import { deadline } from '@hookonce/core';

// What it takes to work on a driver's pool, whatever the database.

/** A client out of the pool. Ending the loan twice is harmless. */
export interface Loan<Client> {
  client: Client;
  /** `destroy` closes the connection, which fails its query and rolls its transaction back. */
  end(destroy: boolean): void;
  /** False if the connection is known to have broken. It asks the server nothing. */
  isUsable(): boolean | Promise<boolean>;
}

export function loanOf<Client>(
  client: Client,
  giveBack: (destroy: boolean) => void,
  isUsable: Loan<Client>['isUsable'] = () => true,
): Loan<Client> {
  let hasEnded = false;
  return {
    client,
    isUsable,
    end(destroy) {
      if (hasEnded) return;
      hasEnded = true;
      giveBack(destroy);
    },
  };
}

/** We have closed the connection, but the server may still be at work on the call. */
export class NoAnswer extends Error {}

/** Drivers have no deadlines of their own, and a connection to a server that vanished can hang for minutes. */
export function withDeadlines<Client>(
  database: string,
  borrow: () => Promise<Loan<Client>>,
): <Result>(timeoutMs: number, work: (client: Client) => Promise<Result>) => Promise<Result> {
  return (timeoutMs, work) =>
    new Promise((resolve, reject) => {
      let loan: Loan<Client> | undefined;
      let isLate = false;
      const cancel = deadline(timeoutMs, () => {
        isLate = true;
        const within = `within ${Math.round(timeoutMs / 1000)} s`;
        reject(
          loan
            ? new NoAnswer(`${database} gave no answer ${within}`)
            : new Error(`the pool gave no connection ${within}`),
        );
        loan?.end(true);
      });
      const run = async (): Promise<void> => {
        let destroy = false;
        try {
          loan = await borrow();
          if (!isLate) resolve(await work(loan.client));
        } catch (error) {
          // It may be in a failed transaction, or lead to a server that has become a standby.
          destroy = true;
          reject(error);
        }
        cancel();
        loan?.end(destroy);
      };
      void run();
    });
}

function ignore(): void {}

function listenTo(client: NodeJS.EventEmitter): void {
  if (!client.listeners('error').includes(ignore)) client.on('error', ignore);
}

/** Drizzle and Kysely do not listen to a connection that they borrow from a pg Pool, so its breaking would end the process. */
export function hearBrokenLoans(pool: NodeJS.EventEmitter): void {
  if (!pool.listeners('acquire').includes(listenTo)) pool.on('acquire', listenTo);
}

/** A driver's `place`. It is a digest, since a connection string can hold a password. */
export function placeOf(parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}

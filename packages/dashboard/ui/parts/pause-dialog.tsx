import { matchesType } from '@hookonce/core';
import type { ComponentChild } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type CallError, read, refresh, useRead, write } from '../api.ts';
import { shortened } from '../format.ts';
import { Dialog } from './dialog.tsx';
import { describeFailure, toast } from './toast.tsx';

const SCOPES = { all: 'Every event', type: 'One type', group: 'One group' };

export function PauseDialog({ receiver, onClose }: { receiver: string; onClose(): void }): ComponentChild {
  const [kind, setKind] = useState('all');
  const [problem, setProblem] = useState<string>();
  /** A type that no recent event has, once that has been said. */
  const [doubted, setDoubted] = useState<string>();
  const types = useRead('types', { receiver }, 'once').data;
  const listId = useId();

  async function pause(form: FormData): Promise<void> {
    const name = String(form.get('name')).trim();
    try {
      // The server refuses a star in any other place, and says why.
      if (kind === 'type' && name !== doubted && /^([^*]*|([^*]*\.)?\*)$/.test(name)) {
        const known = types ?? (await read('types', { receiver }));
        if (!known.some((type) => matchesType(name, type))) {
          setDoubted(name);
          const others = shortened(known.join(', '), 300) || 'none';
          return setProblem(
            `No recent event is of the type ${name}, so check its spelling. Recent types: ${others}.`,
          );
        }
      }
      await write('pause', { receiver, scope: kind === 'all' ? {} : { [kind]: name } });
      onClose();
      toast('Paused.');
    } catch (error) {
      setProblem(describeFailure(error as CallError));
    }
    refresh();
  }

  function edit(): void {
    setProblem(undefined);
    setDoubted(undefined);
  }

  return (
    <Dialog title={`Pause ${receiver}`} onClose={onClose} onSubmit={pause}>
      <p>
        No new handler starts, on any instance, until you resume. Deliveries are still stored. In inline mode
        they get a 503.
      </p>
      <fieldset onChange={edit}>
        <legend>What to pause</legend>
        {Object.entries(SCOPES).map(([value, label]) => (
          <label key={value}>
            <input type="radio" name="kind" checked={kind === value} onChange={() => setKind(value)} />{' '}
            {label}
          </label>
        ))}
      </fieldset>
      {kind !== 'all' && (
        <label>
          {kind === 'type' ? 'Type, or a family such as invoice.*' : 'Group, which is the tenant by default'}
          <input
            name="name"
            list={listId}
            required
            pattern=".*\S.*"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={edit}
          />
        </label>
      )}
      <datalist id={listId}>
        {kind === 'type' && types?.map((type) => <option key={type} value={type} />)}
      </datalist>
      {problem && (
        <p class={`notice ${doubted ? 'warn' : 'bad'}`} role="alert">
          {problem}
        </p>
      )}
      <footer>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button type="submit" class="primary">
          {doubted ? 'Pause anyway' : 'Pause'}
        </button>
      </footer>
    </Dialog>
  );
}

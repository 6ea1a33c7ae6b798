/**
 * The name of the cursor that marks an ORM's transaction. Postgres quotes it in its errors, in any language, and every
 * ORM keeps the server's message.
 */
export const NOT_OURS = 'hookonce must end this transaction itself';

/**
 * Writes the records of `ctx.transaction`, inside the user's transaction. If it fails, the user's writes go with it.
 * Each record is in base64. It runs with the rights of its caller.
 */
export const recordTransactionFunction: string = `
CREATE OR REPLACE FUNCTION hookonce_record_transaction(
  event_ids bigint[], tokens text[], step_keys text[], records text[], durability text
) RETURNS void LANGUAGE plpgsql
-- The plan is made once, perhaps while the table is empty, and must still use the index.
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off
AS $$
DECLARE
  mark refcursor := '${NOT_OURS}';
BEGIN
  -- The mark is a setting on a client of our pool, and a cursor in an ORM's transaction. CLOSE fails with neither.
  IF current_setting('hookonce.open', true) IS DISTINCT FROM 'on' THEN
    CLOSE mark;
    -- The ORM's COMMIT is still to come. This frees the event if its process freezes first.
    SET LOCAL idle_in_transaction_session_timeout = '30s';
  END IF;

  IF current_setting('synchronous_commit') <> durability THEN
    PERFORM set_config('synchronous_commit', durability, true);
  END IF;

  FOR i IN 1..cardinality(event_ids) LOOP
    -- The lock keeps the event from being claimed or ended until this commits.
    INSERT INTO hookonce_steps (event_id, step_key, finished_at, record)
    SELECT event_id, step_keys[i], date_part('epoch', statement_timestamp()) * 1000, decode(records[i], 'base64')
    FROM hookonce_work WHERE event_id = event_ids[i] AND token = tokens[i] FOR KEY SHARE;
    IF NOT FOUND THEN
      RAISE 'The lease on this event was lost.';
    END IF;
  END LOOP;
END $$`;

CREATE TRIGGER append_only
	BEFORE DELETE OR UPDATE OF id, key, kind, description, entry_count, reverses_id, author_name, at, day
	ON ledger_transactions FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE DELETE OR UPDATE OF id, transaction_id, account_id, sequence, amount, balance
	ON ledger_entries FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER unchangeable_terms
	BEFORE UPDATE OF id, kind, owner_id, guarded
	ON ledger_accounts FOR EACH ROW EXECUTE FUNCTION refuse_change();

-- An account starts empty, and only the trigger on its entries moves it. So its balance is their sum.
CREATE TRIGGER starts_empty
	BEFORE INSERT ON ledger_accounts FOR EACH ROW
	WHEN (NEW.balance <> 0 OR NEW.entry_count <> 0) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER moved_by_entries
	BEFORE UPDATE OF balance, entry_count ON ledger_accounts FOR EACH ROW
	WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_change();

-- Once for a statement: for each row, 5,000 loads would rewrite their source account 5,000 times.
CREATE FUNCTION apply_ledger_entries() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF EXISTS (
		SELECT FROM added GROUP BY customer_id, transaction_id
		HAVING sum(amount) <> 0
			OR count(*) IS DISTINCT FROM (
				SELECT entry_count FROM ledger_transactions whole
				WHERE whole.customer_id = added.customer_id AND whole.id = added.transaction_id)
			OR count(*) <> (
				SELECT count(*) FROM ledger_entries kept
				WHERE kept.customer_id = added.customer_id AND kept.transaction_id = added.transaction_id)
	) THEN
		RAISE check_violation USING MESSAGE = 'A transaction''s entries come together and sum to zero', CONSTRAINT = 'ledger_sums_to_zero';
	END IF;

	IF EXISTS (
		SELECT FROM (
			SELECT customer_id, account_id, balance, sequence, sum(amount) OVER so_far AS moved, count(*) OVER so_far AS place
			FROM added WINDOW so_far AS (PARTITION BY customer_id, account_id ORDER BY sequence)
		) entry
		WHERE (
			SELECT entry.balance = account.balance + entry.moved AND entry.sequence = account.entry_count + entry.place
				AND (entry.balance >= 0 OR NOT account.guarded)
			FROM ledger_accounts account WHERE account.customer_id = entry.customer_id AND account.id = entry.account_id
		) IS NOT TRUE
	) THEN
		RAISE check_violation USING MESSAGE = 'An entry follows from its account''s balance, and never overdraws a guarded one', CONSTRAINT = 'ledger_running_balance';
	END IF;

	UPDATE ledger_accounts account
	SET balance = account.balance + moved.amount, entry_count = account.entry_count + moved.entries
	FROM (SELECT customer_id, account_id, sum(amount) AS amount, count(*) AS entries FROM added GROUP BY 1, 2) moved
	WHERE account.customer_id = moved.customer_id AND account.id = moved.account_id;
	RETURN NULL;
END $$;

CREATE TRIGGER apply_entries
	AFTER INSERT ON ledger_entries REFERENCING NEW TABLE AS added
	FOR EACH STATEMENT EXECUTE FUNCTION apply_ledger_entries();

-- By the time of the commit the transaction may have gone back to another customer, whose policy hides these rows.
CREATE FUNCTION require_ledger_entries() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	entered text := coalesce(current_setting('cracha.customer_id', true), '');
BEGIN
	PERFORM set_config('cracha.customer_id', NEW.customer_id::text, true);
	IF NOT EXISTS (SELECT FROM ledger_entries WHERE customer_id = NEW.customer_id AND transaction_id = NEW.id) THEN
		RAISE check_violation USING MESSAGE = 'A transaction has entries', CONSTRAINT = TG_NAME;
	END IF;
	PERFORM set_config('cracha.customer_id', entered, true);
	RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER has_entries
	AFTER INSERT ON ledger_transactions DEFERRABLE INITIALLY DEFERRED
	FOR EACH ROW EXECUTE FUNCTION require_ledger_entries();

CREATE TRIGGER append_only
	BEFORE UPDATE ON remittances FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE DELETE OR UPDATE OF id, boleto_id, method, amount, fee, paid_on, credited, import_id, confirmed_by, reason, created_at
	ON boleto_receipts FOR EACH ROW EXECUTE FUNCTION refuse_change();

-- A boleto is never deleted, so its number stays taken.
CREATE TRIGGER unchangeable_terms
	BEFORE DELETE OR UPDATE OF id, kind, subject_id, method, reference, amount
	ON boletos FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER keeps_number_and_payment
	BEFORE UPDATE ON boletos FOR EACH ROW
	WHEN ((OLD.our_number IS NOT NULL AND NEW.our_number IS DISTINCT FROM OLD.our_number)
		OR (OLD.paid_amount IS NOT NULL AND NEW.paid_amount IS DISTINCT FROM OLD.paid_amount))
	EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE UPDATE OF id, batch_id, payment_id, kind, actor_name, note, at
	ON payment_events FOR EACH ROW EXECUTE FUNCTION refuse_change();

-- Only a draft changes. A batch goes back to being one only without its approval, and never once it is closed.
CREATE FUNCTION freeze_payment_batch() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF OLD.state IN ('sent', 'recorded', 'cancelled')
		OR OLD.state <> 'draft' AND (NEW.company_id, NEW.paying_account_id, NEW.purpose, NEW.period, NEW.payment_date, NEW.preparer_ids)
			IS DISTINCT FROM (OLD.company_id, OLD.paying_account_id, OLD.purpose, OLD.period, OLD.payment_date, OLD.preparer_ids)
		OR NEW.state = 'draft' AND NEW.approved_digest IS NOT NULL
		OR OLD.state = 'approved' AND NEW.state <> 'draft'
			AND (NEW.approved_by_id, NEW.approved_digest) IS DISTINCT FROM (OLD.approved_by_id, OLD.approved_digest)
	THEN
		RAISE check_violation USING MESSAGE = 'Only a draft batch can change', CONSTRAINT = TG_NAME;
	END IF;
	RETURN NEW;
END $$;

CREATE TRIGGER frozen
	BEFORE UPDATE OF company_id, paying_account_id, purpose, state, period, payment_date, preparer_ids, approved_by_id, approved_digest
	ON payment_batches FOR EACH ROW EXECUTE FUNCTION freeze_payment_batch();

CREATE FUNCTION freeze_payment() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	payment payments := CASE TG_OP WHEN 'INSERT' THEN NEW ELSE OLD END;
	batch text := (SELECT state FROM payment_batches WHERE customer_id = payment.customer_id AND id = payment.batch_id);
BEGIN
	IF TG_OP <> 'UPDATE' THEN
		IF batch IN ('approved', 'sent') THEN
			RAISE check_violation USING MESSAGE = 'An approved batch cannot change', CONSTRAINT = TG_NAME;
		END IF;
		RETURN payment;
	END IF;
	IF (NEW.batch_id, NEW.obligation, NEW.part, NEW.reference) IS DISTINCT FROM (OLD.batch_id, OLD.obligation, OLD.part, OLD.reference)
		OR batch <> 'draft' AND (NEW.name, NEW.tax_id, NEW.destination, NEW.method, NEW.amount, NEW.due, NEW.findings, NEW.state = 'skipped')
			IS DISTINCT FROM (OLD.name, OLD.tax_id, OLD.destination, OLD.method, OLD.amount, OLD.due, OLD.findings, OLD.state = 'skipped')
		OR NEW.state IN ('pending', 'awaiting-sending') AND OLD.state NOT IN ('pending', 'awaiting-sending', 'skipped')
		OR NEW.remittance_id IS DISTINCT FROM OLD.remittance_id AND (batch <> 'approved' OR OLD.state <> 'awaiting-sending')
	THEN
		RAISE check_violation USING MESSAGE = 'An approved batch cannot change', CONSTRAINT = TG_NAME;
	END IF;
	RETURN NEW;
END $$;

CREATE TRIGGER frozen
	BEFORE INSERT OR DELETE OR UPDATE OF batch_id, obligation, part, reference, name, tax_id, destination, method, amount, due, findings, state, remittance_id
	ON payments FOR EACH ROW EXECUTE FUNCTION freeze_payment();

-- The payments that hold a debt never add up to more than it, and a boleto has only one. What a bank reports is a fact
-- and is not refused; the check comes again as a payment enters a file.
-- A plan kept from when the table was small would read all of it for each row of a large batch.
CREATE FUNCTION refuse_paying_twice() RETURNS trigger LANGUAGE plpgsql SET plan_cache_mode = force_custom_plan AS $$
DECLARE
	held record;
BEGIN
	PERFORM pg_advisory_xact_lock(hashtextextended('payments ' || NEW.customer_id, 0));
	SELECT count(*) AS parts, sum(amount) AS amount, max(due) AS due INTO held
		FROM (SELECT state, amount, due FROM payments WHERE customer_id = NEW.customer_id AND obligation = NEW.obligation OFFSET 0) AS debt
		WHERE state IN ('pending', 'awaiting-sending', 'awaiting-confirmation', 'paid', 'denied', 'returned');
	IF held.amount > held.due OR NEW.method = 'boleto' AND held.parts > 1 THEN
		RAISE unique_violation USING MESSAGE = 'This debt is already paid, or in another batch', CONSTRAINT = TG_NAME;
	END IF;
	RETURN NULL;
END $$;

CREATE TRIGGER never_twice
	AFTER INSERT ON payments FOR EACH ROW
	WHEN (NEW.state IN ('pending', 'awaiting-sending', 'awaiting-confirmation', 'paid'))
	EXECUTE FUNCTION refuse_paying_twice();

CREATE TRIGGER never_twice_later
	AFTER UPDATE OF state, amount, due ON payments FOR EACH ROW
	WHEN (NEW.state = 'pending' AND (OLD.state = 'skipped' OR NEW.amount <> OLD.amount OR NEW.due <> OLD.due)
		OR OLD.remittance_id IS NULL AND NEW.state IN ('awaiting-confirmation', 'paid'))
	EXECUTE FUNCTION refuse_paying_twice();

ALTER TABLE card_ranges ADD CONSTRAINT card_ranges_never_overlap
	EXCLUDE USING gist (
		uuid_range(customer_id, customer_id, '[]') WITH &&,
		int8range(first_serial, last_serial, '[]') WITH &&
	);

ALTER TABLE card_allotments ADD CONSTRAINT card_allotments_never_overlap
	EXCLUDE USING gist (
		uuid_range(customer_id, customer_id, '[]') WITH &&,
		int8range(first_serial, last_serial, '[]') WITH &&
	);

CREATE TRIGGER append_only
	BEFORE DELETE OR UPDATE OF id, valid_from, issue_fee, replacement_fee, load_fee, load_limit, author_name, created_at
	ON card_terms FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE DELETE OR UPDATE OF id, kind, number, company_name, record_count, content, created_at
	ON card_issuer_files FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE DELETE OR UPDATE OF id, number, kind, company_name, card_id, serial, last_four, new_serial, new_last_four, amount, transfer_id, created_at
	ON card_instructions FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER filed_once
	BEFORE UPDATE OF file_id ON card_instructions FOR EACH ROW
	WHEN (OLD.file_id IS NOT NULL) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER confirmed_once
	BEFORE UPDATE OF recovered ON card_instructions FOR EACH ROW
	WHEN (OLD.recovered IS NOT NULL) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE DELETE OR UPDATE OF id, number, idempotency_key, transaction_id, description, card_count, total, fee, fingerprint, content, author_name, created_at
	ON card_loads FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE DELETE OR UPDATE OF id, load_id, card_id, amount
	ON card_load_lines FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE UPDATE OF id, card_id, kind, reason, by_holder, author_name, at
	ON card_events FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE DELETE OR UPDATE OF id, idempotency_key, transaction_id, to_kind, amount, held, created_at
	ON transfers FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER settled_once
	BEFORE UPDATE OF recovered, settlement_id, settled_at ON transfers FOR EACH ROW
	WHEN (OLD.settled_at IS NOT NULL) EXECUTE FUNCTION refuse_change();

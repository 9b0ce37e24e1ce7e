CREATE TRIGGER append_only
	BEFORE UPDATE OF id, valid_from, dues, body, author_name, created_at
	ON association_terms FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE UPDATE OF id, loan_id, kind, actor_name, note, at
	ON loan_events FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER figures_stand
	BEFORE UPDATE OF simulation, requested, financed, received, instalment, instalments, monthly_rate, margin_share, termination_share, late_fine, late_monthly_rate
	ON loans FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only
	BEFORE UPDATE OF id, service_contract_id, due_on, effective_on, price_index, outcome, months, factor, percent, "before", "after", reason, applied_by, applied_at
	ON service_contract_adjustments FOR EACH ROW EXECUTE FUNCTION refuse_change();

ALTER TABLE service_contracts ADD CONSTRAINT service_contracts_never_overlap
	EXCLUDE USING gist (
		uuid_range(customer_id, customer_id, '[]') WITH &&,
		uuid_range(account_id, account_id, '[]') WITH &&,
		daterange(starts_on, ends_on, '[]') WITH &&
	);

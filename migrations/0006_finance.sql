CREATE TABLE "fees" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"key" text NOT NULL,
	"company_id" uuid NOT NULL,
	"description" jsonb NOT NULL,
	"amount" bigint NOT NULL,
	"day" text NOT NULL,
	"paid_at" timestamp with time zone,
	CONSTRAINT "fees_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "fees_positive" CHECK ("fees"."amount" > 0)
);
ALTER TABLE "fees" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "fundings" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"idempotency_key" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"balance_id" uuid NOT NULL,
	"boleto_id" uuid NOT NULL,
	"amount" bigint NOT NULL,
	"debt_ids" jsonb NOT NULL,
	CONSTRAINT "fundings_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "fundings" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "named_balances" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	CONSTRAINT "named_balances_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "named_balances" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "transfers" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"idempotency_key" uuid NOT NULL,
	"transaction_id" uuid NOT NULL,
	"from_id" uuid NOT NULL,
	"from_company_id" uuid NOT NULL,
	"from_name" text NOT NULL,
	"to_kind" text NOT NULL,
	"to_id" uuid NOT NULL,
	"to_company_id" uuid NOT NULL,
	"to_name" text NOT NULL,
	"amount" bigint NOT NULL,
	"note" text,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"held" boolean NOT NULL,
	"recovered" bigint,
	"settlement_id" uuid,
	"settled_at" timestamp with time zone,
	CONSTRAINT "transfers_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "transfers_positive" CHECK ("transfers"."amount" > 0),
	CONSTRAINT "transfers_recovered" CHECK (recovered is null or (held and recovered between 0 and amount)),
	CONSTRAINT "transfers_settled_whole" CHECK (num_nonnulls(recovered, settlement_id, settled_at) in (0, 3))
);
ALTER TABLE "transfers" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "paying_accounts" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"name" text NOT NULL,
	"bank" text NOT NULL,
	"agency" text NOT NULL,
	"agency_digit" text,
	"account" text NOT NULL,
	"account_digit" text NOT NULL,
	"layout" text NOT NULL,
	"layout_version" text NOT NULL,
	"agreement" text,
	"next_sequence" integer NOT NULL,
	"transfer_type" text NOT NULL,
	"street" text NOT NULL,
	"street_number" text,
	"complement" text,
	"district" text,
	"city" text NOT NULL,
	"state" text NOT NULL,
	"zip" text NOT NULL,
	"wallet" text,
	"first_our_number" integer,
	"last_our_number" integer,
	"used_our_number" integer DEFAULT 0 NOT NULL,
	"pix_key_type" text,
	"pix_key" text,
	"active" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "paying_accounts_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "paying_accounts" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "remittances" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"paying_account_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"service" text NOT NULL,
	"sequence" integer NOT NULL,
	"file_name" text NOT NULL,
	"bank" text NOT NULL,
	"agency" text NOT NULL,
	"agency_digit" text,
	"account" text NOT NULL,
	"account_digit" text NOT NULL,
	"orders" integer NOT NULL,
	"total" bigint NOT NULL,
	"content" text NOT NULL,
	"sha256" text NOT NULL,
	"created_by" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "remittances_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "remittances_not_empty" CHECK ("remittances"."orders" > 0)
);
ALTER TABLE "remittances" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "boleto_receipts" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"boleto_id" uuid NOT NULL,
	"method" text NOT NULL,
	"amount" bigint NOT NULL,
	"fee" bigint,
	"paid_on" text NOT NULL,
	"credited" boolean NOT NULL,
	"import_id" uuid,
	"confirmed_by" text,
	"reason" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "boleto_receipts_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "boleto_receipts_proof" CHECK ("boleto_receipts"."import_id" is not null or "boleto_receipts"."reason" is not null),
	CONSTRAINT "boleto_receipts_positive" CHECK ("boleto_receipts"."amount" > 0)
);
ALTER TABLE "boleto_receipts" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "boletos" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"kind" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"payer_customer_id" uuid NOT NULL,
	"payer_company_id" uuid,
	"payer_name" text NOT NULL,
	"payer_tax_id" text NOT NULL,
	"payer_address" jsonb,
	"folded_words" text NOT NULL,
	"requester_id" uuid,
	"method" text NOT NULL,
	"reference" text NOT NULL,
	"description" jsonb NOT NULL,
	"amount" bigint NOT NULL,
	"issued_on" text NOT NULL,
	"due_date" text NOT NULL,
	"next_due_date" text,
	"state" text NOT NULL,
	"instruction" text,
	"paying_account_id" uuid,
	"beneficiary" jsonb,
	"wallet" text,
	"our_number" integer,
	"pix_code" text,
	"bank_codes" jsonb,
	"paid_amount" bigint,
	"cancelled_at" timestamp with time zone,
	"flag" text,
	"review_note" text,
	CONSTRAINT "boletos_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "boletos_positive" CHECK ("boletos"."amount" > 0),
	CONSTRAINT "boletos_paid" CHECK (("boletos"."state" = 'paid') = ("boletos"."paid_amount" is not null)),
	CONSTRAINT "boletos_address" CHECK ("boletos"."method" = 'pix' or "boletos"."payer_address" is not null)
);
ALTER TABLE "boletos" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "collecting_accounts" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"kind" text NOT NULL,
	"paying_account_id" uuid NOT NULL,
	CONSTRAINT "collecting_accounts_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "collecting_accounts" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "card_allotments" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"range_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"first_serial" bigint NOT NULL,
	"last_serial" bigint NOT NULL,
	CONSTRAINT "card_allotments_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "card_allotments" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "card_instructions" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"number" integer NOT NULL,
	"kind" text NOT NULL,
	"holder_id" uuid NOT NULL,
	"company_name" text NOT NULL,
	"card_id" uuid NOT NULL,
	"serial" bigint NOT NULL,
	"last_four" text NOT NULL,
	"new_serial" bigint,
	"new_last_four" text,
	"amount" bigint,
	"transfer_id" uuid,
	"author_id" uuid,
	"created_at" timestamp with time zone NOT NULL,
	"file_id" uuid,
	"recovered" bigint,
	CONSTRAINT "card_instructions_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "card_instructions_money" CHECK (num_nonnulls(amount, transfer_id) = case when kind in ('credit', 'withdrawal') then 2 else 0 end and amount > 0),
	CONSTRAINT "card_instructions_replacement" CHECK (num_nonnulls(new_serial, new_last_four) = case when kind = 'replacement' then 2 else 0 end),
	CONSTRAINT "card_instructions_author" CHECK ((kind = 'withdrawal') = (author_id is not null)),
	CONSTRAINT "card_instructions_recovered" CHECK (recovered is null or (kind = 'withdrawal' and file_id is not null and recovered between 0 and amount))
);
ALTER TABLE "card_instructions" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "card_issuer_files" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"kind" text NOT NULL,
	"number" integer NOT NULL,
	"company_name" text,
	"record_count" integer NOT NULL,
	"content" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"downloaded_at" timestamp with time zone,
	CONSTRAINT "card_issuer_files_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "card_issuer_files" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "card_orders" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"number" integer NOT NULL,
	"idempotency_key" uuid NOT NULL,
	"holder_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"company_name" text NOT NULL,
	"quantity" integer NOT NULL,
	"deliver_to" text NOT NULL,
	"fee" bigint NOT NULL,
	"state" text NOT NULL,
	"reason" text,
	"tracking" text,
	"author_id" uuid NOT NULL,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"decided_at" timestamp with time zone,
	"shipped_at" timestamp with time zone,
	CONSTRAINT "card_orders_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "card_orders_quantity" CHECK (quantity > 0)
);
ALTER TABLE "card_orders" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "card_ranges" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"first_serial" bigint NOT NULL,
	"last_serial" bigint NOT NULL,
	"next_serial" bigint NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "card_ranges_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "card_ranges_serials" CHECK (first_serial between 1 and last_serial and last_serial < 1000000000000),
	CONSTRAINT "card_ranges_stock" CHECK (next_serial between first_serial and last_serial + 1)
);
ALTER TABLE "card_ranges" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "card_terms" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"valid_from" date NOT NULL,
	"issue_fee" bigint NOT NULL,
	"replacement_fee" bigint NOT NULL,
	"load_fee" bigint NOT NULL,
	"load_limit" bigint,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "card_terms_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "card_terms" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "issued_cards" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"serial" bigint NOT NULL,
	"order_id" uuid NOT NULL,
	"state" text NOT NULL,
	CONSTRAINT "issued_cards_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "issued_cards" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "card_events" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"card_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"reason" text,
	"by_holder" boolean NOT NULL,
	"author_name" text,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "card_events_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "card_events" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "card_load_lines" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"load_id" uuid NOT NULL,
	"card_id" uuid NOT NULL,
	"amount" bigint NOT NULL,
	CONSTRAINT "card_load_lines_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "card_load_lines_positive" CHECK (amount > 0)
);
ALTER TABLE "card_load_lines" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "card_loads" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"number" integer NOT NULL,
	"idempotency_key" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"balance_id" uuid NOT NULL,
	"transaction_id" uuid NOT NULL,
	"description" text NOT NULL,
	"card_count" integer NOT NULL,
	"total" bigint NOT NULL,
	"fee" bigint NOT NULL,
	"fingerprint" text NOT NULL,
	"content" text NOT NULL,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "card_loads_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "card_loads" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "cards" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"serial" bigint NOT NULL,
	"company_id" uuid NOT NULL,
	"state" text NOT NULL,
	"contract_id" uuid,
	"last_four" text,
	"replaced_by_id" uuid,
	CONSTRAINT "cards_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "cards_no_number" CHECK (serial < 1000000000000 and last_four ~ '^[0-9]{4}$'),
	CONSTRAINT "cards_active_has_holder" CHECK (state <> 'active' or contract_id is not null)
);
ALTER TABLE "cards" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "ledger_accounts" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"kind" text NOT NULL,
	"owner_id" uuid NOT NULL,
	"company_id" uuid,
	"name" text NOT NULL,
	"guarded" boolean NOT NULL,
	"balance" bigint DEFAULT 0 NOT NULL,
	"entry_count" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "ledger_accounts_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "ledger_accounts_not_negative" CHECK ("ledger_accounts"."balance" >= 0 or not "ledger_accounts"."guarded")
);
ALTER TABLE "ledger_accounts" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "ledger_entries" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"transaction_id" uuid NOT NULL,
	"account_id" uuid NOT NULL,
	"sequence" integer NOT NULL,
	"amount" bigint NOT NULL,
	"balance" bigint NOT NULL,
	CONSTRAINT "ledger_entries_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "ledger_entries_not_zero" CHECK ("ledger_entries"."amount" <> 0)
);
ALTER TABLE "ledger_entries" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "ledger_transactions" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"key" text NOT NULL,
	"kind" text NOT NULL,
	"description" jsonb NOT NULL,
	"entry_count" integer NOT NULL,
	"reverses_id" uuid,
	"author_name" text,
	"at" timestamp with time zone NOT NULL,
	"day" text NOT NULL,
	CONSTRAINT "ledger_transactions_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "ledger_transactions" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "payment_batches" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"number" integer NOT NULL,
	"company_id" uuid NOT NULL,
	"paying_account_id" uuid,
	"purpose" text NOT NULL,
	"origin" text NOT NULL,
	"state" text NOT NULL,
	"title" jsonb NOT NULL,
	"period" text NOT NULL,
	"payment_date" date NOT NULL,
	"sheet_sha256" text,
	"prepared_by_name" text NOT NULL,
	"preparer_ids" uuid[] NOT NULL,
	"approved_by_id" uuid,
	"approved_by_name" text,
	"approved_at" timestamp with time zone,
	"approved_digest" text,
	"reason" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "payment_batches_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "payment_batches_second_person" CHECK (approved_by_id <> all(preparer_ids)),
	CONSTRAINT "payment_batches_approved" CHECK (state not in ('approved', 'sent') or (approved_by_id is not null and approved_digest is not null))
);
ALTER TABLE "payment_batches" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "payment_events" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"batch_id" uuid NOT NULL,
	"payment_id" uuid,
	"kind" text NOT NULL,
	"actor_name" text,
	"note" jsonb,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "payment_events_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "payment_events" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "payment_receipts" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"batch_id" uuid NOT NULL,
	"payment_id" uuid,
	"attachment_id" uuid NOT NULL,
	CONSTRAINT "payment_receipts_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "payment_receipts" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "payments" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"batch_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"obligation" text NOT NULL,
	"part" integer NOT NULL,
	"replaces_id" uuid,
	"source_id" uuid,
	"contract_id" uuid,
	"person_id" uuid,
	"period" text NOT NULL,
	"variant" text,
	"sequence" integer,
	"title" jsonb NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"tax_id" text NOT NULL,
	"destination" jsonb NOT NULL,
	"destination_source" text NOT NULL,
	"method" text,
	"amount" bigint NOT NULL,
	"due" bigint NOT NULL,
	"covered" bigint NOT NULL,
	"findings" jsonb NOT NULL,
	"has_errors" boolean NOT NULL,
	"has_warnings" boolean NOT NULL,
	"reference" text NOT NULL,
	"state" text NOT NULL,
	"skip_reason" text,
	"remittance_id" uuid,
	"outcome" text,
	"bank_outcome" text,
	"by_hand" boolean DEFAULT false NOT NULL,
	"release" text,
	"codes" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"reasons" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"paid_on" date,
	"bank_reference" text,
	"authentication" text,
	"alert" text,
	"announced_at" timestamp with time zone,
	CONSTRAINT "payments_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "payments_amount" CHECK (amount > 0 or (amount = 0 and state = 'skipped')),
	CONSTRAINT "payments_sent_once" CHECK (remittance_id is null or state not in ('pending', 'awaiting-sending', 'skipped'))
);
ALTER TABLE "payments" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
ALTER TABLE "fees" ADD CONSTRAINT "fees_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "fundings" ADD CONSTRAINT "fundings_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "named_balances" ADD CONSTRAINT "named_balances_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_transaction_id_fk" FOREIGN KEY ("customer_id","transaction_id") REFERENCES "public"."ledger_transactions"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_settlement_id_fk" FOREIGN KEY ("customer_id","settlement_id") REFERENCES "public"."ledger_transactions"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "paying_accounts" ADD CONSTRAINT "paying_accounts_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "remittances" ADD CONSTRAINT "remittances_paying_account_id_fk" FOREIGN KEY ("customer_id","paying_account_id") REFERENCES "public"."paying_accounts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "boleto_receipts" ADD CONSTRAINT "boleto_receipts_boleto_id_fk" FOREIGN KEY ("customer_id","boleto_id") REFERENCES "public"."boletos"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "boletos" ADD CONSTRAINT "boletos_paying_account_id_fk" FOREIGN KEY ("customer_id","paying_account_id") REFERENCES "public"."paying_accounts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "collecting_accounts" ADD CONSTRAINT "collecting_accounts_paying_account_id_fk" FOREIGN KEY ("customer_id","paying_account_id") REFERENCES "public"."paying_accounts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "card_allotments" ADD CONSTRAINT "card_allotments_range_id_fk" FOREIGN KEY ("customer_id","range_id") REFERENCES "public"."card_ranges"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "card_allotments" ADD CONSTRAINT "card_allotments_order_id_fk" FOREIGN KEY ("customer_id","order_id") REFERENCES "public"."card_orders"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "card_instructions" ADD CONSTRAINT "card_instructions_card_id_fk" FOREIGN KEY ("customer_id","card_id") REFERENCES "public"."issued_cards"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "card_instructions" ADD CONSTRAINT "card_instructions_file_id_fk" FOREIGN KEY ("customer_id","file_id") REFERENCES "public"."card_issuer_files"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "issued_cards" ADD CONSTRAINT "issued_cards_order_id_fk" FOREIGN KEY ("customer_id","order_id") REFERENCES "public"."card_orders"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "card_events" ADD CONSTRAINT "card_events_card_id_fk" FOREIGN KEY ("customer_id","card_id") REFERENCES "public"."cards"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "card_load_lines" ADD CONSTRAINT "card_load_lines_load_id_fk" FOREIGN KEY ("customer_id","load_id") REFERENCES "public"."card_loads"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "card_load_lines" ADD CONSTRAINT "card_load_lines_card_id_fk" FOREIGN KEY ("customer_id","card_id") REFERENCES "public"."cards"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "card_loads" ADD CONSTRAINT "card_loads_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "card_loads" ADD CONSTRAINT "card_loads_transaction_id_fk" FOREIGN KEY ("customer_id","transaction_id") REFERENCES "public"."ledger_transactions"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "cards" ADD CONSTRAINT "cards_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "cards" ADD CONSTRAINT "cards_contract_id_fk" FOREIGN KEY ("customer_id","contract_id") REFERENCES "public"."contracts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "ledger_accounts" ADD CONSTRAINT "ledger_accounts_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_transaction_id_fk" FOREIGN KEY ("customer_id","transaction_id") REFERENCES "public"."ledger_transactions"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_account_id_fk" FOREIGN KEY ("customer_id","account_id") REFERENCES "public"."ledger_accounts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "payment_batches" ADD CONSTRAINT "payment_batches_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "payment_batches" ADD CONSTRAINT "payment_batches_paying_account_id_fk" FOREIGN KEY ("customer_id","paying_account_id") REFERENCES "public"."paying_accounts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "payment_events" ADD CONSTRAINT "payment_events_batch_id_fk" FOREIGN KEY ("customer_id","batch_id") REFERENCES "public"."payment_batches"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "payment_receipts" ADD CONSTRAINT "payment_receipts_batch_id_fk" FOREIGN KEY ("customer_id","batch_id") REFERENCES "public"."payment_batches"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "payment_receipts" ADD CONSTRAINT "payment_receipts_attachment_id_fk" FOREIGN KEY ("customer_id","attachment_id") REFERENCES "public"."attachments"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "payments" ADD CONSTRAINT "payments_batch_id_fk" FOREIGN KEY ("customer_id","batch_id") REFERENCES "public"."payment_batches"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "payments" ADD CONSTRAINT "payments_remittance_id_fk" FOREIGN KEY ("customer_id","remittance_id") REFERENCES "public"."remittances"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
CREATE UNIQUE INDEX "fees_key" ON "fees" USING btree ("customer_id","key");
CREATE INDEX "fees_open" ON "fees" USING btree ("customer_id","company_id") WHERE paid_at is null;
CREATE UNIQUE INDEX "fundings_key" ON "fundings" USING btree ("customer_id","idempotency_key");
CREATE UNIQUE INDEX "named_balances_name" ON "named_balances" USING btree ("customer_id","company_id","folded_name");
CREATE UNIQUE INDEX "transfers_key" ON "transfers" USING btree ("customer_id","idempotency_key");
CREATE UNIQUE INDEX "paying_accounts_numbers" ON "paying_accounts" USING btree ("customer_id","bank","agency","account");
CREATE INDEX "paying_accounts_company" ON "paying_accounts" USING btree ("customer_id","company_id");
CREATE UNIQUE INDEX "remittances_sequence" ON "remittances" USING btree ("customer_id","paying_account_id","sequence");
CREATE UNIQUE INDEX "boleto_receipts_method" ON "boleto_receipts" USING btree ("customer_id","boleto_id","method");
CREATE UNIQUE INDEX "boleto_receipts_credited" ON "boleto_receipts" USING btree ("customer_id","boleto_id") WHERE credited;
CREATE UNIQUE INDEX "boletos_reference" ON "boletos" USING btree ("customer_id","reference");
CREATE UNIQUE INDEX "boletos_our_number" ON "boletos" USING btree ("customer_id","paying_account_id","our_number");
CREATE UNIQUE INDEX "boletos_subject" ON "boletos" USING btree ("customer_id","kind","subject_id") WHERE state like 'awaiting-%';
CREATE INDEX "boletos_payer" ON "boletos" USING btree ("customer_id","payer_customer_id","kind","id");
CREATE UNIQUE INDEX "collecting_accounts_kind" ON "collecting_accounts" USING btree ("customer_id","kind");
CREATE UNIQUE INDEX "card_allotments_order" ON "card_allotments" USING btree ("customer_id","order_id","range_id");
CREATE INDEX "card_allotments_range" ON "card_allotments" USING btree ("customer_id","range_id");
CREATE UNIQUE INDEX "card_instructions_number" ON "card_instructions" USING btree ("customer_id","number");
CREATE UNIQUE INDEX "card_instructions_transfer" ON "card_instructions" USING btree ("customer_id","transfer_id","kind");
CREATE INDEX "card_instructions_waiting" ON "card_instructions" USING btree ("customer_id","number") WHERE file_id is null;
CREATE UNIQUE INDEX "card_issuer_files_number" ON "card_issuer_files" USING btree ("customer_id","number") WHERE kind = 'instructions';
CREATE UNIQUE INDEX "card_orders_number" ON "card_orders" USING btree ("customer_id","number");
CREATE UNIQUE INDEX "card_orders_key" ON "card_orders" USING btree ("customer_id","holder_id","idempotency_key");
CREATE UNIQUE INDEX "issued_cards_serial" ON "issued_cards" USING btree ("customer_id","serial");
CREATE INDEX "card_events_card" ON "card_events" USING btree ("customer_id","card_id");
CREATE UNIQUE INDEX "card_load_lines_card" ON "card_load_lines" USING btree ("customer_id","load_id","card_id");
CREATE UNIQUE INDEX "card_loads_key" ON "card_loads" USING btree ("customer_id","idempotency_key");
CREATE UNIQUE INDEX "card_loads_number" ON "card_loads" USING btree ("customer_id","company_id","number");
CREATE UNIQUE INDEX "cards_serial" ON "cards" USING btree ("customer_id","serial");
CREATE UNIQUE INDEX "cards_one_in_use" ON "cards" USING btree ("customer_id","contract_id") WHERE state in ('active', 'blocked');
CREATE INDEX "cards_contract" ON "cards" USING btree ("customer_id","contract_id");
CREATE UNIQUE INDEX "ledger_accounts_owner" ON "ledger_accounts" USING btree ("customer_id","kind","owner_id");
CREATE UNIQUE INDEX "ledger_entries_sequence" ON "ledger_entries" USING btree ("customer_id","account_id","sequence");
CREATE UNIQUE INDEX "ledger_entries_transaction" ON "ledger_entries" USING btree ("customer_id","transaction_id","account_id");
CREATE UNIQUE INDEX "ledger_transactions_key" ON "ledger_transactions" USING btree ("customer_id","key");
CREATE UNIQUE INDEX "ledger_transactions_reversal" ON "ledger_transactions" USING btree ("customer_id","reverses_id") WHERE reverses_id is not null;
CREATE UNIQUE INDEX "payment_batches_number" ON "payment_batches" USING btree ("customer_id","number");
CREATE INDEX "payment_batches_company" ON "payment_batches" USING btree ("customer_id","company_id","state");
CREATE INDEX "payment_events_subject" ON "payment_events" USING btree ("customer_id","batch_id","payment_id");
CREATE INDEX "payment_receipts_batch" ON "payment_receipts" USING btree ("customer_id","batch_id");
CREATE INDEX "payment_receipts_payment" ON "payment_receipts" USING btree ("customer_id","payment_id");
CREATE UNIQUE INDEX "payment_receipts_attachment" ON "payment_receipts" USING btree ("customer_id","attachment_id");
CREATE UNIQUE INDEX "payments_part" ON "payments" USING btree ("customer_id","obligation","part");
CREATE UNIQUE INDEX "payments_reference" ON "payments" USING btree ("customer_id","reference");
CREATE INDEX "payments_batch" ON "payments" USING btree ("customer_id","batch_id","state");
CREATE INDEX "payments_period" ON "payments" USING btree ("customer_id","period","company_id");
CREATE INDEX "payments_person" ON "payments" USING btree ("customer_id","person_id");
CREATE INDEX "payments_state" ON "payments" USING btree ("customer_id","state");
CREATE INDEX "payments_alert" ON "payments" USING btree ("customer_id","alert") WHERE alert is not null;
CREATE POLICY "current_customer" ON "fees" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "fundings" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "named_balances" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "transfers" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "paying_accounts" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "remittances" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "boleto_receipts" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "boletos" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "collecting_accounts" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "card_allotments" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "card_instructions" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "card_issuer_files" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "card_orders" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "card_ranges" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "card_terms" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "issued_cards" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "card_events" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "card_load_lines" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "card_loads" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "cards" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "ledger_accounts" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "ledger_entries" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "ledger_transactions" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "payment_batches" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "payment_events" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "payment_receipts" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "payments" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);

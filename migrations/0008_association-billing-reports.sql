CREATE TABLE "association_papers" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"membership_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"title" text NOT NULL,
	"file_name" text NOT NULL,
	"content_type" text NOT NULL,
	"state" text NOT NULL,
	"signature_request_id" uuid,
	"file_id" uuid,
	"created_at" timestamp with time zone NOT NULL,
	"signed_at" timestamp with time zone,
	CONSTRAINT "association_papers_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "association_papers_source" CHECK (num_nonnulls(signature_request_id, file_id) = 1)
);
ALTER TABLE "association_papers" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "association_partners" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"partner_customer_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"company_name" text NOT NULL,
	"company_tax_id" text NOT NULL,
	"folded_name" text NOT NULL,
	"state" text NOT NULL,
	"cut_off_day" smallint NOT NULL,
	"dues_item_code" text NOT NULL,
	"loan_item_code" text NOT NULL,
	"consented_by_name" text,
	"consented_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "association_partners_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "association_partners_cut_off" CHECK (cut_off_day between 1 and 28)
);
ALTER TABLE "association_partners" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "association_settings" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"company_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "association_settings_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "association_settings" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "association_terms" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"valid_from" date NOT NULL,
	"dues" bigint NOT NULL,
	"body" text NOT NULL,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "association_terms_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "association_terms_dues" CHECK (dues >= 0)
);
ALTER TABLE "association_terms" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "memberships" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"partner_id" uuid NOT NULL,
	"member_customer_id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	"contract_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"state" text NOT NULL,
	"number" integer,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"cpf" text NOT NULL,
	"registration" text,
	"branch" text,
	"position" text,
	"admission_date" date,
	"salary" bigint,
	"details" jsonb NOT NULL,
	"consents" text[] NOT NULL,
	"terms_id" uuid NOT NULL,
	"card_token" text,
	"reason" text,
	"decided_by_name" text,
	"created_at" timestamp with time zone NOT NULL,
	"signed_at" timestamp with time zone,
	"joined_on" date,
	"left_on" date,
	CONSTRAINT "memberships_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "memberships_joined" CHECK ((state in ('active', 'ended')) = (number is not null and joined_on is not null))
);
ALTER TABLE "memberships" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "club_audiences" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"club_id" uuid NOT NULL,
	"audience_customer_id" uuid NOT NULL,
	CONSTRAINT "club_audiences_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "club_audiences" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "club_consents" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"club_id" uuid NOT NULL,
	"holder_customer_id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	"name" text,
	"email" text,
	"cell_phone" text,
	"version" integer NOT NULL,
	"given_at" timestamp with time zone NOT NULL,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "club_consents_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "club_consents_contacts" CHECK (num_nonnulls(name, email, cell_phone) = case when revoked_at is null then 3 else 0 end)
);
ALTER TABLE "club_consents" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "club_offers" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"club_id" uuid NOT NULL,
	"title" text NOT NULL,
	"partner_name" text NOT NULL,
	"description" text NOT NULL,
	"folded_words" text NOT NULL,
	"category" text NOT NULL,
	"city" text,
	"state" text,
	"folded_place" text,
	"url" text,
	"coupon" text,
	"starts_on" date NOT NULL,
	"ends_on" date,
	"total_limit" integer,
	"person_limit" integer NOT NULL,
	"valid_days" integer NOT NULL,
	"issued_count" integer DEFAULT 0 NOT NULL,
	"active" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "club_offers_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "club_offers_within_limit" CHECK (issued_count <= total_limit)
);
ALTER TABLE "club_offers" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "club_vouchers" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"offer_id" uuid NOT NULL,
	"consent_id" uuid NOT NULL,
	"code" text NOT NULL,
	"state" text NOT NULL,
	"issued_at" timestamp with time zone NOT NULL,
	"expires_on" date NOT NULL,
	"used_at" timestamp with time zone,
	CONSTRAINT "club_vouchers_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "club_vouchers" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "clubs" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"description" text,
	"url" text,
	"active" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "clubs_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "clubs" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "commissions" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"reseller_id" uuid NOT NULL,
	"invoice_id" uuid NOT NULL,
	"payment_id" uuid NOT NULL,
	"earned_on" date NOT NULL,
	"base" bigint NOT NULL,
	"basis_points" integer NOT NULL,
	"amount" bigint NOT NULL,
	"paid_on" date,
	"note" text,
	CONSTRAINT "commissions_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "commissions_paid" CHECK ((paid_on is null) = (note is null))
);
ALTER TABLE "commissions" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "customer_accounts" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"managed_customer_id" uuid NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"folded_words" text NOT NULL,
	"billing_name" text NOT NULL,
	"tax_id" text NOT NULL,
	"address" jsonb,
	"cnaes" text[] NOT NULL,
	"finance_name" text,
	"finance_email" text,
	"finance_phone" text,
	"reseller_id" uuid,
	"plan_id" uuid,
	"module_ids" uuid[] NOT NULL,
	"state" text NOT NULL,
	"trial_starts_on" date,
	"trial_ends_on" date,
	"trial_warned_on" date,
	"activated_on" date,
	"suspended_on" date,
	"suspended_by" text,
	"suspension_reason" text,
	"invited_person_id" uuid,
	"invited_name" text,
	"invited_email" text,
	"invitation_expires_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "customer_accounts_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "customer_accounts_suspended" CHECK ((state = 'suspended') = (suspended_by is not null)),
	CONSTRAINT "customer_accounts_operator" CHECK (managed_customer_id <> customer_id or state = 'active')
);
ALTER TABLE "customer_accounts" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "customer_merges" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"former_id" uuid NOT NULL,
	"former_name" text NOT NULL,
	"heir_customer_id" uuid NOT NULL,
	"merged_at" timestamp with time zone NOT NULL,
	CONSTRAINT "customer_merges_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "customer_merges" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "invoice_extras" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"billed_customer_id" uuid NOT NULL,
	"key" text NOT NULL,
	"kind" text NOT NULL,
	"description" text NOT NULL,
	"amount" bigint NOT NULL,
	"used_on" date NOT NULL,
	"invoice_id" uuid,
	CONSTRAINT "invoice_extras_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "invoice_extras" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "invoice_payments" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"invoice_id" uuid NOT NULL,
	"amount" bigint NOT NULL,
	"paid_on" date NOT NULL,
	"method" text NOT NULL,
	"boleto_id" uuid,
	"recorded_by" text,
	"reason" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "invoice_payments_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "invoice_payments_proof" CHECK (boleto_id is not null or reason is not null),
	CONSTRAINT "invoice_payments_positive" CHECK (amount > 0)
);
ALTER TABLE "invoice_payments" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "invoice_tax_notes" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"invoice_id" uuid NOT NULL,
	"format" text NOT NULL,
	"name" text NOT NULL,
	"file_id" uuid NOT NULL,
	CONSTRAINT "invoice_tax_notes_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "invoice_tax_notes" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "invoiced_workers" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"invoice_id" uuid NOT NULL,
	"period" text NOT NULL,
	"worker_id" uuid,
	CONSTRAINT "invoiced_workers_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "invoiced_workers" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "invoices" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"number" integer NOT NULL,
	"account_id" uuid NOT NULL,
	"service_contract_id" uuid NOT NULL,
	"billed_customer_id" uuid NOT NULL,
	"customer_name" text NOT NULL,
	"payer_name" text NOT NULL,
	"payer_tax_id" text NOT NULL,
	"folded_words" text NOT NULL,
	"period" text NOT NULL,
	"issued_on" date NOT NULL,
	"due_date" date NOT NULL,
	"active_workers" integer NOT NULL,
	"lines" jsonb NOT NULL,
	"total" bigint NOT NULL,
	"state" text NOT NULL,
	"paid_amount" bigint NOT NULL,
	"waived_amount" bigint NOT NULL,
	"paid_on" date,
	"reason" text,
	"replaces_id" uuid,
	"boleto_id" uuid,
	"reminded_on" date,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "invoices_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "invoices_paid" CHECK (state = 'cancelled' or (state = 'paid') = (paid_amount + waived_amount >= total))
);
ALTER TABLE "invoices" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "invoicing_schedules" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"next_period" text NOT NULL,
	"wakes_on" date NOT NULL,
	CONSTRAINT "invoicing_schedules_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "invoicing_schedules" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "loan_collections" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"loan_id" uuid NOT NULL,
	"channel" text NOT NULL,
	"line_id" uuid,
	"period" text,
	"boleto_id" uuid,
	"parts" jsonb NOT NULL,
	"asked" bigint NOT NULL,
	"held_until" date NOT NULL,
	"received" bigint,
	"received_on" date,
	"received_at" timestamp with time zone,
	"applied" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"late_charges" bigint DEFAULT 0 NOT NULL,
	"surplus" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "loan_collections_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "loan_collections_source" CHECK (num_nonnulls(line_id, boleto_id) = 1),
	CONSTRAINT "loan_collections_received" CHECK (num_nulls(received, received_on, received_at) in (0, 3)),
	CONSTRAINT "loan_collections_surplus" CHECK (surplus between 0 and coalesce(received, 0))
);
ALTER TABLE "loan_collections" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "loan_refunds" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"loan_id" uuid NOT NULL,
	"amount" bigint NOT NULL,
	"paid_on" date NOT NULL,
	"reason" text NOT NULL,
	"recorded_by_name" text NOT NULL,
	CONSTRAINT "loan_refunds_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "loan_refunds_positive" CHECK (amount > 0)
);
ALTER TABLE "loan_refunds" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "member_terminations" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"membership_id" uuid NOT NULL,
	"ended_on" date NOT NULL,
	CONSTRAINT "member_terminations_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "member_terminations" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "lending_rules" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"partner_id" uuid,
	"valid_from" date NOT NULL,
	"lender_kind" text NOT NULL,
	"monthly_rate" text NOT NULL,
	"min_amount" bigint NOT NULL,
	"max_amount" bigint NOT NULL,
	"min_instalments" smallint NOT NULL,
	"max_instalments" smallint NOT NULL,
	"min_tenure_months" smallint NOT NULL,
	"max_open_loans" smallint NOT NULL,
	"margin_share" text NOT NULL,
	"termination_share" text NOT NULL,
	"iof_mode" text NOT NULL,
	"iof_daily_rate" text NOT NULL,
	"iof_flat_rate" text NOT NULL,
	"late_fine" text NOT NULL,
	"late_monthly_rate" text NOT NULL,
	"due_day" smallint NOT NULL,
	"payout_days" smallint NOT NULL,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "lending_rules_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "lending_rules_ranges" CHECK (min_amount <= max_amount and min_instalments <= max_instalments)
);
ALTER TABLE "lending_rules" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "loan_events" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"loan_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"actor_name" text,
	"note" text,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "loan_events_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "loan_events" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "loan_instalments" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"loan_id" uuid NOT NULL,
	"number" smallint NOT NULL,
	"period" text,
	"due_on" date NOT NULL,
	"amount" bigint NOT NULL,
	"interest" bigint NOT NULL,
	"principal" bigint NOT NULL,
	"paid" bigint NOT NULL,
	"discount" bigint NOT NULL,
	"settled_on" date,
	CONSTRAINT "loan_instalments_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "loan_instalments_paid" CHECK (paid >= 0 and discount >= 0 and paid + discount <= amount),
	CONSTRAINT "loan_instalments_settled" CHECK ((paid + discount = amount) = (settled_on is not null))
);
ALTER TABLE "loan_instalments" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "loan_purposes" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"loan_id" uuid NOT NULL,
	"reason" text NOT NULL,
	"purpose" text NOT NULL,
	CONSTRAINT "loan_purposes_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "loan_purposes" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "loans" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"number" integer NOT NULL,
	"membership_id" uuid NOT NULL,
	"partner_id" uuid NOT NULL,
	"rules_id" uuid NOT NULL,
	"state" text NOT NULL,
	"stage" text,
	"simulation" jsonb NOT NULL,
	"requested" bigint NOT NULL,
	"financed" bigint NOT NULL,
	"received" bigint NOT NULL,
	"instalment" bigint NOT NULL,
	"instalments" smallint NOT NULL,
	"monthly_rate" text NOT NULL,
	"margin_share" text NOT NULL,
	"termination_share" text NOT NULL,
	"late_fine" text NOT NULL,
	"late_monthly_rate" text NOT NULL,
	"margin" jsonb NOT NULL,
	"decided_by_name" text,
	"created_at" timestamp with time zone NOT NULL,
	"signed_at" timestamp with time zone,
	"paid_out_on" date,
	"withdrawn_on" date,
	"closed_on" date,
	CONSTRAINT "loans_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "loans_stage" CHECK ((state = 'approved') = (stage is not null))
);
ALTER TABLE "loans" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "cashback_earnings" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"membership_id" uuid NOT NULL,
	"rule_id" uuid NOT NULL,
	"event" text NOT NULL,
	"occasion" text NOT NULL,
	"agreement_id" uuid,
	"receipt" text,
	"day" date NOT NULL,
	"purchase_amount" bigint,
	"amount" bigint NOT NULL,
	"transaction_id" uuid NOT NULL,
	"reversal_reason" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "cashback_earnings_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "cashback_earnings_amount" CHECK (amount > 0)
);
ALTER TABLE "cashback_earnings" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "cashback_rules" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"event" text NOT NULL,
	"agreement_id" uuid,
	"rate" text,
	"amount" bigint,
	"starts_on" date NOT NULL,
	"ends_on" date,
	"active" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "cashback_rules_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "cashback_rules_reward" CHECK (case event when 'purchase' then rate is not null else amount is not null end)
);
ALTER TABLE "cashback_rules" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "member_requests" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"membership_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"service_id" uuid,
	"price" bigint,
	"cashback" bigint NOT NULL,
	"transaction_id" uuid,
	"pix_key_type" text,
	"pix_key" text,
	"message" text,
	"state" text NOT NULL,
	"answer" text,
	"created_at" timestamp with time zone NOT NULL,
	"closed_at" timestamp with time zone,
	CONSTRAINT "member_requests_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "member_requests_cashback" CHECK (cashback >= 0 and (cashback > 0) = (transaction_id is not null)),
	CONSTRAINT "member_requests_kind" CHECK (case kind when 'service' then service_id is not null else pix_key is not null end)
);
ALTER TABLE "member_requests" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "member_services" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"description" text NOT NULL,
	"price" bigint,
	"active" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "member_services_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "member_services" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "partner_agreements" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"tax_id" text,
	"category" text NOT NULL,
	"benefit" text NOT NULL,
	"address" text,
	"phone" text,
	"url" text,
	"starts_on" date NOT NULL,
	"ends_on" date,
	"active" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "partner_agreements_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "partner_agreements" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "download_log" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"source_customer_id" uuid NOT NULL,
	"downloader" text NOT NULL,
	"downloader_id" uuid NOT NULL,
	"role" text,
	"in_hour" smallint NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "download_log_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "download_log" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "deduction_charges" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	"amount" bigint NOT NULL,
	"charged_on" date NOT NULL,
	"paid_on" date,
	"recorded_by_name" text,
	"reason" text,
	CONSTRAINT "deduction_charges_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "deduction_charges_amount" CHECK (amount <> 0)
);
ALTER TABLE "deduction_charges" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "deduction_files" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"partner_id" uuid NOT NULL,
	"period" text NOT NULL,
	"dues_item_code" text NOT NULL,
	"loan_item_code" text NOT NULL,
	"state" text DEFAULT 'awaiting' NOT NULL,
	"asked" bigint DEFAULT 0 NOT NULL,
	"deducted" bigint DEFAULT 0 NOT NULL,
	"kept" bigint DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "deduction_files_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "deduction_files" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "deduction_lines" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	"membership_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"asked" bigint NOT NULL,
	"limit_share" text,
	"state" text DEFAULT 'waiting' NOT NULL,
	"deducted" bigint,
	"from_payslip" boolean DEFAULT false NOT NULL,
	"entered" bigint,
	"entered_by_name" text,
	CONSTRAINT "deduction_lines_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "deduction_lines_waiting" CHECK ((state = 'waiting') = (deducted is null))
);
ALTER TABLE "deduction_lines" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "modules" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"description" text,
	"offered" boolean DEFAULT true NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"access_codes" text[] NOT NULL,
	CONSTRAINT "modules_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "modules" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "plans" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"description" text,
	"offered" boolean DEFAULT true NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"module_ids" uuid[] NOT NULL,
	"pricing" jsonb NOT NULL,
	"custom_report_price" bigint NOT NULL,
	CONSTRAINT "plans_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "plans" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "price_index_values" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"price_index" text NOT NULL,
	"month" text NOT NULL,
	"percent" text NOT NULL,
	"source" text NOT NULL,
	"saved_at" timestamp with time zone NOT NULL,
	CONSTRAINT "price_index_values_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "price_index_values" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "report_runs" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	"role" text NOT NULL,
	"saved_report_id" uuid,
	"scheduled" boolean NOT NULL,
	"name" jsonb NOT NULL,
	"definition" jsonb NOT NULL,
	"filter_words" text[] NOT NULL,
	"format" text NOT NULL,
	"language" text NOT NULL,
	"amount_charged" bigint,
	"state" text NOT NULL,
	"failure" text,
	"rights" jsonb,
	"row_count" integer,
	"blob_key" text,
	"size" bigint,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone,
	CONSTRAINT "report_runs_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "report_runs" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "saved_reports" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	"role" text NOT NULL,
	"name" text NOT NULL,
	"definition" jsonb NOT NULL,
	"format" text NOT NULL,
	"language" text NOT NULL,
	"schedule" jsonb,
	"next_run_at" timestamp with time zone,
	"amount_charged" bigint,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "saved_reports_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "saved_reports" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "reseller_people" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"reseller_id" uuid NOT NULL,
	CONSTRAINT "reseller_people_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "reseller_people" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "resellers" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"tax_id" text NOT NULL,
	"email" text,
	"phone" text,
	"commission_basis_points" integer NOT NULL,
	"module_ids" uuid[] NOT NULL,
	"plan_ids" uuid[] NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "resellers_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "resellers_commission" CHECK (commission_basis_points between 0 and 10000)
);
ALTER TABLE "resellers" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "service_contract_addenda" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"service_contract_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"effective_on" date NOT NULL,
	"description" text NOT NULL,
	"plan_id" uuid,
	"plan_name" text,
	"module_ids" uuid[],
	"pricing" jsonb,
	"custom_report_price" bigint,
	"created_by" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"cancelled_at" timestamp with time zone,
	CONSTRAINT "service_contract_addenda_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "service_contract_addenda" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "service_contract_adjustments" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"service_contract_id" uuid NOT NULL,
	"due_on" date NOT NULL,
	"effective_on" date NOT NULL,
	"price_index" text NOT NULL,
	"outcome" text NOT NULL,
	"months" jsonb NOT NULL,
	"factor" text,
	"percent" text,
	"before" jsonb NOT NULL,
	"after" jsonb NOT NULL,
	"reason" text,
	"applied_by" text,
	"applied_at" timestamp with time zone NOT NULL,
	CONSTRAINT "service_contract_adjustments_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "service_contract_adjustments" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "service_contracts" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"number" integer NOT NULL,
	"account_id" uuid NOT NULL,
	"plan_id" uuid NOT NULL,
	"plan_name" text NOT NULL,
	"module_ids" uuid[] NOT NULL,
	"pricing" jsonb NOT NULL,
	"custom_report_price" bigint NOT NULL,
	"starts_on" date NOT NULL,
	"ends_on" date,
	"due_day" integer NOT NULL,
	"price_index" text,
	"never_lower" boolean NOT NULL,
	"adjusts_automatically" boolean NOT NULL,
	"next_adjustment_on" date,
	"notes" text,
	"modules_applied_from" uuid,
	"wakes_on" date,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "service_contracts_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "service_contracts_period" CHECK (ends_on >= starts_on),
	CONSTRAINT "service_contracts_due_day" CHECK (due_day between 1 and 28),
	CONSTRAINT "service_contracts_index" CHECK ((price_index is null) = (next_adjustment_on is null))
);
ALTER TABLE "service_contracts" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "solution_offers" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"solution" text NOT NULL,
	"title" text NOT NULL,
	"partner_name" text NOT NULL,
	"summary" text NOT NULL,
	"description" text NOT NULL,
	"price_note" text,
	"url" text,
	"published" boolean NOT NULL,
	CONSTRAINT "solution_offers_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "solution_offers" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "solution_requests" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"solution" text NOT NULL,
	"offer_title" text,
	"requester_customer_id" uuid NOT NULL,
	"requester_id" uuid NOT NULL,
	"requester_name" text NOT NULL,
	"contact" text NOT NULL,
	"message" text,
	"state" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"answer" text,
	"answered_by_name" text,
	"answered_at" timestamp with time zone,
	CONSTRAINT "solution_requests_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "solution_requests" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "support_messages" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"side" text NOT NULL,
	"author_id" uuid NOT NULL,
	"author_name" text NOT NULL,
	"body" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "support_messages_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "support_messages" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "support_requests" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"number" integer NOT NULL,
	"requester_customer_id" uuid NOT NULL,
	"requester_id" uuid NOT NULL,
	"requester_name" text NOT NULL,
	"subject" text NOT NULL,
	"folded_words" text NOT NULL,
	"state" text NOT NULL,
	"support_grant_id" uuid,
	"closed_by_name" text,
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "support_requests_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "support_requests" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
ALTER TABLE "remittances" ADD COLUMN "reserved" boolean DEFAULT false NOT NULL;
ALTER TABLE "customers" ADD COLUMN "suspended" boolean DEFAULT false NOT NULL;
ALTER TABLE "payment_batches" ADD COLUMN "reserved" boolean DEFAULT false NOT NULL;
ALTER TABLE "payments" ADD COLUMN "reserved" boolean DEFAULT false NOT NULL;
ALTER TABLE "association_papers" ADD CONSTRAINT "association_papers_membership_id_fk" FOREIGN KEY ("customer_id","membership_id") REFERENCES "public"."memberships"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "association_papers" ADD CONSTRAINT "association_papers_file_id_fk" FOREIGN KEY ("customer_id","file_id") REFERENCES "public"."files"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "association_settings" ADD CONSTRAINT "association_settings_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_partner_id_fk" FOREIGN KEY ("customer_id","partner_id") REFERENCES "public"."association_partners"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_terms_id_fk" FOREIGN KEY ("customer_id","terms_id") REFERENCES "public"."association_terms"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "club_audiences" ADD CONSTRAINT "club_audiences_club_id_fk" FOREIGN KEY ("customer_id","club_id") REFERENCES "public"."clubs"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "club_consents" ADD CONSTRAINT "club_consents_club_id_fk" FOREIGN KEY ("customer_id","club_id") REFERENCES "public"."clubs"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "club_offers" ADD CONSTRAINT "club_offers_club_id_fk" FOREIGN KEY ("customer_id","club_id") REFERENCES "public"."clubs"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "club_vouchers" ADD CONSTRAINT "club_vouchers_offer_id_fk" FOREIGN KEY ("customer_id","offer_id") REFERENCES "public"."club_offers"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "club_vouchers" ADD CONSTRAINT "club_vouchers_consent_id_fk" FOREIGN KEY ("customer_id","consent_id") REFERENCES "public"."club_consents"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_reseller_id_fk" FOREIGN KEY ("customer_id","reseller_id") REFERENCES "public"."resellers"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_invoice_id_fk" FOREIGN KEY ("customer_id","invoice_id") REFERENCES "public"."invoices"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_payment_id_fk" FOREIGN KEY ("customer_id","payment_id") REFERENCES "public"."invoice_payments"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "customer_accounts" ADD CONSTRAINT "customer_accounts_reseller_id_fk" FOREIGN KEY ("customer_id","reseller_id") REFERENCES "public"."resellers"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "customer_accounts" ADD CONSTRAINT "customer_accounts_plan_id_fk" FOREIGN KEY ("customer_id","plan_id") REFERENCES "public"."plans"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "invoice_extras" ADD CONSTRAINT "invoice_extras_invoice_id_fk" FOREIGN KEY ("customer_id","invoice_id") REFERENCES "public"."invoices"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "invoice_payments" ADD CONSTRAINT "invoice_payments_invoice_id_fk" FOREIGN KEY ("customer_id","invoice_id") REFERENCES "public"."invoices"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "invoice_payments" ADD CONSTRAINT "invoice_payments_boleto_id_fk" FOREIGN KEY ("customer_id","boleto_id") REFERENCES "public"."boletos"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "invoice_tax_notes" ADD CONSTRAINT "invoice_tax_notes_invoice_id_fk" FOREIGN KEY ("customer_id","invoice_id") REFERENCES "public"."invoices"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "invoiced_workers" ADD CONSTRAINT "invoiced_workers_worker_id_fk" FOREIGN KEY ("customer_id","worker_id") REFERENCES "public"."workers"("customer_id","id") ON DELETE set null ON UPDATE no action DEFERRABLE;
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_account_id_fk" FOREIGN KEY ("customer_id","account_id") REFERENCES "public"."customer_accounts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_service_contract_id_fk" FOREIGN KEY ("customer_id","service_contract_id") REFERENCES "public"."service_contracts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_boleto_id_fk" FOREIGN KEY ("customer_id","boleto_id") REFERENCES "public"."boletos"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "loan_collections" ADD CONSTRAINT "loan_collections_loan_id_fk" FOREIGN KEY ("customer_id","loan_id") REFERENCES "public"."loans"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "loan_collections" ADD CONSTRAINT "loan_collections_boleto_id_fk" FOREIGN KEY ("customer_id","boleto_id") REFERENCES "public"."boletos"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "loan_refunds" ADD CONSTRAINT "loan_refunds_loan_id_fk" FOREIGN KEY ("customer_id","loan_id") REFERENCES "public"."loans"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "member_terminations" ADD CONSTRAINT "member_terminations_membership_id_fk" FOREIGN KEY ("customer_id","membership_id") REFERENCES "public"."memberships"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "lending_rules" ADD CONSTRAINT "lending_rules_partner_id_fk" FOREIGN KEY ("customer_id","partner_id") REFERENCES "public"."association_partners"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "loan_events" ADD CONSTRAINT "loan_events_loan_id_fk" FOREIGN KEY ("customer_id","loan_id") REFERENCES "public"."loans"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "loan_instalments" ADD CONSTRAINT "loan_instalments_loan_id_fk" FOREIGN KEY ("customer_id","loan_id") REFERENCES "public"."loans"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "loan_purposes" ADD CONSTRAINT "loan_purposes_loan_id_fk" FOREIGN KEY ("customer_id","loan_id") REFERENCES "public"."loans"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "loans" ADD CONSTRAINT "loans_membership_id_fk" FOREIGN KEY ("customer_id","membership_id") REFERENCES "public"."memberships"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "loans" ADD CONSTRAINT "loans_partner_id_fk" FOREIGN KEY ("customer_id","partner_id") REFERENCES "public"."association_partners"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "loans" ADD CONSTRAINT "loans_rules_id_fk" FOREIGN KEY ("customer_id","rules_id") REFERENCES "public"."lending_rules"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "cashback_earnings" ADD CONSTRAINT "cashback_earnings_membership_id_fk" FOREIGN KEY ("customer_id","membership_id") REFERENCES "public"."memberships"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "cashback_earnings" ADD CONSTRAINT "cashback_earnings_rule_id_fk" FOREIGN KEY ("customer_id","rule_id") REFERENCES "public"."cashback_rules"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "cashback_earnings" ADD CONSTRAINT "cashback_earnings_agreement_id_fk" FOREIGN KEY ("customer_id","agreement_id") REFERENCES "public"."partner_agreements"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "cashback_earnings" ADD CONSTRAINT "cashback_earnings_transaction_id_fk" FOREIGN KEY ("customer_id","transaction_id") REFERENCES "public"."ledger_transactions"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "cashback_rules" ADD CONSTRAINT "cashback_rules_agreement_id_fk" FOREIGN KEY ("customer_id","agreement_id") REFERENCES "public"."partner_agreements"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "member_requests" ADD CONSTRAINT "member_requests_membership_id_fk" FOREIGN KEY ("customer_id","membership_id") REFERENCES "public"."memberships"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "member_requests" ADD CONSTRAINT "member_requests_service_id_fk" FOREIGN KEY ("customer_id","service_id") REFERENCES "public"."member_services"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "member_requests" ADD CONSTRAINT "member_requests_transaction_id_fk" FOREIGN KEY ("customer_id","transaction_id") REFERENCES "public"."ledger_transactions"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "deduction_charges" ADD CONSTRAINT "deduction_charges_file_id_fk" FOREIGN KEY ("customer_id","file_id") REFERENCES "public"."deduction_files"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "deduction_files" ADD CONSTRAINT "deduction_files_partner_id_fk" FOREIGN KEY ("customer_id","partner_id") REFERENCES "public"."association_partners"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "deduction_lines" ADD CONSTRAINT "deduction_lines_file_id_fk" FOREIGN KEY ("customer_id","file_id") REFERENCES "public"."deduction_files"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "deduction_lines" ADD CONSTRAINT "deduction_lines_membership_id_fk" FOREIGN KEY ("customer_id","membership_id") REFERENCES "public"."memberships"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "saved_reports" ADD CONSTRAINT "saved_reports_person_id_fk" FOREIGN KEY ("customer_id","person_id") REFERENCES "public"."people"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "reseller_people" ADD CONSTRAINT "reseller_people_id_fk" FOREIGN KEY ("customer_id","id") REFERENCES "public"."people"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "reseller_people" ADD CONSTRAINT "reseller_people_reseller_id_fk" FOREIGN KEY ("customer_id","reseller_id") REFERENCES "public"."resellers"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "service_contract_addenda" ADD CONSTRAINT "service_contract_addenda_service_contract_id_fk" FOREIGN KEY ("customer_id","service_contract_id") REFERENCES "public"."service_contracts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "service_contract_addenda" ADD CONSTRAINT "service_contract_addenda_plan_id_fk" FOREIGN KEY ("customer_id","plan_id") REFERENCES "public"."plans"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "service_contract_adjustments" ADD CONSTRAINT "service_contract_adjustments_service_contract_id_fk" FOREIGN KEY ("customer_id","service_contract_id") REFERENCES "public"."service_contracts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "service_contracts" ADD CONSTRAINT "service_contracts_account_id_fk" FOREIGN KEY ("customer_id","account_id") REFERENCES "public"."customer_accounts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "service_contracts" ADD CONSTRAINT "service_contracts_plan_id_fk" FOREIGN KEY ("customer_id","plan_id") REFERENCES "public"."plans"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "support_messages" ADD CONSTRAINT "support_messages_request_id_fk" FOREIGN KEY ("customer_id","request_id") REFERENCES "public"."support_requests"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
CREATE INDEX "association_papers_membership" ON "association_papers" USING btree ("customer_id","membership_id");
CREATE INDEX "association_papers_subject" ON "association_papers" USING btree ("customer_id","subject_id");
CREATE INDEX "association_papers_file" ON "association_papers" USING btree ("customer_id","file_id");
CREATE UNIQUE INDEX "association_partners_company" ON "association_partners" USING btree ("customer_id","company_id");
CREATE INDEX "association_partners_customer" ON "association_partners" USING btree ("customer_id","partner_customer_id");
CREATE UNIQUE INDEX "association_settings_one" ON "association_settings" USING btree ("customer_id");
CREATE UNIQUE INDEX "memberships_open" ON "memberships" USING btree ("customer_id","person_id") WHERE state in ('unsigned', 'waiting', 'active');
CREATE UNIQUE INDEX "memberships_number" ON "memberships" USING btree ("customer_id","number");
CREATE UNIQUE INDEX "memberships_card" ON "memberships" USING btree ("customer_id","card_token");
CREATE INDEX "memberships_person" ON "memberships" USING btree ("customer_id","person_id");
CREATE INDEX "memberships_contract" ON "memberships" USING btree ("customer_id","contract_id");
CREATE INDEX "memberships_partner" ON "memberships" USING btree ("customer_id","partner_id","state");
CREATE INDEX "memberships_name" ON "memberships" USING btree ("customer_id","folded_name");
CREATE INDEX "club_audiences_customer" ON "club_audiences" USING btree ("customer_id","audience_customer_id","club_id");
CREATE INDEX "club_consents_person" ON "club_consents" USING btree ("customer_id","person_id");
CREATE INDEX "club_consents_club" ON "club_consents" USING btree ("customer_id","club_id");
CREATE INDEX "club_offers_club" ON "club_offers" USING btree ("customer_id","club_id");
CREATE UNIQUE INDEX "club_vouchers_code" ON "club_vouchers" USING btree ("customer_id","code");
CREATE INDEX "club_vouchers_consent" ON "club_vouchers" USING btree ("customer_id","consent_id","offer_id");
CREATE UNIQUE INDEX "clubs_name" ON "clubs" USING btree ("customer_id","folded_name");
CREATE UNIQUE INDEX "commissions_payment" ON "commissions" USING btree ("customer_id","payment_id");
CREATE INDEX "commissions_reseller" ON "commissions" USING btree ("customer_id","reseller_id","id");
CREATE UNIQUE INDEX "customer_accounts_managed" ON "customer_accounts" USING btree ("customer_id","managed_customer_id");
CREATE UNIQUE INDEX "customer_accounts_tax_id" ON "customer_accounts" USING btree ("customer_id","tax_id");
CREATE INDEX "customer_accounts_reseller" ON "customer_accounts" USING btree ("customer_id","reseller_id");
CREATE UNIQUE INDEX "customer_merges_former" ON "customer_merges" USING btree ("customer_id","former_id");
CREATE UNIQUE INDEX "invoice_extras_key" ON "invoice_extras" USING btree ("customer_id","key");
CREATE INDEX "invoice_extras_billed" ON "invoice_extras" USING btree ("customer_id","billed_customer_id","invoice_id");
CREATE UNIQUE INDEX "invoice_payments_boleto" ON "invoice_payments" USING btree ("customer_id","boleto_id");
CREATE INDEX "invoice_payments_invoice" ON "invoice_payments" USING btree ("customer_id","invoice_id");
CREATE UNIQUE INDEX "invoice_tax_notes_format" ON "invoice_tax_notes" USING btree ("customer_id","invoice_id","format");
CREATE INDEX "invoiced_workers_invoice" ON "invoiced_workers" USING btree ("customer_id","invoice_id");
CREATE INDEX "invoiced_workers_worker" ON "invoiced_workers" USING btree ("customer_id","worker_id");
CREATE UNIQUE INDEX "invoices_number" ON "invoices" USING btree ("customer_id","number");
CREATE UNIQUE INDEX "invoices_month" ON "invoices" USING btree ("customer_id","service_contract_id","period") WHERE state <> 'cancelled';
CREATE INDEX "invoices_account" ON "invoices" USING btree ("customer_id","account_id","number");
CREATE INDEX "invoices_billed" ON "invoices" USING btree ("customer_id","billed_customer_id","number");
CREATE INDEX "loan_collections_loan" ON "loan_collections" USING btree ("customer_id","loan_id");
CREATE INDEX "loan_collections_line" ON "loan_collections" USING btree ("customer_id","line_id");
CREATE UNIQUE INDEX "loan_collections_boleto" ON "loan_collections" USING btree ("customer_id","boleto_id");
CREATE INDEX "loan_refunds_loan" ON "loan_refunds" USING btree ("customer_id","loan_id");
CREATE UNIQUE INDEX "member_terminations_membership" ON "member_terminations" USING btree ("customer_id","membership_id");
CREATE INDEX "loan_events_loan" ON "loan_events" USING btree ("customer_id","loan_id");
CREATE UNIQUE INDEX "loan_instalments_number" ON "loan_instalments" USING btree ("customer_id","loan_id","number");
CREATE INDEX "loan_instalments_period" ON "loan_instalments" USING btree ("customer_id","period");
CREATE INDEX "loan_instalments_open" ON "loan_instalments" USING btree ("customer_id","due_on") WHERE settled_on is null;
CREATE UNIQUE INDEX "loan_purposes_loan" ON "loan_purposes" USING btree ("customer_id","loan_id");
CREATE UNIQUE INDEX "loans_number" ON "loans" USING btree ("customer_id","number");
CREATE INDEX "loans_membership" ON "loans" USING btree ("customer_id","membership_id");
CREATE INDEX "loans_partner" ON "loans" USING btree ("customer_id","partner_id","stage");
CREATE INDEX "loans_state" ON "loans" USING btree ("customer_id","state","stage");
CREATE UNIQUE INDEX "cashback_earnings_once" ON "cashback_earnings" USING btree ("customer_id","occasion") WHERE reversal_reason is null;
CREATE INDEX "cashback_earnings_membership" ON "cashback_earnings" USING btree ("customer_id","membership_id");
CREATE INDEX "member_requests_membership" ON "member_requests" USING btree ("customer_id","membership_id");
CREATE INDEX "member_requests_state" ON "member_requests" USING btree ("customer_id","kind","state");
CREATE UNIQUE INDEX "member_services_name" ON "member_services" USING btree ("customer_id","folded_name");
CREATE UNIQUE INDEX "partner_agreements_name" ON "partner_agreements" USING btree ("customer_id","folded_name");
CREATE INDEX "download_log_downloader" ON "download_log" USING btree ("customer_id","downloader_id","at");
CREATE INDEX "download_log_source" ON "download_log" USING btree ("customer_id","source_customer_id","id");
CREATE INDEX "download_log_at" ON "download_log" USING btree ("customer_id","at");
CREATE INDEX "deduction_charges_file" ON "deduction_charges" USING btree ("customer_id","file_id");
CREATE UNIQUE INDEX "deduction_charges_open" ON "deduction_charges" USING btree ("customer_id","file_id") WHERE paid_on is null;
CREATE UNIQUE INDEX "deduction_files_month" ON "deduction_files" USING btree ("customer_id","partner_id","period");
CREATE UNIQUE INDEX "deduction_lines_member" ON "deduction_lines" USING btree ("customer_id","file_id","membership_id","kind");
CREATE INDEX "deduction_lines_membership" ON "deduction_lines" USING btree ("customer_id","membership_id");
CREATE UNIQUE INDEX "modules_name" ON "modules" USING btree ("customer_id","folded_name");
CREATE UNIQUE INDEX "plans_name" ON "plans" USING btree ("customer_id","folded_name");
CREATE UNIQUE INDEX "price_index_values_month" ON "price_index_values" USING btree ("customer_id","price_index","month");
CREATE INDEX "report_runs_person" ON "report_runs" USING btree ("customer_id","person_id","id");
CREATE INDEX "saved_reports_person" ON "saved_reports" USING btree ("customer_id","person_id","id");
CREATE INDEX "reseller_people_reseller" ON "reseller_people" USING btree ("customer_id","reseller_id");
CREATE UNIQUE INDEX "resellers_tax_id" ON "resellers" USING btree ("customer_id","tax_id");
CREATE UNIQUE INDEX "service_contract_addenda_number" ON "service_contract_addenda" USING btree ("customer_id","service_contract_id","number");
CREATE UNIQUE INDEX "service_contract_adjustments_due" ON "service_contract_adjustments" USING btree ("customer_id","service_contract_id","due_on");
CREATE UNIQUE INDEX "service_contracts_number" ON "service_contracts" USING btree ("customer_id","number");
CREATE INDEX "service_contracts_account" ON "service_contracts" USING btree ("customer_id","account_id","starts_on");
CREATE UNIQUE INDEX "solution_offers_solution" ON "solution_offers" USING btree ("customer_id","solution");
CREATE INDEX "solution_requests_requester" ON "solution_requests" USING btree ("customer_id","requester_customer_id","id");
CREATE INDEX "support_messages_request" ON "support_messages" USING btree ("customer_id","request_id","id");
CREATE INDEX "support_requests_requester" ON "support_requests" USING btree ("customer_id","requester_customer_id");
CREATE INDEX "support_requests_queue" ON "support_requests" USING btree ("customer_id","state","updated_at");
CREATE POLICY "current_customer" ON "association_papers" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "association_partners" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "association_settings" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "association_terms" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "memberships" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "club_audiences" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "club_consents" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "club_offers" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "club_vouchers" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "clubs" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "commissions" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "customer_accounts" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "customer_merges" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "invoice_extras" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "invoice_payments" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "invoice_tax_notes" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "invoiced_workers" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "invoices" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "invoicing_schedules" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "loan_collections" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "loan_refunds" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "member_terminations" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "lending_rules" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "loan_events" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "loan_instalments" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "loan_purposes" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "loans" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "cashback_earnings" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "cashback_rules" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "member_requests" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "member_services" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "partner_agreements" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "download_log" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "deduction_charges" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "deduction_files" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "deduction_lines" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "modules" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "plans" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "price_index_values" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "report_runs" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "saved_reports" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "reseller_people" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "resellers" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "service_contract_addenda" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "service_contract_adjustments" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "service_contracts" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "solution_offers" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "solution_requests" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "support_messages" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "support_requests" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);

CREATE TABLE "admission_files" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"item_id" uuid NOT NULL,
	"attachment_id" uuid NOT NULL,
	CONSTRAINT "admission_files_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "admission_files" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "admission_items" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"admission_id" uuid NOT NULL,
	"position" smallint NOT NULL,
	"step" text,
	"type_id" uuid,
	"required" boolean NOT NULL,
	"state" text NOT NULL,
	"with_hire" boolean NOT NULL,
	"answers" jsonb,
	"return_reason" text,
	"reviewed_by_name" text,
	CONSTRAINT "admission_items_customer_id_id_pk" PRIMARY KEY("customer_id","id"),
	CONSTRAINT "admission_items_step_or_paper" CHECK ((step is null) <> (type_id is null))
);
ALTER TABLE "admission_items" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "admissions" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"cpf" text NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"email" text,
	"cell_phone" text,
	"job" jsonb NOT NULL,
	"kit" jsonb,
	"state" text NOT NULL,
	"version" integer NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"invited_by_id" uuid NOT NULL,
	"invited_by_name" text NOT NULL,
	"link_expires_at" timestamp with time zone NOT NULL,
	"privacy_version" text,
	"privacy_accepted_at" timestamp with time zone,
	"submitted_at" timestamp with time zone,
	"closed_at" timestamp with time zone,
	"closed_by_name" text,
	"cancellation_reason" text,
	"erased_at" timestamp with time zone,
	"contract_id" uuid,
	"kit_issue_id" uuid,
	"invitation_secret" text,
	CONSTRAINT "admissions_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "admissions" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "document_sending_files" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"sending_id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	CONSTRAINT "document_sending_files_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "document_sending_files" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "document_sendings" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"title" text NOT NULL,
	"folded_title" text NOT NULL,
	"message" text,
	"fingerprint" text,
	"sender_name" text NOT NULL,
	"sent_at" timestamp with time zone NOT NULL,
	CONSTRAINT "document_sendings_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "document_sendings" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "document_types" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"key" text,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"sensitive" boolean NOT NULL,
	"part_of_record" boolean NOT NULL,
	"expires" boolean NOT NULL,
	"warning_days" smallint NOT NULL,
	"visible_by_default" boolean NOT NULL,
	"worker_may_send" boolean NOT NULL,
	"shared_with_takers" boolean NOT NULL,
	"retention_years" smallint,
	"enabled" boolean NOT NULL,
	CONSTRAINT "document_types_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "document_types" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "worker_document_files" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"document_id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	"content_type" text NOT NULL,
	"position" smallint NOT NULL,
	CONSTRAINT "worker_document_files_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "worker_document_files" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "worker_documents" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"contract_id" uuid NOT NULL,
	"worker_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"taker_id" uuid,
	"allocation_id" uuid,
	"type_id" uuid NOT NULL,
	"title" text NOT NULL,
	"folded_title" text NOT NULL,
	"category" text NOT NULL,
	"origin" text NOT NULL,
	"mode" text NOT NULL,
	"state" text NOT NULL,
	"visible" boolean NOT NULL,
	"shows_pay" boolean NOT NULL,
	"shows_record" boolean NOT NULL,
	"sha256" text NOT NULL,
	"sending_id" uuid,
	"signature_request_id" uuid,
	"superseded_by_id" uuid,
	"supersession_reason" text,
	"issued_at" timestamp with time zone NOT NULL,
	"issued_by_id" uuid,
	"issued_by_name" text,
	"read_at" timestamp with time zone,
	"approved_at" timestamp with time zone,
	"reminded_at" timestamp with time zone,
	"expires_on" date,
	"expiry_warned_at" timestamp with time zone,
	CONSTRAINT "worker_documents_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "worker_documents" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "guest_passes" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"kind" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"token_hash" text NOT NULL,
	"code_hash" text NOT NULL,
	"handed_over_by" text,
	"issued_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"revoked_at" timestamp with time zone,
	"opened_at" timestamp with time zone,
	CONSTRAINT "guest_passes_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "guest_passes" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "guest_sessions" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"pass_id" uuid NOT NULL,
	"token_hash" text NOT NULL,
	"code_hash" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "guest_sessions_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "guest_sessions" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "hand_in_attachments" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"hand_in_id" uuid NOT NULL,
	"attachment_id" uuid NOT NULL,
	CONSTRAINT "hand_in_attachments_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "hand_in_attachments" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "hand_in_events" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"hand_in_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"actor_name" text,
	"note" text,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "hand_in_events_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "hand_in_events" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "hand_ins" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"contract_id" uuid NOT NULL,
	"worker_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"type_id" uuid NOT NULL,
	"category" text NOT NULL,
	"state" text NOT NULL,
	"version" integer NOT NULL,
	"asked_by_id" uuid,
	"asked_by_name" text,
	"note" text,
	"due_on" date,
	"reason" text,
	"source_id" uuid,
	"document_id" uuid,
	"created_at" timestamp with time zone NOT NULL,
	"changed_at" timestamp with time zone NOT NULL,
	"answered_at" timestamp with time zone,
	"reminded_at" timestamp with time zone,
	CONSTRAINT "hand_ins_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "hand_ins" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "kit_documents" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"issue_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"contract_id" uuid NOT NULL,
	"worker_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"version_id" uuid NOT NULL,
	"type_id" uuid NOT NULL,
	"title" text NOT NULL,
	"mode" text NOT NULL,
	"shows_pay" boolean NOT NULL,
	"shows_record" boolean NOT NULL,
	"state" text NOT NULL,
	"reason" jsonb,
	"issuer_id" uuid NOT NULL,
	"issuer_role" text NOT NULL,
	"sending_id" uuid NOT NULL,
	"blob_key" text,
	"document_id" uuid,
	CONSTRAINT "kit_documents_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "kit_documents" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "kit_issues" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"source_id" uuid NOT NULL,
	"title" text NOT NULL,
	"category" text NOT NULL,
	"signers" jsonb,
	"asked_values" jsonb NOT NULL,
	"asks_papers" boolean NOT NULL,
	"fingerprint" text,
	"issued_by_name" text NOT NULL,
	"issued_at" timestamp with time zone NOT NULL,
	"cancellation_reason" text,
	CONSTRAINT "kit_issues_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "kit_issues" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "kits" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"category" text NOT NULL,
	"company_id" uuid,
	"templates" jsonb NOT NULL,
	"signers" jsonb,
	"paper_type_ids" jsonb NOT NULL,
	CONSTRAINT "kits_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "kits" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "signer_privacy_acceptances" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"invitation_id" uuid NOT NULL,
	"pass_id" uuid NOT NULL,
	"version" text NOT NULL,
	"accepted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "signer_privacy_acceptances_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "signer_privacy_acceptances" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "seal_certificates" (
	"id" uuid PRIMARY KEY NOT NULL,
	"certificate" text NOT NULL,
	"private_key" text NOT NULL,
	"valid_from" timestamp with time zone NOT NULL,
	"renew_at" timestamp with time zone NOT NULL
);
CREATE TABLE "verification_codes" (
	"code_hash" text PRIMARY KEY NOT NULL,
	"customer_id" uuid NOT NULL,
	"subject_kind" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"secret" text NOT NULL
);
CREATE TABLE "signature_papers" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"attachment_id" uuid NOT NULL,
	CONSTRAINT "signature_papers_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "signature_papers" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "signature_requests" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"subject_kind" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"batch_id" uuid NOT NULL,
	"contract_id" uuid NOT NULL,
	"worker_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"title" text NOT NULL,
	"folded_title" text NOT NULL,
	"file_id" uuid NOT NULL,
	"sha256" text NOT NULL,
	"pages" integer NOT NULL,
	"already_signed" boolean NOT NULL,
	"sensitive" boolean NOT NULL,
	"ordered" boolean NOT NULL,
	"state" text NOT NULL,
	"reason" text,
	"seal" text,
	"sealed_file_id" uuid,
	"requested_by_id" uuid,
	"requested_by_name" text,
	"requested_by_role" text,
	"created_at" timestamp with time zone NOT NULL,
	"settled_at" timestamp with time zone,
	CONSTRAINT "signature_requests_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "signature_requests" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "signature_signers" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"position" smallint NOT NULL,
	"capacity" text NOT NULL,
	"person_id" uuid,
	"invitation_id" uuid,
	"name" text NOT NULL,
	"cpf" text NOT NULL,
	"email" text,
	"phone" text,
	"state" text NOT NULL,
	"called_at" timestamp with time zone,
	"opened_at" timestamp with time zone,
	"read_at" timestamp with time zone,
	"acted_at" timestamp with time zone,
	"level" text,
	"factor" text,
	"ip" text,
	"note" text,
	"code_digest" text,
	"code_sent_at" timestamp with time zone,
	"reminded_at" timestamp with time zone,
	"automatic_reminders" smallint DEFAULT 0 NOT NULL,
	"next_reminder_at" timestamp with time zone,
	CONSTRAINT "signature_signers_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "signature_signers" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "template_versions" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"template_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"name" text NOT NULL,
	"content" jsonb NOT NULL,
	"asked" jsonb NOT NULL,
	"optional" jsonb NOT NULL,
	"attachment_id" uuid,
	"pages" jsonb NOT NULL,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "template_versions_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "template_versions" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE TABLE "templates" (
	"customer_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"name" text NOT NULL,
	"folded_name" text NOT NULL,
	"type_id" uuid NOT NULL,
	"mode" text NOT NULL,
	"company_id" uuid,
	"version" integer NOT NULL,
	"starter" text,
	"needs_legal_review" boolean NOT NULL,
	"archived_at" timestamp with time zone,
	CONSTRAINT "templates_customer_id_id_pk" PRIMARY KEY("customer_id","id")
);
ALTER TABLE "templates" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
ALTER TABLE "outgoing_messages" ALTER COLUMN "person_id" DROP NOT NULL;
ALTER TABLE "deletions" ADD COLUMN "kept_through_year" smallint;
ALTER TABLE "admission_files" ADD CONSTRAINT "admission_files_item_id_fk" FOREIGN KEY ("customer_id","item_id") REFERENCES "public"."admission_items"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "admission_files" ADD CONSTRAINT "admission_files_attachment_id_fk" FOREIGN KEY ("customer_id","attachment_id") REFERENCES "public"."attachments"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "admission_items" ADD CONSTRAINT "admission_items_admission_id_fk" FOREIGN KEY ("customer_id","admission_id") REFERENCES "public"."admissions"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "admission_items" ADD CONSTRAINT "admission_items_type_id_fk" FOREIGN KEY ("customer_id","type_id") REFERENCES "public"."document_types"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "admissions" ADD CONSTRAINT "admissions_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "admissions" ADD CONSTRAINT "admissions_contract_id_fk" FOREIGN KEY ("customer_id","contract_id") REFERENCES "public"."contracts"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "document_sending_files" ADD CONSTRAINT "document_sending_files_sending_id_fk" FOREIGN KEY ("customer_id","sending_id") REFERENCES "public"."document_sendings"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "document_sending_files" ADD CONSTRAINT "document_sending_files_file_id_fk" FOREIGN KEY ("customer_id","file_id") REFERENCES "public"."files"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_document_files" ADD CONSTRAINT "worker_document_files_document_id_fk" FOREIGN KEY ("customer_id","document_id") REFERENCES "public"."worker_documents"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_document_files" ADD CONSTRAINT "worker_document_files_file_id_fk" FOREIGN KEY ("customer_id","file_id") REFERENCES "public"."files"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_documents" ADD CONSTRAINT "worker_documents_contract_id_fk" FOREIGN KEY ("customer_id","contract_id") REFERENCES "public"."contracts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_documents" ADD CONSTRAINT "worker_documents_worker_id_fk" FOREIGN KEY ("customer_id","worker_id") REFERENCES "public"."workers"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_documents" ADD CONSTRAINT "worker_documents_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_documents" ADD CONSTRAINT "worker_documents_taker_id_fk" FOREIGN KEY ("customer_id","taker_id") REFERENCES "public"."company_units"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_documents" ADD CONSTRAINT "worker_documents_allocation_id_fk" FOREIGN KEY ("customer_id","allocation_id") REFERENCES "public"."company_units"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_documents" ADD CONSTRAINT "worker_documents_type_id_fk" FOREIGN KEY ("customer_id","type_id") REFERENCES "public"."document_types"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_documents" ADD CONSTRAINT "worker_documents_sending_id_fk" FOREIGN KEY ("customer_id","sending_id") REFERENCES "public"."document_sendings"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_documents" ADD CONSTRAINT "worker_documents_signature_request_id_fk" FOREIGN KEY ("customer_id","signature_request_id") REFERENCES "public"."signature_requests"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "worker_documents" ADD CONSTRAINT "worker_documents_superseded_by_id_fk" FOREIGN KEY ("customer_id","superseded_by_id") REFERENCES "public"."worker_documents"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "guest_sessions" ADD CONSTRAINT "guest_sessions_pass_id_fk" FOREIGN KEY ("customer_id","pass_id") REFERENCES "public"."guest_passes"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "hand_in_attachments" ADD CONSTRAINT "hand_in_attachments_hand_in_id_fk" FOREIGN KEY ("customer_id","hand_in_id") REFERENCES "public"."hand_ins"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "hand_in_attachments" ADD CONSTRAINT "hand_in_attachments_attachment_id_fk" FOREIGN KEY ("customer_id","attachment_id") REFERENCES "public"."attachments"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "hand_in_events" ADD CONSTRAINT "hand_in_events_hand_in_id_fk" FOREIGN KEY ("customer_id","hand_in_id") REFERENCES "public"."hand_ins"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "hand_ins" ADD CONSTRAINT "hand_ins_contract_id_fk" FOREIGN KEY ("customer_id","contract_id") REFERENCES "public"."contracts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "hand_ins" ADD CONSTRAINT "hand_ins_worker_id_fk" FOREIGN KEY ("customer_id","worker_id") REFERENCES "public"."workers"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "hand_ins" ADD CONSTRAINT "hand_ins_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "hand_ins" ADD CONSTRAINT "hand_ins_type_id_fk" FOREIGN KEY ("customer_id","type_id") REFERENCES "public"."document_types"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "hand_ins" ADD CONSTRAINT "hand_ins_document_id_fk" FOREIGN KEY ("customer_id","document_id") REFERENCES "public"."worker_documents"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "kit_documents" ADD CONSTRAINT "kit_documents_issue_id_fk" FOREIGN KEY ("customer_id","issue_id") REFERENCES "public"."kit_issues"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "kit_documents" ADD CONSTRAINT "kit_documents_contract_id_fk" FOREIGN KEY ("customer_id","contract_id") REFERENCES "public"."contracts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "kit_documents" ADD CONSTRAINT "kit_documents_worker_id_fk" FOREIGN KEY ("customer_id","worker_id") REFERENCES "public"."workers"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "kit_documents" ADD CONSTRAINT "kit_documents_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "kit_documents" ADD CONSTRAINT "kit_documents_version_id_fk" FOREIGN KEY ("customer_id","version_id") REFERENCES "public"."template_versions"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "kit_documents" ADD CONSTRAINT "kit_documents_type_id_fk" FOREIGN KEY ("customer_id","type_id") REFERENCES "public"."document_types"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "kit_documents" ADD CONSTRAINT "kit_documents_document_id_fk" FOREIGN KEY ("customer_id","document_id") REFERENCES "public"."worker_documents"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "kits" ADD CONSTRAINT "kits_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "signature_papers" ADD CONSTRAINT "signature_papers_request_id_fk" FOREIGN KEY ("customer_id","request_id") REFERENCES "public"."signature_requests"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "signature_papers" ADD CONSTRAINT "signature_papers_attachment_id_fk" FOREIGN KEY ("customer_id","attachment_id") REFERENCES "public"."attachments"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "signature_requests" ADD CONSTRAINT "signature_requests_contract_id_fk" FOREIGN KEY ("customer_id","contract_id") REFERENCES "public"."contracts"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "signature_requests" ADD CONSTRAINT "signature_requests_worker_id_fk" FOREIGN KEY ("customer_id","worker_id") REFERENCES "public"."workers"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "signature_requests" ADD CONSTRAINT "signature_requests_company_id_fk" FOREIGN KEY ("customer_id","company_id") REFERENCES "public"."companies"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "signature_requests" ADD CONSTRAINT "signature_requests_file_id_fk" FOREIGN KEY ("customer_id","file_id") REFERENCES "public"."files"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "signature_requests" ADD CONSTRAINT "signature_requests_sealed_file_id_fk" FOREIGN KEY ("customer_id","sealed_file_id") REFERENCES "public"."files"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "signature_signers" ADD CONSTRAINT "signature_signers_request_id_fk" FOREIGN KEY ("customer_id","request_id") REFERENCES "public"."signature_requests"("customer_id","id") ON DELETE cascade ON UPDATE no action DEFERRABLE;
ALTER TABLE "signature_signers" ADD CONSTRAINT "signature_signers_person_id_fk" FOREIGN KEY ("customer_id","person_id") REFERENCES "public"."people"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "template_versions" ADD CONSTRAINT "template_versions_template_id_fk" FOREIGN KEY ("customer_id","template_id") REFERENCES "public"."templates"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "template_versions" ADD CONSTRAINT "template_versions_attachment_id_fk" FOREIGN KEY ("customer_id","attachment_id") REFERENCES "public"."attachments"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
ALTER TABLE "templates" ADD CONSTRAINT "templates_type_id_fk" FOREIGN KEY ("customer_id","type_id") REFERENCES "public"."document_types"("customer_id","id") ON DELETE no action ON UPDATE no action DEFERRABLE;
CREATE INDEX "admission_files_item" ON "admission_files" USING btree ("customer_id","item_id");
CREATE INDEX "admission_files_attachment" ON "admission_files" USING btree ("customer_id","attachment_id");
CREATE INDEX "admission_items_admission" ON "admission_items" USING btree ("customer_id","admission_id");
CREATE INDEX "admissions_state" ON "admissions" USING btree ("customer_id","state");
CREATE INDEX "admissions_cpf" ON "admissions" USING btree ("customer_id","cpf");
CREATE INDEX "admissions_company" ON "admissions" USING btree ("customer_id","company_id");
CREATE INDEX "admissions_contract" ON "admissions" USING btree ("customer_id","contract_id");
CREATE UNIQUE INDEX "document_sending_files_file" ON "document_sending_files" USING btree ("customer_id","file_id");
CREATE UNIQUE INDEX "document_sendings_fingerprint" ON "document_sendings" USING btree ("customer_id","fingerprint");
CREATE UNIQUE INDEX "document_types_key" ON "document_types" USING btree ("customer_id","key");
CREATE UNIQUE INDEX "document_types_name" ON "document_types" USING btree ("customer_id","folded_name");
CREATE UNIQUE INDEX "worker_document_files_position" ON "worker_document_files" USING btree ("customer_id","document_id","position");
CREATE INDEX "worker_document_files_file" ON "worker_document_files" USING btree ("customer_id","file_id");
CREATE INDEX "worker_documents_contract" ON "worker_documents" USING btree ("customer_id","contract_id","type_id");
CREATE INDEX "worker_documents_worker" ON "worker_documents" USING btree ("customer_id","worker_id");
CREATE INDEX "worker_documents_sending" ON "worker_documents" USING btree ("customer_id","sending_id");
CREATE INDEX "worker_documents_review" ON "worker_documents" USING btree ("customer_id","company_id") WHERE state = 'review';
CREATE INDEX "worker_documents_expiry" ON "worker_documents" USING btree ("customer_id","expires_on") WHERE expires_on is not null;
CREATE INDEX "worker_documents_signature" ON "worker_documents" USING btree ("customer_id","signature_request_id") WHERE signature_request_id is not null;
CREATE INDEX "worker_documents_superseded" ON "worker_documents" USING btree ("customer_id","superseded_by_id") WHERE superseded_by_id is not null;
CREATE UNIQUE INDEX "guest_passes_token" ON "guest_passes" USING btree ("customer_id","token_hash");
CREATE INDEX "guest_passes_subject" ON "guest_passes" USING btree ("customer_id","subject_id");
CREATE UNIQUE INDEX "guest_sessions_token" ON "guest_sessions" USING btree ("customer_id","token_hash");
CREATE INDEX "hand_in_attachments_hand_in" ON "hand_in_attachments" USING btree ("customer_id","hand_in_id");
CREATE UNIQUE INDEX "hand_in_attachments_attachment" ON "hand_in_attachments" USING btree ("customer_id","attachment_id");
CREATE INDEX "hand_in_events_hand_in" ON "hand_in_events" USING btree ("customer_id","hand_in_id");
CREATE INDEX "hand_ins_contract" ON "hand_ins" USING btree ("customer_id","contract_id","type_id");
CREATE INDEX "hand_ins_worker" ON "hand_ins" USING btree ("customer_id","worker_id");
CREATE INDEX "hand_ins_state" ON "hand_ins" USING btree ("customer_id","state","changed_at");
CREATE INDEX "hand_ins_source" ON "hand_ins" USING btree ("customer_id","source_id") WHERE source_id is not null;
CREATE INDEX "hand_ins_document" ON "hand_ins" USING btree ("customer_id","document_id") WHERE document_id is not null;
CREATE UNIQUE INDEX "kit_documents_position" ON "kit_documents" USING btree ("customer_id","issue_id","position");
CREATE INDEX "kit_documents_unmade" ON "kit_documents" USING btree ("customer_id","state","issue_id","position") WHERE state in ('queued', 'stopped');
CREATE INDEX "kit_documents_contract" ON "kit_documents" USING btree ("customer_id","contract_id");
CREATE INDEX "kit_documents_worker" ON "kit_documents" USING btree ("customer_id","worker_id");
CREATE INDEX "kit_documents_document" ON "kit_documents" USING btree ("customer_id","document_id");
CREATE INDEX "kit_issues_fingerprint" ON "kit_issues" USING btree ("customer_id","fingerprint");
CREATE UNIQUE INDEX "signer_privacy_acceptances_once" ON "signer_privacy_acceptances" USING btree ("customer_id","invitation_id","pass_id","version");
CREATE UNIQUE INDEX "verification_codes_subject" ON "verification_codes" USING btree ("customer_id","subject_id","subject_kind");
CREATE INDEX "signature_papers_request" ON "signature_papers" USING btree ("customer_id","request_id");
CREATE INDEX "signature_papers_attachment" ON "signature_papers" USING btree ("customer_id","attachment_id");
CREATE INDEX "signature_requests_contract" ON "signature_requests" USING btree ("customer_id","contract_id");
CREATE INDEX "signature_requests_worker" ON "signature_requests" USING btree ("customer_id","worker_id");
CREATE INDEX "signature_requests_batch" ON "signature_requests" USING btree ("customer_id","batch_id");
CREATE INDEX "signature_requests_file" ON "signature_requests" USING btree ("customer_id","file_id");
CREATE INDEX "signature_requests_sealed_file" ON "signature_requests" USING btree ("customer_id","sealed_file_id");
CREATE INDEX "signature_requests_stuck" ON "signature_requests" USING btree ("customer_id","company_id") WHERE state = 'review' or seal = 'failed';
CREATE INDEX "signature_signers_request" ON "signature_signers" USING btree ("customer_id","request_id");
CREATE UNIQUE INDEX "signature_signers_once" ON "signature_signers" USING btree ("customer_id","request_id","cpf") WHERE state <> 'replaced';
CREATE INDEX "signature_signers_person" ON "signature_signers" USING btree ("customer_id","person_id","state");
CREATE INDEX "signature_signers_invitation" ON "signature_signers" USING btree ("customer_id","invitation_id") WHERE invitation_id is not null;
CREATE UNIQUE INDEX "template_versions_number" ON "template_versions" USING btree ("customer_id","template_id","number");
CREATE POLICY "current_customer" ON "admission_files" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "admission_items" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "admissions" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "document_sending_files" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "document_sendings" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "document_types" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "worker_document_files" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "worker_documents" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "guest_passes" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "guest_sessions" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "hand_in_attachments" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "hand_in_events" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "hand_ins" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "kit_documents" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "kit_issues" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "kits" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "signer_privacy_acceptances" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "signature_papers" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "signature_requests" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "signature_signers" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "template_versions" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);
CREATE POLICY "current_customer" ON "templates" AS PERMISSIVE FOR ALL TO public USING (customer_id = nullif(current_setting('cracha.customer_id', true), '')::uuid);

-- What was shown, signed or done may go to the trash, but is never rewritten.
CREATE TRIGGER append_only
	BEFORE UPDATE OF id, template_id, number, name, content, asked, optional, attachment_id, pages, author_name, created_at
	ON template_versions FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER fixed_content
	BEFORE UPDATE OF id, contract_id, title, sha256, issued_at
	ON worker_documents FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER fixed_content
	BEFORE UPDATE OF id, subject_kind, subject_id, contract_id, title, file_id, sha256, already_signed, created_at
	ON signature_requests FOR EACH ROW EXECUTE FUNCTION refuse_change();

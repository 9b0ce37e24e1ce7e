import { Button, Stack, Text, TextInput } from '@mantine/core';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { useUpload } from '../../../platform/web/api/upload.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { ProgressBar } from '../../../platform/web/feedback/progress-bar.tsx';
import { Form, SubmitButton } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { FileDropzone } from '../../../platform/web/inputs/file-dropzone.tsx';
import { useFragment } from '../../../platform/web/navigation/use-location.ts';
import { Entrance } from '../../../platform/web/page/entrance.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { LanguageMenu } from '../../identity/web/language-menu.tsx';
import { PublicKeys } from '../../seals/web/public-keys.tsx';
import { codeInput, type FileCheck, largestFileMegabytes, type VerifiedRecord } from '../schemas.ts';
import { FileVerdict } from './file-verdict.tsx';
import { RecordView } from './record-view.tsx';

type Outcome = { check: FileCheck } | { record: VerifiedRecord };
type OnOutcome = { onOutcome: (outcome: Outcome) => void };

export default function VerifyScreen(): ReactElement {
  const { t } = useTranslation('verification');
  const linked = useFragment('codigo');
  return (
    <Entrance title={t('title')} description={t('description')} corner={<LanguageMenu />} wide>
      <Checks key={linked} linked={linked} />
      <Text size="sm" c="dimmed">
        {t('limit')}
      </Text>
    </Entrance>
  );
}

function Checks({ linked }: { linked: string | undefined }): ReactElement {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [pendingCode, setPendingCode] = useState(linked);
  const keys = api.useQuery('get', '/api/v1/public-keys');
  function startAgain(): void {
    setPendingCode(undefined);
    setOutcome(null);
  }

  if (outcome) return <OutcomeView outcome={outcome} onDone={startAgain} />;
  return (
    <>
      <ByCode linked={pendingCode} onOutcome={setOutcome} />
      <ByFile onOutcome={setOutcome} />
      <Loaded query={keys}>{(published) => <PublicKeys keys={published.keys} />}</Loaded>
    </>
  );
}

function OutcomeView({ outcome, onDone }: { outcome: Outcome; onDone: () => void }): ReactElement {
  const { t } = useTranslation('verification');
  const top = useRef<HTMLDivElement>(null);
  // The control that had the focus has just left the page.
  useEffect(() => top.current?.focus(), []);
  return (
    <Stack ref={top} tabIndex={-1} gap="md" style={{ outline: 'none' }}>
      {'check' in outcome && <FileVerdict check={outcome.check} />}
      {'record' in outcome && (
        <>
          <Notice
            tone={outcome.record.intact && outcome.record.inForce ? 'success' : 'warning'}
            title={t('code.found')}
          >
            {t('code.foundNext')}
          </Notice>
          <RecordView record={outcome.record} />
        </>
      )}
      <Button variant="default" size="md" onClick={onDone}>
        {t('again')}
      </Button>
    </Stack>
  );
}

function ByCode({ linked, onOutcome }: OnOutcome & { linked: string | undefined }): ReactElement {
  const { t } = useTranslation('verification');
  const form = useZodForm({
    schema: codeInput,
    initialValues: { code: linked ?? '' },
    async onSubmit(body) {
      onOutcome({ record: await bodyOf(client.POST('/api/v1/code-verifications', { body })) });
    },
  });
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (linked) field.current?.form?.requestSubmit();
  }, [linked]);

  return (
    <Section title={t('code.title')} description={t('code.description')}>
      <Form form={form}>
        <TextInput
          ref={field}
          label={t('code.label')}
          placeholder="XXXX-XXXX-XXXX"
          size="md"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          {...form.getInputProps('code')}
        />
        <ProblemNotice error={form.submission.error} />
        <SubmitButton form={form} size="md">
          {t('code.submit')}
        </SubmitButton>
      </Form>
    </Section>
  );
}

function ByFile({ onOutcome }: OnOutcome): ReactElement {
  const { t } = useTranslation('verification');
  const upload = useUpload<FileCheck>();
  function send(files: File[]): void {
    if (files.length === 0) return;
    upload.mutate({ path: '/api/v1/file-verifications', files }, { onSuccess: (check) => onOutcome({ check }) });
  }
  return (
    <Section title={t('file.title')} description={t('file.description')}>
      <FileDropzone
        label={t('file.drop')}
        extensions={['.pdf', '.zip']}
        maxFiles={1}
        maxMegabytes={largestFileMegabytes}
        disabled={upload.isPending}
        onChange={send}
      />
      {upload.isPending && <ProgressBar label={t('checking')} value={upload.progress} />}
      <ProblemNotice error={upload.error} />
    </Section>
  );
}

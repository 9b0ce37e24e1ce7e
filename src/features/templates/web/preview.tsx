import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { Loading } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { askedBy } from '../fields.ts';
import { type Design, fieldsUsedBy } from '../schemas.ts';
import { AskedInputs } from './asked-inputs.tsx';

const PdfPages = lazy(() => import('../../../platform/web/pdf/pdf-pages.tsx'));

async function findContracts(search: string | undefined): Promise<SearchOption[]> {
  const query = search ? { search } : {};
  const { items } = await bodyOf(client.GET('/api/v1/templates/preview/contracts', { params: { query } }));
  return items.map(({ id, name, companyName, registration }) => ({
    value: id,
    label: name,
    detail: [companyName, registration].filter(Boolean).join(' · '),
  }));
}

/** The design, saved or not, filled with the data of a worker whom the person chooses. */
export function Preview({ design }: { design: Design }): ReactElement {
  const { t } = useTranslation('templates');
  const [askedValues, setAskedValues] = useState<Record<string, string>>({});
  const asked = askedBy(fieldsUsedBy(design.content), design);
  const preview = useMutation({
    async mutationFn(contractId: string) {
      const { pdf, ...findings } = await bodyOf(
        client.POST('/api/v1/templates/preview', { body: { ...design, contractId, askedValues } }),
      );
      const bytes = Uint8Array.from(atob(pdf), (character) => character.charCodeAt(0));
      return { ...findings, file: new File([bytes], 'previa.pdf', { type: 'application/pdf' }) };
    },
  });
  const { data, variables: contractId } = preview;
  const waiting = <Loading rows={1} height={420} />;

  return (
    <>
      <SearchSelect
        label={t('preview.worker')}
        placeholder={t('preview.workerHint')}
        find={findContracts}
        value={contractId ?? null}
        allowDeselect={false}
        onChange={(chosen) => chosen && preview.mutate(chosen)}
        data-autofocus
      />
      <AskedInputs fields={asked} value={askedValues} onChange={setAskedValues} />
      {contractId && (asked.length > 0 || preview.isError) && (
        <Button variant="default" onClick={() => preview.mutate(contractId)}>
          {t('preview.refresh')}
        </Button>
      )}
      <ProblemNotice error={preview.error} />
      {preview.isPending && waiting}
      {data && (
        <>
          {(['missing', 'tooLong'] as const)
            .filter((fault) => data[fault].length > 0)
            .map((fault) => (
              <Notice key={fault} tone="warning" title={t(`preview.${fault}`)}>
                {data[fault].join(', ')}
              </Notice>
            ))}
          {data.missing.length + data.tooLong.length === 0 && <Notice tone="success">{t('preview.complete')}</Notice>}
          <Suspense fallback={waiting}>
            <PdfPages file={data.file} label={t('preview.title')} maxHeight="70dvh" />
          </Suspense>
        </>
      )}
    </>
  );
}

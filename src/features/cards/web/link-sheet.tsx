import { Button, Group, Select, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { api } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';
import type { linkSheetShape } from '../schemas.ts';
import { SheetUpload } from './sheet-upload.tsx';

type Reading = z.output<typeof linkSheetShape>;
const shown = 10;

export function LinkSheet({
  companies,
  onDone,
}: {
  companies: { id: string; name: string }[];
  onDone: () => void;
}): ReactElement {
  const { t } = useTranslation('cards');
  const [companyId, setCompanyId] = useState((companies.length === 1 && companies[0]?.id) || null);
  const [reading, setReading] = useState<Reading | null>(null);
  const count = reading?.links.length ?? 0;
  const link = api.useMutation('post', '/api/v1/card-links', {
    onSuccess: () => {
      showSuccess(t('link.done', { count }));
      onDone();
    },
  });

  return (
    <>
      <Select
        label={t('company')}
        required
        searchable
        data={companies.map(({ id, name }) => ({ value: id, label: name }))}
        value={companyId}
        onChange={(chosen) => {
          setCompanyId(chosen);
          setReading(null);
        }}
      />
      {companyId && <SheetUpload<Reading> key={companyId} kind="link" companyId={companyId} onRead={setReading} />}
      {reading && (
        <>
          <Rows
            label={t('link.title')}
            items={reading.links.slice(0, shown).map((line) => ({ ...line, id: line.cardId }))}
            columns={[
              { header: t('serial'), cell: (line) => line.serial },
              { header: t('ending'), cell: (line) => line.lastFour },
              { header: t('worker'), cell: (line) => line.holderName, phone: 'wide' },
            ]}
          />
          {count > shown && (
            <Text size="sm" c="dimmed">
              {t('sheet.more', { rest: count - shown })}
            </Text>
          )}
          <Group justify="flex-end">
            <Button
              loading={link.isPending}
              onClick={() =>
                link.mutate({
                  body: {
                    links: reading.links.map(({ cardId, contractId, lastFour }) => ({ cardId, contractId, lastFour })),
                  },
                })
              }
            >
              {t('link.confirm', { count })}
            </Button>
          </Group>
        </>
      )}
    </>
  );
}

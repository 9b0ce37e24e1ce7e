import { Fieldset } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { linksInput } from '../schemas.ts';
import type { Card } from './card.ts';
import { LastFourInput } from './last-four-input.tsx';

async function findWorkers(companyId: string, search: string | undefined): Promise<SearchOption[]> {
  const { items } = await bodyOf(client.GET('/api/v1/card-candidates', { params: { query: { companyId, search } } }));
  return items.map(({ id, name, registration, companyName }) => ({
    value: id,
    label: name,
    detail: [registration, companyName].filter(Boolean).join(' · '),
  }));
}

export function LinkForm({ cards, onDone }: { cards: Card[]; onDone: () => void }): ReactElement {
  const { t } = useTranslation('cards');
  const count = cards.length;
  const form = useZodForm({
    schema: linksInput,
    secret: true,
    initialValues: { links: cards.map(({ id }) => ({ cardId: id, contractId: null as string | null, lastFour: '' })) },
    onSubmit: async (body) => {
      await client.POST('/api/v1/card-links', { body });
      showSuccess(t('link.done', { count }));
      onDone();
    },
  });
  return (
    <Form form={form}>
      {cards.map(({ id, serial, companyId }, at) => (
        <Fieldset key={id} legend={t('cardNamed', { serial })} variant="unstyled">
          <FieldRow>
            <SearchSelect
              label={t('worker')}
              required
              find={(search) => findWorkers(companyId, search)}
              {...form.getInputProps(`links.${at}.contractId`)}
            />
            <LastFourInput {...form.getInputProps(`links.${at}.lastFour`)} />
          </FieldRow>
        </Fieldset>
      ))}
      <FormActions form={form} submitLabel={t('link.confirm', { count })} onCancel={onDone} />
    </Form>
  );
}

import { Button, Checkbox, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { offerInput } from '../schemas.ts';

type OfferPlace = ItemOf<'/api/v1/solution-offers'>;

export function OffersPanel(): ReactElement {
  const { t } = useTranslation(['solutions', 'common']);
  const query = api.useQuery('get', '/api/v1/solution-offers');
  const editing = useDialog<OfferPlace>();
  return (
    <>
      <Loaded query={query}>
        {({ items }) => (
          <Rows
            label={t('desk.offers')}
            items={items}
            columns={[
              { header: t('offer.service'), cell: ({ name, offer }) => offer?.title ?? name },
              { header: t('offer.partnerName'), cell: ({ offer }) => offer?.partnerName, phone: 'wide' },
              {
                header: t('request.state'),
                cell: ({ offer }) => (
                  <StatusBadge tone={offer?.published ? 'success' : 'neutral'}>
                    {offer ? t(offer.published ? 'offer.isPublished' : 'offer.isDraft') : t('standing.unavailable')}
                  </StatusBadge>
                ),
                phone: 'wide',
              },
            ]}
            rowActions={(place) => (
              <Button
                variant="subtle"
                size="xs"
                aria-label={t('offer.edit', { name: place.name })}
                onClick={() => editing.open(place)}
              >
                {t('common:action.edit')}
              </Button>
            )}
          />
        )}
      </Loaded>
      <Dialog
        dialog={editing}
        title={t('offer.edit', { name: editing.subject?.name ?? '' })}
        description={t('offer.hint')}
        size="lg"
      >
        {editing.subject && <OfferForm place={editing.subject} onDone={editing.close} />}
      </Dialog>
    </>
  );
}

function OfferForm({ place: { id, name, offer }, onDone }: { place: OfferPlace; onDone: () => void }): ReactElement {
  const { t } = useTranslation('solutions');
  const blank = { title: name, partnerName: '', summary: '', description: '', published: true };
  const form = useZodForm({
    schema: offerInput,
    initialValues: { ...blank, ...offer, priceNote: offer?.priceNote ?? '', url: offer?.url ?? '' },
    async onSubmit(body) {
      await client.PUT('/api/v1/solution-offers/{solution}', { params: { path: { solution: id } }, body });
      showSuccess(t('offer.saved'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <TextInput label={t('offer.title')} maxLength={80} required data-autofocus {...form.getInputProps('title')} />
        <TextInput label={t('offer.partnerName')} maxLength={120} required {...form.getInputProps('partnerName')} />
      </FieldRow>
      <TextInput label={t('offer.summary')} maxLength={160} required {...form.getInputProps('summary')} />
      <Textarea
        label={t('offer.description')}
        maxLength={4000}
        rows={6}
        required
        {...form.getInputProps('description')}
      />
      <FieldRow>
        <TextInput label={t('offer.priceNote')} maxLength={200} {...form.getInputProps('priceNote')} />
        <TextInput label={t('offer.url')} inputMode="url" maxLength={500} {...form.getInputProps('url')} />
      </FieldRow>
      <Checkbox label={t('offer.published')} {...form.getInputProps('published', { type: 'checkbox' })} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

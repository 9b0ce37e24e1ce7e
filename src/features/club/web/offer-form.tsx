import { NumberInput, Select, Switch, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { dayOf } from '../../../rules/calendar.ts';
import { states } from '../../../rules/worker.ts';
import { offerCategories, offerInput } from '../schemas.ts';

export type Offer = ItemOf<'/api/v1/club-offers'>;

interface OfferFormProps {
  offer: Offer | null | undefined;
  clubs: { value: string; label: string }[];
  onDone: () => void;
}

const whole = { allowDecimal: false, allowNegative: false, hideControls: true };

export function OfferForm({ offer, clubs, onDone }: OfferFormProps): ReactElement {
  const { t } = useTranslation('club');
  const form = useZodForm({
    schema: offerInput,
    initialValues: {
      clubId: offer?.clubId ?? clubs[0]?.value ?? null,
      title: offer?.title ?? '',
      partnerName: offer?.partnerName ?? '',
      description: offer?.description ?? '',
      category: offer?.category ?? null,
      city: offer?.city ?? '',
      state: offer?.state ?? null,
      url: offer?.url ?? '',
      coupon: offer?.coupon ?? '',
      startsOn: offer?.startsOn ?? dayOf(new Date()),
      endsOn: offer?.endsOn ?? '',
      totalLimit: offer?.totalLimit ?? '',
      personLimit: offer?.personLimit ?? 1,
      validDays: offer?.validDays ?? 30,
      active: offer?.active ?? true,
    },
    onSubmit: async (body) => {
      if (offer) await client.PUT('/api/v1/club-offers/{id}', { params: { path: { id: offer.id } }, body });
      else await client.POST('/api/v1/club-offers', { body });
      showSuccess(t('offer.saved'));
      onDone();
    },
  });
  const categories = offerCategories.map((value) => ({ value, label: t(`category.${value}`) }));
  return (
    <Form form={form}>
      <TextInput label={t('offer.title')} required data-autofocus {...form.getInputProps('title')} />
      <FieldRow columns={3}>
        <TextInput label={t('offer.partner')} required {...form.getInputProps('partnerName')} />
        <Select label={t('offer.category')} required data={categories} {...form.getInputProps('category')} />
        <Select
          label={t('offer.club')}
          required
          data={clubs}
          disabled={Boolean(offer?.issuedCount)}
          {...form.getInputProps('clubId')}
        />
      </FieldRow>
      <Textarea label={t('offer.description')} required autosize minRows={2} {...form.getInputProps('description')} />
      <FieldRow>
        <TextInput label={t('offer.city')} placeholder={t('offer.everywhere')} {...form.getInputProps('city')} />
        <Select label={t('offer.state')} data={states} searchable clearable {...form.getInputProps('state')} />
      </FieldRow>
      <FieldRow>
        <TextInput label={t('site')} inputMode="url" placeholder="https://" {...form.getInputProps('url')} />
        <TextInput label={t('offer.coupon')} {...form.getInputProps('coupon')} />
      </FieldRow>
      <FieldRow>
        <DayInput label={t('offer.startsOn')} required {...form.getInputProps('startsOn')} />
        <DayInput label={t('offer.endsOn')} {...form.getInputProps('endsOn')} />
      </FieldRow>
      <FieldRow columns={3}>
        <NumberInput
          label={t('offer.totalLimit')}
          placeholder={t('offer.noLimit')}
          {...whole}
          {...form.getInputProps('totalLimit')}
        />
        <NumberInput label={t('offer.personLimit')} required {...whole} {...form.getInputProps('personLimit')} />
        <NumberInput label={t('offer.validDays')} required {...whole} {...form.getInputProps('validDays')} />
      </FieldRow>
      <Switch label={t('offer.active')} {...form.getInputProps('active', { type: 'checkbox' })} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

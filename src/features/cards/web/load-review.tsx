import { Checkbox, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import { newKey } from '../../balances/web/balance.ts';
import { SixDigitsInput } from '../../identity/web/code-inputs.tsx';
import { cardLinks } from '../links.ts';
import { type LoadPlan, loadConfirmation, type loadReviewShape } from '../schemas.ts';

export interface ReviewedLoad {
  plan: LoadPlan;
  review: z.output<typeof loadReviewShape>;
  /** What the balance holds. */
  available: number;
}

export function LoadReview({
  plan,
  review,
  available,
  onCancel,
}: ReviewedLoad & { onCancel: () => void }): ReactElement {
  const { t } = useTranslation('cards');
  const { total, fee, formerWorkers, sameAs } = review;
  const [repeats, setRepeats] = useState(false);
  const problems = [
    ...review.problems,
    ...(total > available ? [t('load.short', { missing: formatMoney(total - available) })] : []),
  ];
  if (problems.length > 0)
    return (
      <Notice tone="danger" title={t('load.problems')}>
        {problems.map((problem) => (
          <div key={problem}>{problem}</div>
        ))}
      </Notice>
    );

  return (
    <>
      <DescriptionList>
        <Description label={t('title')}>{plan.lines.length}</Description>
        <Description label={t('load.total')}>
          <Money value={total} fw={620} />
        </Description>
        <Description label={t('load.fee')}>
          <Money value={fee} />
        </Description>
      </DescriptionList>
      {formerWorkers > 0 && <Notice tone="warning">{t('load.former', { count: formerWorkers })}</Notice>}
      {sameAs && (
        <>
          <Notice tone="warning">
            {t('load.sameAs', { number: sameAs.number, day: formatDay(dayOf(new Date(sameAs.createdAt))) })}
          </Notice>
          <Checkbox
            label={t('load.repeat')}
            checked={repeats}
            onChange={(event) => setRepeats(event.currentTarget.checked)}
          />
        </>
      )}
      {(!sameAs || repeats) && <Confirmation plan={plan} review={review} onCancel={onCancel} />}
    </>
  );
}

function Confirmation({
  plan,
  review,
  onCancel,
}: Omit<ReviewedLoad, 'available'> & { onCancel: () => void }): ReactElement {
  const { t } = useTranslation('cards');
  const go = useGo();
  // The same for every try, so that sending again after a lost answer loads nothing more.
  const [idempotencyKey] = useState(newKey);
  const form = useZodForm({
    schema: loadConfirmation,
    secret: true,
    initialValues: { description: '', code: '' },
    onSubmit: async (confirmation) => {
      const body = { ...plan, ...confirmation, idempotencyKey, repeatsId: review.sameAs?.id ?? null };
      const { id } = await bodyOf(client.POST('/api/v1/card-loads', { body }));
      showSuccess(t('load.done'));
      go(cardLinks.load(id), { replace: true });
    },
  });
  return (
    <Form form={form}>
      <TextInput
        label={t('load.label')}
        description={t('load.labelHint')}
        required
        data-autofocus
        {...form.getInputProps('description')}
      />
      <SixDigitsInput
        label={t('load.code')}
        description={t('load.codeHint')}
        required
        {...form.getInputProps('code')}
      />
      <FormActions
        form={form}
        submitLabel={t('load.confirm', { total: formatMoney(review.total) })}
        onCancel={onCancel}
      />
    </Form>
  );
}

import { Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { signatureLinks } from '../../signatures/links.ts';
import { detailsInput } from '../schemas.ts';
import { membershipTones } from './badges.tsx';
import { DetailsFields, detailsValues } from './details-fields.tsx';
import { FormView } from './form-view.tsx';
import { associationLinks } from './links.ts';

type Membership = NonNullable<ResponseOf<'get', '/api/v1/me/membership'>['membership']>;
type Props = { membership: Membership };

/** Where the membership stands, and the next step. */
export function OwnStanding({ membership }: Props): ReactElement {
  const { t } = useTranslation('association');
  const { state, reason, signatureRequestId } = membership;
  const unsigned = state === 'unsigned';
  return (
    <>
      <Notice tone={state === 'denied' ? 'warning' : membershipTones[state]}>
        {t(membership.endedWithContract ? 'endedWithContract' : `own.next.${state}`)}
        {reason && ` ${t('field.reason')}: ${reason}`}
      </Notice>
      {signatureRequestId && (
        <Group gap="sm">
          {state === 'active' && (
            <Button component={Link} to={associationLinks.ownCard} size="md">
              {t('own.card')}
            </Button>
          )}
          <Button
            component={Link}
            to={signatureLinks.one('trabalhador', signatureRequestId)}
            size="md"
            variant={unsigned ? 'filled' : 'default'}
          >
            {t(unsigned ? 'own.sign' : 'own.signed')}
          </Button>
        </Group>
      )}
    </>
  );
}

const waysOut = { withdraw: '/api/v1/me/membership/withdrawal', leave: '/api/v1/me/membership/ending' } as const;

export function OwnForm({ membership }: Props): ReactElement {
  const { t } = useTranslation('association');
  const editing = useDialog();
  const { can } = membership;

  async function quit(act: keyof typeof waysOut): Promise<void> {
    const [title, message] = [t(`own.${act}`), t(`own.${act}Message`)];
    const action = (): Promise<unknown> => client.POST(waysOut[act]);
    // The outcome is told at the top, and a blank form takes the place of this one.
    if (await confirm({ title, message, confirmLabel: title, danger: true, action })) window.scrollTo(0, 0);
  }

  return (
    <Section title={t('own.form')}>
      <FormView form={membership} />
      <Group gap="sm">
        {can.edit && (
          <Button variant="default" size="md" onClick={() => editing.open()}>
            {t('own.edit')}
          </Button>
        )}
        {can.withdraw && (
          <Button variant="default" size="md" onClick={() => quit('withdraw')}>
            {t('own.withdraw')}
          </Button>
        )}
        {can.leave && (
          <Button variant="default" size="md" onClick={() => quit('leave')}>
            {t('own.leave')}
          </Button>
        )}
      </Group>
      <Dialog dialog={editing} title={t('own.edit')} description={t('form.personalHint')} size="xl">
        <DetailsForm membership={membership} onDone={editing.close} />
      </Dialog>
    </Section>
  );
}

function DetailsForm({ membership, onDone }: Props & { onDone: () => void }): ReactElement {
  const { t } = useTranslation('association');
  const form = useZodForm({
    schema: detailsInput,
    initialValues: detailsValues(membership.details),
    onSubmit: async (body) => {
      await client.PUT('/api/v1/me/membership/details', { body });
      showSuccess(t('own.edited'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DetailsFields inputProps={(field) => form.getInputProps(field)} />
      <FormActions form={form} onCancel={onDone} size="md" />
    </Form>
  );
}

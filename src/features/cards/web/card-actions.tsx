import { Button, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { formatMoney } from '../../../rules/money.ts';
import { cardLinks } from '../links.ts';
import { reasonInput, replacementInput } from '../schemas.ts';
import { type Card, findCards } from './card.ts';
import { LastFourInput } from './last-four-input.tsx';
import { LinkForm } from './link-form.tsx';

interface MoveProps {
  card: Card;
  onDone: () => void;
}

export function CardActions({ card }: { card: Card }): ReactElement {
  const { t } = useTranslation('cards');
  const linking = useDialog();
  const replacing = useDialog();
  const blocking = useDialog();
  const { can, id, replacedById } = card;
  const move = can.block ? 'block' : 'release';
  const askToUnlink = (): Promise<boolean> =>
    confirm({
      title: t('unlink.open'),
      message: t('unlink.message'),
      confirmLabel: t('unlink.open'),
      action: () => client.DELETE('/api/v1/cards/{id}/link', { params: { path: { id } } }),
    });

  return (
    <>
      {replacedById && (
        <Button variant="default" component={Link} to={cardLinks.card(replacedById)}>
          {t('seeReplacement')}
        </Button>
      )}
      {can.link && <Button onClick={() => linking.open()}>{t('link.open')}</Button>}
      {can.unlink && (
        <Button variant="default" onClick={askToUnlink}>
          {t('unlink.open')}
        </Button>
      )}
      {can.replace && (
        <Button variant="default" onClick={() => replacing.open()}>
          {t('replace.open')}
        </Button>
      )}
      {(can.block || can.unblock) && (
        <Button variant="default" onClick={() => blocking.open()}>
          {t(`${move}.open`)}
        </Button>
      )}
      <Dialog dialog={linking} title={t('link.title')} description={t('link.hint')} size="lg">
        <LinkForm cards={[card]} onDone={linking.close} />
      </Dialog>
      <Dialog dialog={blocking} title={t(`${move}.open`)} description={t(`${move}.hint`)}>
        <BlockForm card={card} move={move} onDone={blocking.close} />
      </Dialog>
      <Dialog dialog={replacing} title={t('replace.open')} description={t('replace.hint')}>
        <ReplacementForm card={card} onDone={replacing.close} />
      </Dialog>
    </>
  );
}

function BlockForm({ card: { id }, move, onDone }: MoveProps & { move: 'block' | 'release' }): ReactElement {
  const { t } = useTranslation('cards');
  const form = useZodForm({
    schema: reasonInput,
    secret: true,
    initialValues: { reason: '' },
    onSubmit: async (body) => {
      await client.POST(`/api/v1/cards/{id}/${move}`, { params: { path: { id } }, body });
      showSuccess(t(`${move}.done`));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <TextInput label={t('reason')} required data-autofocus {...form.getInputProps('reason')} />
      <FormActions form={form} submitLabel={t(`${move}.open`)} danger={move === 'block'} onCancel={onDone} />
    </Form>
  );
}

function ReplacementForm({ card: { id, companyId }, onDone }: MoveProps): ReactElement {
  const { t } = useTranslation('cards');
  const fee = api.useQuery('get', '/api/v1/card-options').data?.terms.replacementFee ?? 0;
  const findStock = async (search: string | undefined): Promise<SearchOption[]> =>
    (await findCards(companyId, 'stock', search)).map((spare) => ({ value: spare.id, label: String(spare.serial) }));
  const form = useZodForm({
    schema: replacementInput,
    secret: true,
    initialValues: { cardId: null as string | null, lastFour: '', reason: '' },
    onSubmit: async (body) => {
      await client.POST('/api/v1/cards/{id}/replacement', { params: { path: { id } }, body });
      showSuccess(t('replace.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <SearchSelect label={t('replace.card')} required find={findStock} {...form.getInputProps('cardId')} />
      <LastFourInput {...form.getInputProps('lastFour')} />
      <TextInput label={t('reason')} required {...form.getInputProps('reason')} />
      {fee > 0 && <Notice tone="info">{t('replace.fee', { fee: formatMoney(fee) })}</Notice>}
      <FormActions form={form} submitLabel={t('replace.open')} onCancel={onDone} />
    </Form>
  );
}

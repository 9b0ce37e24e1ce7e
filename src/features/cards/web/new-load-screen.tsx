import { Button, Group, Select, Stack, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatMoney, sum } from '../../../rules/money.ts';
import type { Balance } from '../../balances/web/balance.ts';
import { cardLinks } from '../links.ts';
import type { loadSheetShape } from '../schemas.ts';
import { type Card, findCards } from './card.ts';
import { LoadReview, type ReviewedLoad } from './load-review.tsx';
import { SheetUpload } from './sheet-upload.tsx';

type Reading = z.output<typeof loadSheetShape>;
type Line = Reading['lines'][number];
const shown = 100;

export default function NewLoadScreen(): ReactElement {
  const { t } = useTranslation('cards');
  const query = api.useQuery('get', '/api/v1/balances');
  const [balanceId, setBalanceId] = useState<string | null>(null);
  const balance = query.data?.items.find(({ id }) => id === balanceId);
  return (
    <Page
      title={t('load.create')}
      description={t('load.description')}
      width="narrow"
      back={{ to: cardLinks.loads, label: t('load.title') }}
    >
      <Loaded query={query}>
        {({ items }) => (
          <Section>
            <Select
              label={t('load.source')}
              required
              searchable
              allowDeselect={false}
              data={items.map(({ id, name, companyName, amount }) => ({
                value: id,
                label: `${name} · ${companyName} · ${formatMoney(amount)}`,
              }))}
              value={balanceId}
              onChange={setBalanceId}
            />
          </Section>
        )}
      </Loaded>
      {balance && <LoadLines key={balance.companyId} balance={balance} />}
    </Page>
  );
}

function LoadLines({ balance: { id: balanceId, companyId, amount: available } }: { balance: Balance }): ReactElement {
  const { t } = useTranslation('cards');
  const [lines, setLines] = useState<Line[]>([]);
  const reviewing = useDialog<ReviewedLoad>();
  const plan = { balanceId, lines: lines.map(({ cardId, amount }) => ({ cardId, amount })) };
  const check = api.useMutation('post', '/api/v1/card-load-reviews', {
    onSuccess: (review, { body }) => reviewing.open({ plan: body, review, available }),
  });
  const without = (cardId: string): Line[] => lines.filter((line) => line.cardId !== cardId);
  const total = formatMoney(sum(lines.map(({ amount }) => amount)));

  return (
    <>
      <Section title={t('load.typed')} description={t('load.typedHint')}>
        <NewLine companyId={companyId} onAdd={(line) => setLines([line, ...without(line.cardId)])} />
      </Section>
      {lines.length > 0 && (
        <Section
          title={t('load.summary', { count: lines.length, total })}
          actions={
            <Button loading={check.isPending} onClick={() => check.mutate({ body: plan })}>
              {t('load.review')}
            </Button>
          }
        >
          <Rows
            label={t('title')}
            items={lines.slice(0, shown).map((line) => ({ ...line, id: line.cardId }))}
            rowActions={({ cardId, serial }) => (
              <Button
                variant="subtle"
                size="compact-sm"
                aria-label={t('load.removeCard', { serial })}
                onClick={() => setLines(without(cardId))}
              >
                {t('load.remove')}
              </Button>
            )}
            columns={[
              { header: t('worker'), cell: (line) => line.holderName },
              { header: t('serial'), cell: (line) => line.serial, nowrap: true },
              { header: t('amount'), cell: (line) => <Money value={line.amount} />, align: 'right' },
            ]}
          />
          {lines.length > shown && (
            <Text size="sm" c="dimmed">
              {t('sheet.more', { rest: lines.length - shown })}
            </Text>
          )}
        </Section>
      )}
      <Section title={t('load.bySheet')} description={t('load.sheetHint')}>
        <SheetUpload<Reading>
          kind="load"
          companyId={companyId}
          onRead={(reading) => reading && setLines(reading.lines)}
        />
      </Section>
      <Dialog dialog={reviewing} title={t('load.review')}>
        {reviewing.subject && <LoadReview {...reviewing.subject} onCancel={reviewing.close} />}
      </Dialog>
    </>
  );
}

/** The amount stays after adding, since the next card usually takes the same. */
function NewLine({ companyId, onAdd }: { companyId: string; onAdd: (line: Line) => void }): ReactElement {
  const { t } = useTranslation('cards');
  const [offered] = useState(() => new Map<string, Card>());
  const [card, setCard] = useState<Card>();
  const [amount, setAmount] = useState<number | null>(null);

  async function find(search: string | undefined): Promise<SearchOption[]> {
    const cards = await findCards(companyId, 'active', search);
    for (const one of cards) offered.set(one.id, one);
    return cards.map(({ id, holderName, serial }) => ({
      value: id,
      label: holderName ?? '',
      detail: t('cardNamed', { serial }),
    }));
  }
  function add(): void {
    if (card && amount) onAdd({ cardId: card.id, serial: card.serial, holderName: card.holderName, amount });
    setCard(undefined);
  }

  return (
    <Stack gap="sm">
      <FieldRow>
        <SearchSelect
          label={t('card')}
          find={find}
          value={card?.id ?? null}
          onChange={(id) => setCard(offered.get(id ?? ''))}
        />
        <CurrencyInput label={t('amount')} value={amount} onChange={setAmount} />
      </FieldRow>
      <Group>
        <Button variant="default" disabled={!card || !amount} onClick={add}>
          {t('load.add')}
        </Button>
      </Group>
    </Stack>
  );
}

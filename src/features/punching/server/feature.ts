import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { bundleSources } from '../../evidence-bundles/server/index.ts';
import { acts } from '../locales/server.ts';
import { punchingPermissions } from '../schemas.ts';
import { subjects } from './acts.ts';
import { receiptsInBundles } from './bundle-source.ts';
import { fillPunching } from './demo.ts';
import { devicePunchRoute } from './device-punch.ts';
import { listDevicesRoute, ownDevicesRoute } from './devices.ts';
import { enrolOwnPhoneRoute, inviteDeviceRoute, redeemCodeRoute } from './enrol-device.ts';
import { exportAfdRoute } from './export-afd.ts';
import { listPinsRoute } from './list-pins.ts';
import { offlinePunchRoute } from './offline-punch.ts';
import { punchingData } from './personal-data.ts';
import { issuePinRoute, setOwnPinRoute } from './pins.ts';
import { ownPunchRoute, punchCardRoute } from './punch-card.ts';
import { listReceiptsRoute, receiptLocationRoute, receiptPdfRoute } from './receipts.ts';
import { handleRefusedRoute, listRefusedRoute, refusedWaiting } from './refused-punches.ts';
import { lostPhones, revokeDeviceRoute, revokeOwnDeviceRoute } from './revoke-device.ts';
import { configureRoute, listSettingsRoute } from './settings.ts';
import { deviceLookupRoute } from './standing.ts';
import { punchingInTrash } from './trash.ts';

export const punchingFeature: Feature = {
  name: 'punching',
  permissions: Object.values(punchingPermissions),
  acts,
  routes: [
    listSettingsRoute,
    configureRoute,
    punchCardRoute,
    ownPunchRoute,
    listReceiptsRoute,
    receiptPdfRoute,
    receiptLocationRoute,
    exportAfdRoute,
    listPinsRoute,
    issuePinRoute,
    setOwnPinRoute,
    listDevicesRoute,
    inviteDeviceRoute,
    revokeDeviceRoute,
    ownDevicesRoute,
    enrolOwnPhoneRoute,
    revokeOwnDeviceRoute,
    redeemCodeRoute,
    deviceLookupRoute,
    devicePunchRoute,
    offlinePunchRoute,
    listRefusedRoute,
    handleRefusedRoute,
  ],
  offers: [
    bundleSources.offer(receiptsInBundles),
    ...subjects.map((subject) => auditSubjects.offer(subject)),
    ...lostPhones,
    ...punchingInTrash,
    waitingCounts.offer(refusedWaiting),
    personalData.offer(punchingData),
    demoSteps.offer(fillPunching),
  ],
};
